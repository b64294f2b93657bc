// A preset is lit only while the rules are its own. Otherwise a key of their own is, and says what differs.
// `part` is one game's part of the new-match form.
import { valuesIn } from "./form-values.js";

/** @type {WeakMap<Element, import("./form-values.js").Values>} What each "Changed from" key stands for. */
const changedRules = new WeakMap();

function fieldOf(part, name) {
  return part.closest("form").elements[`${part.dataset.game}.${name}`];
}

function chosenPreset(part) {
  const choice = fieldOf(part, "choice").value;
  return [...part.querySelectorAll(".presets input")].find((key) => key.value === choice);
}

/** False from the touch on a preset until its values have come, which with no link is never. */
function showsChosenPreset(part) {
  const shown = new URLSearchParams(fieldOf(part, "shown").value);
  return shown.get("choice") === fieldOf(part, "choice").value;
}

/** The rules that will be played in place of the preset's, read as game_form.py reads them. */
function differences(part) {
  const shown = fieldOf(part, "shown");
  const usual = new URLSearchParams(showsChosenPreset(part) ? shown.dataset.preset : shown.value);
  const phrases = [];
  for (const [key, text] of usual) {
    const field = fieldOf(part, `rules.${key}`);
    if (field && field.value.trim() !== text) {
      phrases.push(phraseFor(field));
    }
  }
  return phrases;
}

function phraseFor(field) {
  if (field instanceof RadioNodeList) {
    const key = [...field].find((each) => each.checked);
    const label = key.closest(".setting, .line").firstElementChild;
    return `${label.textContent}: ${key.labels[0].textContent}`;
  }
  const value = field.selectedOptions?.[0].text ?? (field.value.trim() || field.placeholder);
  return `${field.labels[0].textContent}: ${value}`;
}

export function showDifferences(part) {
  const changed = part.querySelector(".changed");
  const key = changed.control;
  const preset = chosenPreset(part);
  const phrases = differences(part);
  if (phrases.length) {
    const name = preset.labels[0].textContent;
    changed.querySelector("b").textContent = changed.dataset.heading.replace("#", () => name);
    changed.querySelector("small").textContent = phrases.join(" · ");
    changed.hidden = false;
    // The server and the stylesheet still need the preset that the changes go on top of.
    key.value = preset.value;
    key.dataset.seats = preset.dataset.seats ?? "";
    key.checked = true;
    changedRules.set(key, valuesIn(part));
  } else if (key.checked) {
    preset.checked = true;
    changed.hidden = true;
  }
  showInShort(part, phrases.length ? changed.querySelector("b") : preset.labels[0], phrases);
}

/** The line that stands for the rules while they are folded away. */
function showInShort(part, title, phrases) {
  const [name, about] = part.querySelector(".rules .what").children;
  name.textContent = title.textContent;
  about.textContent = phrases.join(" · ") || (showsChosenPreset(part) ? about.dataset.usual : "");
}

/** The values to bring back if this key is a "Changed from" key, left by a touch on a preset. */
export function rulesBehind(key) {
  return changedRules.get(key);
}

/** Asks for the values of a preset that a script has chosen. */
export function fetchPreset(part) {
  if (!showsChosenPreset(part)) {
    part.querySelector(".presets").dispatchEvent(new Event("change"));
  }
}

/** Asks what to deal, unless the page already tells it for the decks that are chosen. */
export function fetchDeal(part) {
  const decks = part.querySelector("[data-decks] :checked");
  if (decks && decks.value !== part.querySelector(".deals").dataset.for) {
    decks.closest("[data-decks]").dispatchEvent(new Event("change"));
  }
}
