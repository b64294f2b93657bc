// The entry form: which number is selected, and what its keys do. The server does the scoring.
import { aim, press } from "./keypad.js";

const slot = document.getElementById("entry");
const all = (selector) => [...slot.querySelectorAll(selector)];
const one = (selector) => slot.querySelector(selector);
const field = (name) => one("form").elements[name];
const sideOf = (element) => element?.closest("[data-side]")?.dataset.side;
// Writing even the same text again makes the browser lay it out again.
const put = (element, name, value) => element[name] !== value && (element[name] = value);
let selected;

export const values = () => ({ ...Object.fromEntries(new FormData(one("form"))), focus: selected?.name });

export const isFinished = () =>
  !one("[data-finishes]") || !!field("hand").value ||
  all("[data-finishes]").some((input) => (input.type === "checkbox" ? input.checked : input.value));

export function show(html, typed = {}) {
  slot.innerHTML = html;
  for (const input of all("input, select")) {
    if (!(input.name in typed)) continue;
    if (/radio|checkbox/.test(input.type)) input.checked = input.value === typed[input.name];
    else input.value = typed[input.name];
  }
  for (const input of all(".number")) input.inputMode = "none";
  htmx.process(slot);
  selected = null;
  refresh();
  const [wrong, asked, free] = [one("[aria-invalid]"), field(typed.focus), numbers()];
  const choices = [wrong, sideOf(wrong ?? asked) === sideOf(asked) && asked, wrong && firstIn(sideOf(wrong))];
  const first = choices.find((input) => input?.readOnly === false && !input.matches("[data-count]"));
  select(first ?? (field("hand").value ? null : free.find((input) => !input.value)) ?? free[0], true, sideOf(wrong));
  // Typing goes on where it stopped; anywhere else it replaces.
  if (first) aim(first, false);
  one("[data-passing]")?.scrollIntoView({ block: "nearest" });
}

export function hide() {
  if (one("[hx-get]")) htmx.trigger(one("[hx-get]"), "htmx:abort");
  slot.replaceChildren();
}

// The digit is painted first; storing the draft and asking for the score wait until it is.
export const edited = () => requestAnimationFrame(() => setTimeout(() => one("form") && htmx.trigger(one("form"), "edited"), 30));

// What was entered, in words, for a hand that has no score yet.
export function summary() {
  const lines = new Map(all(".head:not([hidden])").map((head) => [sideOf(head), [`${head.firstElementChild.textContent}:`]]));
  lines.set(undefined, []);
  for (const input of all(".number, select, [name=note], input:checked")) {
    if (!input.value || input.closest("[hidden]")) continue;
    const label = input.closest(".sheet-row")?.querySelector(".label[id], .label [id]")?.textContent ?? "";
    const text = input.checked ? input.nextSibling.textContent : input.selectedOptions?.[0].text ?? input.value;
    lines.get(sideOf(input)).push(`${label} ${text} ·`);
  }
  return [...lines.values()].map((words) => words.join(" ").replace(/ ·$/, "")).join("\n").trim();
}

// In the order of the Next key: the side that closed or bid comes first.
function numbers() {
  const lead = sideOf(one("[data-lead]:checked")) ?? 0;
  const rank = (input) => (sideOf(input) - lead + 3) % 3;
  const rows = all(".sheet-row");
  const row = (input) => rows.indexOf(input.closest(".sheet-row"));
  const byColumn = one("form").dataset.order === "column";
  return all("[data-side] .number:not([data-count], [readonly])")
    .filter((input) => !input.closest("[hidden], .extra"))
    .sort((a, b) => (byColumn ? rank(a) - rank(b) || row(a) - row(b) : row(a) - row(b) || rank(a) - rank(b)));
}

function firstIn(side) {
  const own = numbers().filter((input) => sideOf(input) === side);
  return own.find((input) => !input.value) ?? own[0];
}

function select(input, focus = true, side = sideOf(input)) {
  if (input !== selected) aim(input, true);
  selected?.classList.remove("selected");
  selected = input;
  input?.classList.add("selected");
  one('[data-key="minus"]').hidden = !input?.matches("[data-signed]");
  const turns = one("form[data-turns]") && all(".head:not([hidden])").length > 2;
  one("form").classList.toggle("turns", !!turns);
  for (const cell of all(".cell")) cell.classList.toggle("away", !!turns && sideOf(cell) !== (side ?? "0"));
  for (const head of all(".head")) head.setAttribute("aria-current", sideOf(head) === side);
  if (focus) input?.focus();
}

