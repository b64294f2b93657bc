// The keypad writes a sum into one field: "120+45". It never moves on by itself.
let field, replacing, added;

// With `replace`, the first digit takes the place of what is there.
export function aim(next, replace) {
  if (field && field !== next) field.value = summed(field.value);
  [field, replacing, added] = [next, replace, []];
}

export function press(key) {
  const text = field.value;
  const total = Number(summed(text)) || 0;
  if (key === "back") {
    field.value = added.pop() ?? text.slice(0, -1);
  } else if (key[0] === "+") {
    added.push(text);
    field.value = total + Number(key);
  } else {
    if (key === "plus") field.value = text && `${total}+`;
    else if (key === "minus") field.value = total ? -total : text === "-" ? "" : "-";
    else if (replacing) field.value = key;
    else if (added.length) field.value = `${text}+${key}`;
    else if (!/\d{6}$/.test(text)) field.value = text.replace(/\b0$/, "") + key;
    added = [];
  }
  replacing = false;
}

function summed(text) {
  if (!/^-?\d+(\+\d+)*\+?$/.test(text)) return text;
  return String(text.split("+").reduce((sum, term) => sum + Number(term), 0));
}
