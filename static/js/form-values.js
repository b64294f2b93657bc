// Reading and writing the fields of a setup form by name.

/** @typedef {Record<string, string>} Values A checkbox that isn't ticked has "". */

/** Looked up each time, since htmx replaces it with the server's answer. */
export function form() {
  return document.getElementById("form");
}

/** @returns {Values} what a person can enter in this part of the form */
export function valuesIn(part) {
  const values = {};
  for (const field of part.querySelectorAll("input:not([type=hidden]), select")) {
    if (field.type === "checkbox") {
      values[field.name] = field.checked ? field.value : "";
    } else if (field.type !== "radio" || field.checked) {
      values[field.name] = field.value;
    }
  }
  return values;
}

/** @param {Values} values A field or a choice that the form doesn't have is passed over. */
export function fillIn(values) {
  for (const [name, value] of Object.entries(values)) {
    const fields = [...document.getElementsByName(name)];
    const [field] = fields;
    if (field?.type === "radio") {
      check(fields.find((key) => key.value === value));
    } else if (field?.type === "checkbox") {
      field.checked = Boolean(value);
    } else if (field && field.value !== value) {
      field.value = value;
    }
  }
}

function check(key) {
  if (key) {
    key.checked = true;
  }
}