function refresh() {
  const follows = JSON.parse(one("#note").dataset.follows);
  for (const head of all("[data-names]")) {
    const name = JSON.parse(head.dataset.names)[field("solo").value];
    put(head, "textContent", name ?? "");
    for (const part of all(`[data-side="${sideOf(head)}"]`)) part.hidden = !name;
  }
  for (const input of all(".cell[hidden] input:checked")) input.checked = false;
  for (const part of all("[data-if]")) part.hidden = !field(part.dataset.if).value;
  for (const part of all("[data-unless]")) part.hidden = !!field(part.dataset.unless).value;
  for (const part of all("[data-shows]")) put(part, "textContent", field(part.dataset.shows).value);
  for (const part of all("[data-finished], [data-unfinished]")) part.hidden = "finished" in part.dataset !== isFinished();
  for (const input of all(".number")) {
    input.readOnly = !!input.dataset.cards?.split(" ").some((name) => field(name).value);
    if (input.readOnly) input.value = "";
    put(input, "placeholder", String(follows[input.name] ?? input.dataset.blank));
  }
  for (const count of all("[data-count]")) {
    put(count.nextSibling, "value", count.value || count.placeholder);
    for (const key of count.parentNode.querySelectorAll("button")) key.disabled = count.readOnly;
  }
  for (const key of all("[data-cycle]")) {
    const chosen = key.previousElementSibling.selectedOptions[0];
    put(key, "value", chosen.value);
    put(key, "textContent", chosen.text);
  }
}

function step(key) {
  const input = key.parentNode.querySelector("input");
  const now = Number(input.value) || 0;
  const ladder = key.parentNode.dataset.ladder?.split(" ");
  if (!ladder) input.value = Math.max(now + Number(key.dataset.step), 0) || "";
  else input.value = (key.dataset.step > 0 ? ladder.find((bid) => bid > now) : ladder.findLast((bid) => bid < now)) ?? now;
}

function changed(input) {
  // Tricks that came with a saved hand give way to the side being typed.
  if (input.matches(".number[data-finishes]") && field("hand").value && !input.dataset.typed) {
    input.dataset.typed = 1;
    const others = all(".number[data-finishes]").filter((other) => other !== input);
    if (others.length === 1 && !others[0].dataset.typed) others[0].value = "";
  }
  for (const message of all("[data-passing]")) message.remove();
  for (const input of all("[aria-invalid]")) input.removeAttribute("aria-invalid");
  if (!input.matches(".number:not([data-finishes])")) refresh();
  if (input.name === "solo") select(numbers().includes(selected) ? selected : numbers()[0], false);
  edited();
}

slot.addEventListener("click", ({ target, detail }) => {
  const key = target.closest("button[type=button], .choice input");
  if (!key) return;
  const { dataset } = key;
  if (dataset.key && selected) press(dataset.key);
  if (dataset.step) step(key);
  if (dataset.fills) for (const [name, value] of new URLSearchParams(dataset.fills)) field(name).value = value;
  if ("cycle" in dataset) {
    const menu = key.previousElementSibling;
    menu.selectedIndex = (menu.selectedIndex + 1) % menu.length;
  }
  // A touch in a side's column selects its first number. The keyboard's focus stays where it is.
  const side = sideOf(key);
  if ("next" in dataset) select(numbers()[(numbers().indexOf(selected) + 1) % numbers().length], detail > 0);
  else if (side && side !== sideOf(selected)) select(firstIn(side), detail > 0, side);
  if (key.matches("button:not(.head, [data-next])")) changed(dataset.key ? selected ?? key : key);
});
slot.addEventListener("mousedown", (event) => event.target.closest("button[type=button]") && event.preventDefault());
slot.addEventListener("focusin", ({ target }) => target.matches(".number:not([readonly])") && select(target, false));
slot.addEventListener("input", ({ target }) => {
  if (target === selected) aim(selected, false);
  changed(target);
});
slot.addEventListener("htmx:afterSettle", () => one("form") && refresh());
