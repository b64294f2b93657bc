// Comforts for the forms that set up a match; all of them work without.
const form = () => document.getElementById("form");

// Typed names stand in for "Player 1" and "Team 1".
function showNames() {
  for (const label of document.querySelectorAll("[data-place]")) {
    label.unnamed ??= [...label.childNodes];
    const names = label.dataset.place.split(" ").map((place) => form().elements[`name.${place}`].value.trim());
    label.replaceChildren(...(names.some(Boolean) ? [names.filter(Boolean).join(" & ")] : label.unnamed));
  }
}
document.addEventListener("input", ({ target }) => target.list && showNames());
window.addEventListener("pageshow", showNames);

// On a slow link, what is typed while an answer is on its way outlives that answer.
const meanwhile = new Map();
document.addEventListener("htmx:beforeSend", () => meanwhile.clear());
document.addEventListener("input", ({ target }) => meanwhile.set(target.name, target));
document.addEventListener("htmx:afterSettle", () => {
  for (const [name, old] of meanwhile) {
    const fresh = form().elements[name];
    if (!fresh || old.isConnected) continue;
    if (old.type === "checkbox") fresh.checked = old.checked;
    else fresh.value = old.value;
  }
  showNames();
});

// Enter after a name goes on to the next, and after a preset's name saves it: neither starts the match.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || target.tagName !== "INPUT") return;
  if (target.list) {
    const stops = [...form().querySelectorAll("[list], .submit button")].filter((stop) => stop.offsetParent);
    event.preventDefault();
    stops[stops.indexOf(target) + 1].focus();
  } else if (target.closest(".saving")) {
    event.preventDefault();
    target.nextElementSibling.click();
  }
});

// A reload, or a tab that the phone put to sleep, keeps who plays what. The address holds the form's own id.
const KEPT = ".names input, :is(.games, .presets) :checked, [data-seats]:checked";
function keep() {
  const fields = [...form().querySelectorAll(KEPT)].map(({ name, value }) => [name, value]);
  sessionStorage.setItem(location.search, JSON.stringify(fields));
}
function bringBack() {
  for (const [name, value] of JSON.parse(sessionStorage.getItem(location.search)) ?? []) {
    const fields = [...document.getElementsByName(name)];
    if (fields[0]?.list) fields[0].value = value;
    else fields.find((field) => field.value === value && !field.checked)?.click();
  }
  showNames();
}
if (document.querySelector(".games")) {
  window.addEventListener("pageshow", bringBack);
  window.addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
}
