// Comforts for the forms that set up a match; all of them work without.
import { fillIn, form, valuesIn } from "./form-values.js";
import { fetchDeal, fetchPreset, rulesBehind, showDifferences } from "./presets.js";

/** @typedef {import("./form-values.js").Values} Values */

/** @type {{values: Values, unfolded: boolean[]} | undefined} What this page held when it was last left. */
const kept = history.state?.setup;

/** @type {Set<string>} The names of the fields that have been changed on this phone. */
const touched = new Set(Object.keys(kept?.values ?? {}));

/** @type {Values} Entered while an answer is on its way, and so to be put back over that answer. */
let meanwhile = {};

/** @type {WeakMap<Element, Node[]>} What a label said before a name took its place. */
const unnamed = new WeakMap();

/** Each game's part of the new-match form. The other forms have none. */
function games() {
  return [...form().querySelectorAll("[data-game]")];
}

function folds() {
  return [...document.querySelectorAll("details")];
}

// Keeping what is entered. It lies in the page's own history entry, so a reload, Back and a tab that the
// phone put to sleep find it, while a new visit starts afresh.

function keep() {
  const all = Object.entries({ ...meanwhile, ...valuesIn(form()) });
  // In a match that has started, another phone may change the fields that were left alone here.
  const own = games().length ? all : all.filter(([name]) => touched.has(name));
  const setup = { values: Object.fromEntries(own), unfolded: folds().map((fold) => fold.open) };
  try {
    history.replaceState({ ...history.state, setup }, "");
  } catch {
    // Safari refuses more than 100 in a few seconds. The next one holds everything.
  }
}

function bringBack({ persisted }) {
  if (kept && !persisted) {
    for (const [place, fold] of folds().entries()) {
      fold.open ||= kept.unfolded[place];
    }
    restore(kept.values);
  }
  redraw();
}

/** @param {Values} values */
function restore(values) {
  fillIn(values);
  games().forEach(fetchPreset);
  meanwhile = { ...values };
  games().forEach(fetchDeal);
}

function noteInput({ target }) {
  if (!form()?.contains(target)) {
    return;
  }
  const rules = rulesBehind(target);
  if (rules) {
    restore(rules);
  }
  touched.add(target.name);
  meanwhile[target.name] = valuesIn(form())[target.name];
  // A touched preset stays lit while its values are on their way.
  if (!target.closest(".presets")) {
    redraw();
  }
  keep();
}

function noteRequest({ target }) {
  // What to deal is the one answer that replaces no field.
  if (!target.matches("[data-decks]")) {
    meanwhile = {};
  }
}

function noteAnswer({ target }) {
  fillIn(meanwhile);
  if (target.querySelector("[data-decks]")) {
    games().forEach(fetchDeal);
  }
  redraw();
  keep();
}

// What follows from the fields

function redraw() {
  showNames();
  showSeated();
  games().forEach(showDifferences);
}

/** Typed names stand in for "Player 1" and "Team 1". */
function showNames() {
  for (const label of document.querySelectorAll("[data-place]")) {
    if (!unnamed.has(label)) {
      unnamed.set(label, [...label.childNodes]);
    }
    const fields = label.dataset.place.split(" ").map((place) => form().elements[`name.${place}`]);
    const names = fields.map((field) => field.value.trim()).filter(Boolean);
    label.replaceChildren(...(names.length ? [names.join(" & ")] : unnamed.get(label)));
  }
}

/** The name fields that the chosen table has. */
function seats() {
  return [...form().querySelectorAll("[list]")].filter((seat) => seat.offsetParent);
}

function seatOf(key) {
  return seats().find((seat) => seat.value.trim().toLowerCase() === key.value.toLowerCase());
}

/** A seat shows the badge of a player who has a key. */
function showSeated() {
  document.querySelectorAll(".seat .badge").forEach((badge) => badge.remove());
  for (const key of document.querySelectorAll(".player-keys button")) {
    const seat = seatOf(key);
    key.setAttribute("aria-pressed", Boolean(seat));
    seat?.closest(".seat")?.prepend(key.querySelector(".badge").cloneNode());
  }
}

/** A player's key frees their seat, or gives them the first that is free. At a full table, the last. */
function handlePlayerKey({ target }) {
  const key = target.closest(".player-keys button");
  if (!key) {
    return;
  }
  const own = seatOf(key);
  const seat = own ?? seats().find((each) => !each.value.trim()) ?? seats().at(-1);
  seat.value = own ? "" : key.value;
  seat.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Enter after a name goes on to the next, and after a preset's name saves it: neither starts the match. */
function handleEnter(event) {
  const { target } = event;
  if (event.key !== "Enter" || event.isComposing || target.tagName !== "INPUT") {
    return;
  }
  if (target.list) {
    event.preventDefault();
    const fields = form().querySelectorAll("[list], [name='result.0'], [name='wins.0'], button.primary");
    const stops = [...fields].filter((stop) => stop.offsetParent);
    stops[stops.indexOf(target) + 1].focus();
  } else if (target.closest(".saving")) {
    event.preventDefault();
    target.nextElementSibling.click();
  }
}

// By then htmx is listening, and the browser has done its own refilling of the fields.
window.addEventListener("pageshow", bringBack);
document.addEventListener("input", noteInput);
document.addEventListener("click", handlePlayerKey);
document.addEventListener("keydown", handleEnter);
document.addEventListener("htmx:beforeSend", noteRequest);
document.addEventListener("htmx:afterSettle", noteAnswer);
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, redraw);
}
