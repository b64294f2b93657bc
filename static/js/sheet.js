// Draws the open draft on its sheet. sheet-keys.js turns touches into changes of the draft.
import { updatePreview } from "./preview.js";

export const slot = document.getElementById("entry");
export const form = () => slot.querySelector("form");
export const sideOf = (element) => element?.closest("[data-side]")?.dataset.side;
export const all = (selector) => [...slot.querySelectorAll(selector)];
const one = (selector) => slot.querySelector(selector);

/** What the form in the slot was made from. */
let mounted = {};
/** A row that is out of sight gets forgotten, so a shadow says that the sheet goes on. */
let endWatcher = null;
/** WebKit reports an error if the layout is changed while it tells of a new size. */
const headsWatcher = new ResizeObserver(() => requestAnimationFrame(measureHeads));

/** @param {import("./drafts.js").Draft} draft */
export function drawSheet(draft) {
  const isNew = mount(draft);
  const { fields } = draft;
  drawFields(fields);
  drawColumns(fields);
  drawCounted();
  drawKeys(draft);
  drawCursor(draft);
  if (!draft.refusal) {
    all("[data-passing]").forEach((message) => message.remove());
    all("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  }
  if (isNew) {
    measureHeads();
    selected()?.focus();
    // The last message below the first row that has any.
    bringIntoView(one("[data-passing]:not(:has(+ p[data-passing]))"));
  }
  updatePreview(slot, drawCounted);
}

/** The stylesheet keeps the names in place by their height, and scrolls rows clear of them. */
function measureHeads() {
  one(".sheet")?.style.setProperty("--heads", `${one(".heads").offsetHeight}px`);
}

export const bringIntoView = (part) => part?.scrollIntoView({ block: "nearest" });

matchMedia("(orientation: landscape)").addEventListener("change", () => {
  measureHeads();
  bringIntoView(one("[name=note]:focus") ?? selected());
});

export function removeSheet() {
  mounted = {};
  slot.replaceChildren();
}

export const selected = () => one(".number.selected");

/** False for a bid with no tricks yet. */
export function isFinished() {
  const finishers = all("[data-finishes]");
  const isGiven = (input) => (input.type === "checkbox" ? input.checked : input.value.match(/\d/));
  return !finishers.length || Boolean(form().elements.hand.value) || finishers.some(isGiven);
}

/** The boxes in the order of the Next key: the side that closed or bid comes first. */
export function boxes() {
  const lead = sideOf(one("[data-lead]:checked")) ?? 0;
  const rows = all(".sheet-row");
  const column = (input) => (sideOf(input) - lead + 3) % 3;
  const row = (input) => rows.indexOf(input.closest(".sheet-row"));
  const [major, minor] = form().dataset.order === "column" ? [column, row] : [row, column];
  return all("[data-side] .number")
    .filter((input) => takesKeys(input) && !input.closest(".extra"))
    .sort((a, b) => major(a) - major(b) || minor(a) - minor(b));
}

export function firstBoxOf(side) {
  const own = boxes().filter((input) => sideOf(input) === side);
  return own.find((input) => !input.value) ?? own[0];
}

/** What was entered, in words, a line for each side. */
export function summary() {
  const heads = all(".head:not([hidden])");
  const sides = heads.map((head) => [head.firstElementChild.textContent, entriesOf(sideOf(head))]);
  const lines = sides.map(([name, entries]) => `${name}: ${entries || "–"}`);
  return [...lines, entriesOf(undefined)].join("\n").trim();
}

function entriesOf(side) {
  const inputs = all(".number, select, [name=note], input:checked");
  const own = inputs.filter((input) => sideOf(input) === side && !input.closest("[hidden]"));
  return own.map(inWords).filter(Boolean).join(" · ");
}

function inWords(input) {
  const label = input.closest(".sheet-row")?.querySelector(".label[id], .label [id]")?.textContent ?? "";
  if (input.checked) {
    return `${label} ${input.nextSibling.textContent}`.trim();
  }
  if (input.selectedOptions) {
    const name = label || input.previousSibling.data.trim();
    return input.selectedIndex > 0 ? `${name} ${input.selectedOptions[0].text}` : "";
  }
  const text = input.readOnly ? input.placeholder : input.value;
  return text && `${label} ${text}`;
}

function takesKeys(input) {
  return Boolean(input?.matches?.(".number:not([data-count], [readonly])")) && !input.closest("[hidden]");
}

/** Puts the right form in the slot, and tells whether that is a new one. */
function mount({ id, fields, refusal }) {
  const blanks = document.getElementById("blanks");
  const wanted = `${id} ${fields.way} ${blanks.dataset.stamp}`;
  if (wanted === mounted.wanted && (!refusal || refusal === mounted.refusal)) {
    mounted.refusal = refusal;
    return false;
  }
  mounted = { wanted, refusal };
  // After a replacement, an earlier hand has a form with the names of those who played it.
  const fits = ({ dataset: { way, hands } }) =>
    way === fields.way && (!hands || hands.split(" ").includes(fields.hand));
  const blank = [...blanks.children].findLast(fits) ?? blanks.children[0];
  slot.innerHTML = refusal ?? blank.innerHTML;
  // The keypad stands in for the phone's keyboard.
  all(".number").forEach((input) => input.setAttribute("inputmode", "none"));
  watchEnd(one(".sheet"));
  headsWatcher.disconnect();
  headsWatcher.observe(one(".heads"));
  return true;
}

function watchEnd(sheet) {
  const draw = (changes) => sheet.classList.toggle("goes-on", !changes.at(-1).isIntersecting);
  endWatcher?.disconnect();
  endWatcher = new IntersectionObserver(draw, { root: sheet, rootMargin: "16px" });
  endWatcher.observe(sheet.querySelector(":scope > [aria-live]"));
}

function drawFields(fields) {
  for (const input of all("input:not([name=group]), select")) {
    const text = fields[input.name] ?? "";
    const cards = input.dataset.cards?.split(" ") ?? [];
    const isByCards = cards.some((name) => fields[name]);
    if (input.type === "radio" || input.type === "checkbox") {
      set(input, "checked", input.value === text);
    } else if (input.options) {
      set(input, "value", text || input.options[0].value);
    } else {
      set(input, "readOnly", isByCards);
      set(input, "value", isByCards ? "" : text);
    }
  }
  form().classList.toggle("thrown-in", Boolean(fields.thrown_in));
  all("[data-if]").forEach((part) => set(part, "hidden", !fields[part.dataset.if]));
  all("[data-unless]").forEach((part) => set(part, "hidden", Boolean(fields[part.dataset.unless])));
  all("[data-shows]").forEach((part) => set(part, "textContent", fields[part.dataset.shows]));
}

/** An alliance renames one column, and hides another. */
function drawColumns({ solo = "" }) {
  for (const head of all("[data-names]")) {
    const name = JSON.parse(head.dataset.names)[solo];
    set(head, "textContent", name ?? "");
    all(`[data-side="${sideOf(head)}"]`).forEach((part) => set(part, "hidden", !name));
  }
}

/** Boxes that are left blank show what the server has counted for them. */
function drawCounted() {
  const follows = JSON.parse(one("#note").dataset.follows);
  for (const input of all(".number")) {
    set(input, "placeholder", String(follows[input.name] ?? input.dataset.blank));
  }
  for (const count of all("[data-count]")) {
    set(count.nextSibling, "value", count.value || count.placeholder);
    count.parentNode.querySelectorAll("button").forEach((key) => set(key, "disabled", count.readOnly));
  }
}

function drawKeys({ state, beforeClear }) {
  for (const key of all("[data-cycle]")) {
    const menu = key.previousElementSibling;
    const [chosen] = menu.selectedOptions;
    if (key.textContent !== chosen.text) {
      key.style.cssText = `--dots: ${menu.length}; --at: ${chosen.index}`;
    }
    set(key, "value", chosen.value);
    set(key, "textContent", chosen.text);
  }
  for (const label of all("[data-finished], [data-unfinished]")) {
    set(label, "hidden", label.matches("[data-finished]") !== isFinished());
  }
  set(one("[data-clear]"), "hidden", Boolean(beforeClear));
  set(one("[data-clear]"), "disabled", state === "empty");
  set(one("[data-unclear]"), "hidden", !beforeClear);
}

function drawCursor({ cursor, fields, refusal }) {
  const wrong = refusal && (all("[aria-invalid]").find(takesKeys) ?? one("[aria-invalid]"));
  let box = form().elements[cursor?.name];
  if (!takesKeys(box)) {
    box = cursor?.side ? firstBoxOf(cursor.side) : startingBox(wrong, Boolean(fields.hand));
  }
  const isReplacing = box?.name !== cursor?.name || Boolean(cursor?.replacing);
  for (const input of all(".number")) {
    input.classList.toggle("selected", input === box);
    input.classList.toggle("replacing", input === box && isReplacing && Boolean(input.value));
  }
  set(one('[data-key="minus"]'), "hidden", !box?.matches("[data-signed]"));
  drawTurn(sideOf(box) ?? cursor?.side ?? sideOf(wrong || null) ?? "0");
}

/** None while the fault is in a counter or a choice: a digit meant for that would land elsewhere. */
function startingBox(wrong, isCorrection) {
  if (wrong) {
    return takesKeys(wrong) ? wrong : null;
  }
  return boxes().find((input) => isCorrection || !input.value) ?? boxes()[0];
}

/** Three sides have no room beside each other, and take turns. */
function drawTurn(side) {
  const hasThree = all(".head:not([hidden])").length > 2;
  const takesTurns = hasThree && form().matches("[data-turns]");
  form().classList.toggle("three-sides", hasThree);
  form().classList.toggle("turns", takesTurns);
  all(".cell").forEach((cell) => cell.classList.toggle("away", takesTurns && sideOf(cell) !== side));
  all(".head").forEach((head) => set(head, "ariaCurrent", String(sideOf(head) === side)));
}

/** Writing even the same value again makes the browser lay the page out again. */
function set(element, property, value) {
  if (element[property] !== value) {
    element[property] = value;
  }
}
