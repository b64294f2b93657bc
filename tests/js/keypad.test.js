import assert from "node:assert/strict";
import { test } from "node:test";

import { press, summed } from "../../static/js/keypad.js";

/** `keys` has a digit, "back", "plus", "minus" or a card between each two spaces. */
const after = (box, keys) => keys.split(" ").reduce(press, box).text;

const fromEmpty = {
  "1 5 0": "150",
  "0 7": "7",
  "+100 +100 +30": "230",
  "+100 +30 back": "100",
  "+100 4 5": "100+45",
  "1 2 0 plus 6 0 plus": "180+",
  "minus 3 5": "-35",
  "3 5 minus": "-35",
  "3 5 minus minus 0": "350",
  "3 5 minus back": "35",
  "minus +100 +20": "-120",
  "minus +100 4 5": "-100-45",
  "3 0 0 minus 4 5": "300-45",
  "3 0 0 minus +20 +5": "300-25",
  "minus 1 0 0 plus +20 +5": "-100+25",
  "minus minus 5": "5",
  "plus 5": "5",
  "1 2 3 4 5 6 7": "123456",
};
for (const [keys, text] of Object.entries(fromEmpty)) {
  test(`${keys} gives ${text}`, () => assert.equal(after({ text: "" }, keys), text));
}

const afterATouch = [
  ["30", "3 0 0", "300"],
  ["120", "+5", "125"],
  ["120", "plus 5", "120+5"],
  ["120", "back 5", "125"],
  ["120", "minus", "-120"],
  ["120", "minus 4 5", "-45"],
  ["-120", "4 5", "45"],
  ["-120", "+5", "-125"],
  ["120 + 45", "+5", "170"],
  ["4,5", "+5", "4,5"],
  ["4,5", "4 5", "45"],
];
for (const [before, keys, text] of afterATouch) {
  test(`a touch on ${before}, and ${keys}, gives ${text}`, () => {
    assert.equal(after({ text: before, replacing: true }, keys), text);
  });
}

test("a box that is left shows its total, and keeps what can't be read", () => {
  const texts = ["120+45", "300 − 45", "180+", "-", "4,5", ""];
  assert.deepEqual(texts.map(summed), ["165", "255", "180", "-", "4,5", ""]);
});
