// What the keypad's keys do to the text of one box, such as "120+45". The server reads the sum.

/**
 * @typedef {object} Box
 * @property {string} text
 * @property {boolean} [replacing] The box was just touched, so a digit takes the place of its number.
 * @property {string[]} [beforeCards] The text before each key such as +5 pressed since the last digit.
 * @property {string} [beforeMinus] The text before the − key changed its sign, if that was the last key.
 */

const MOST_DIGITS = 6;
const SUM = /^[+-]?(\d+[+-])*\d*$/;

/** @returns {Box} The box after a key: a digit, "back", "plus", "minus", or a card such as "+5". */
export function press(box, key) {
  const text = plain(box.text);
  if (key === "back") {
    return erase(box);
  }
  if (/^\d$/.test(key)) {
    return { text: withDigit({ ...box, text }, key) };
  }
  if (!SUM.test(text)) {
    return box;
  }
  if (key === "plus") {
    return { text: /\d/.test(text) ? `${total(text)}+` : "" };
  }
  if (key === "minus") {
    return withMinus({ ...box, text });
  }
  const counted = box.beforeMinus && !box.replacing ? `${box.beforeMinus}-` : text;
  return { text: withCard(counted, Number(key)), beforeCards: [...(box.beforeCards ?? []), box.text] };
}

/** The box's text once the player has moved on: a sum becomes its total. */
export function summed(text) {
  return SUM.test(plain(text)) && /\d/.test(text) ? String(total(plain(text))) : text;
}

/** A computer's keyboard can add spaces, and a long minus. */
function plain(text) {
  return text.replace(/\s/g, "").replace(/[−–]/g, "-");
}

function total(text) {
  const terms = text.match(/[+-]?\d+/g) ?? [];
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

function erase({ text, beforeCards = [], beforeMinus }) {
  if (beforeCards.length) {
    return { text: beforeCards.at(-1), beforeCards: beforeCards.slice(0, -1) };
  }
  return { text: beforeMinus ?? text.slice(0, -1) };
}

function withDigit({ text, replacing, beforeCards, beforeMinus }, digit) {
  // "300 −" alone is −300, but "300 − 45" takes away.
  if (beforeMinus) {
    return `${replacing ? "" : beforeMinus}-${digit}`;
  }
  if (replacing) {
    return digit;
  }
  if (beforeCards?.length) {
    return text + (/-\d+$/.test(text) ? "-" : "+") + digit;
  }
  const digits = text.match(/\d*$/)[0];
  if (digits === "0") {
    return text.slice(0, -1) + digit;
  }
  return digits.length < MOST_DIGITS ? text + digit : text;
}

function withMinus({ text, replacing, beforeMinus }) {
  if (beforeMinus) {
    return { text: beforeMinus, replacing };
  }
  if (!total(text)) {
    return { text: text === "-" ? "" : "-" };
  }
  return { text: String(-total(text)), beforeMinus: String(total(text)), replacing };
}

/** A card goes on the pile that is being counted, so after a minus it takes away more. */
function withCard(text, points) {
  if (!text.includes("-")) {
    return String(total(text) + points);
  }
  return text.replace(/\d*$/, (pile) => Number(pile) + points);
}
