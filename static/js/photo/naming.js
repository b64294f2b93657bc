/** Names each find, or says that it is no index. */

import { sigmoid } from "./networks.js";
import { sample } from "./pixels.js";

/**
 * @typedef {import("./search.js").Find} Find
 * @typedef {Find & {scores: Float32Array}} Look A find as the namer corrected it, with all that it said.
 */

// The two crops, as in training/namer.py.
const WINDOWS = {
  close: { width: 40, height: 56, letter: 17, top: 15 },
  around: { width: 48, height: 48, letter: 4, top: 15 },
};
// Where each of the namer's answers starts.
const REAL = 0;
const RANKS = 1;
const SUITS = 15;
const RIGHT = 19;
const CENTRE = 20;
const CORRECTION = 22;
const ANSWERS = 26;

const USUAL_HEAT = 0.6;
// The namer saw three indexes to each false find in training, and no real clutter.
const CAUTION = 1.5;
const AT_ONCE = 32;
const WORTH_ANOTHER_LOOK = 0.03;
const WORTH_TURNING = 0.25;
const MOST_TURNED = 24;
const OTHER_WAYS = [Math.PI / 2, Math.PI, -Math.PI / 2];

/**
 * @param {import("./networks.js").Network} namer
 * @param {import("./pixels.js").Photo[]} levels
 * @param {Find[]} finds the likeliest first
 * @returns {Promise<object[]>} corners, as companion/rules/photo/corners.py describes them
 */
export async function name(namer, levels, finds) {
  const first = await look(namer, levels, finds);

  // The finder can take a 6 for a 9, and a star has no top.
  const refused = first.filter((each) => realness(each) < 0.5 && each.heat > WORTH_TURNING);
  for (const each of refused.slice(0, MOST_TURNED)) {
    const at = first.indexOf(each);
    const turned = OTHER_WAYS.map((turn) => ({ ...finds[at], direction: finds[at].direction + turn }));
    const looks = [each, ...(await look(namer, levels, turned))];
    first[at] = looks.reduce((best, other) => (realness(other) > realness(best) ? other : best));
  }

  // The first look straightens the crop for the second.
  const kept = first.filter((each) => realness(each) > WORTH_ANOTHER_LOOK);
  const second = await look(namer, levels, kept);
  return second.map((each, at) => cornerOf(each, kept[at]));
}

/**
 * The sizes of the finds that are surely indexes, by one look at each.
 * @returns {Promise<number[]>}
 */
export async function sureSizes(namer, levels, finds) {
  const looks = await look(namer, levels, finds);
  return looks.filter((each) => realness(each) > 0.9).map((each) => each.size);
}

/** The finder's opinion counts too. It is another network, and is fooled by other things. */
function realness({ scores, heat }) {
  return sigmoid(scores[REAL] + 2 * Math.log(heat / USUAL_HEAT) - CAUTION);
}

/** @returns {Promise<Look[]>} */
async function look(namer, levels, finds) {
  const looks = [];
  for (let start = 0; start < finds.length; start += AT_ONCE) {
    const some = finds.slice(start, start + AT_ONCE);
    const scores = await namer({
      close: crops(levels, some, WINDOWS.close),
      around: crops(levels, some, WINDOWS.around),
    });
    looks.push(...some.map((find, n) => corrected(find, scores.slice(n * ANSWERS, (n + 1) * ANSWERS))));
  }
  return looks;
}

function crops(levels, finds, { width, height, letter, top }) {
  const length = 3 * width * height;
  const values = new Float32Array(finds.length * length);
  finds.forEach((find, n) => {
    const [x, y] = beside(find, (1 - width) / 2 / letter, -top / letter);
    const grid = { x, y, direction: find.direction, step: find.size / letter, width, height };
    sample(levels, grid, values.subarray(n * length, (n + 1) * length));
  });
  return { values, shape: [finds.length, 3, height, width] };
}

/** The place so many letters to the right of a find and below it, as its card sees them. */
function beside(find, right, down) {
  const cos = Math.cos(find.direction) * find.size;
  const sin = Math.sin(find.direction) * find.size;
  return [find.x + right * sin + down * cos, find.y - right * cos + down * sin];
}

function corrected(find, scores) {
  const [right, down, turn, growth] = scores.slice(CORRECTION).map((score) => score / 5);
  const [x, y] = beside(find, right, down);
  return { ...find, x, y, direction: find.direction + turn, size: find.size * Math.exp(growth), scores };
}

function cornerOf(seen, earlier) {
  const scores = seen.scores.map((score, at) => 0.65 * score + 0.35 * earlier.scores[at]);
  const right = sigmoid(scores[RIGHT]);
  const inwards = 2 * scores[CENTRE] + 3;
  return {
    x: seen.x,
    y: seen.y,
    direction: Math.atan2(Math.sin(seen.direction), Math.cos(seen.direction)),
    size: Math.max(seen.size, 1),
    right,
    centre: beside(seen, right > 0.5 ? -inwards : inwards, 2 * scores[CENTRE + 1] + 5),
    real: realness({ scores, heat: seen.heat }),
    ranks: chances(scores.slice(RANKS, SUITS)),
    suits: chances(scores.slice(SUITS, RIGHT)),
  };
}

function chances(scores) {
  const highest = Math.max(...scores);
  const weights = Array.from(scores, (score) => Math.exp(score - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => Number((weight / total).toPrecision(3)));
}
