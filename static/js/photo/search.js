/** Looks over a photo, at one scale, for what may be the letters of ranks. */

import { sigmoid } from "./networks.js";
import { shrunk } from "./pixels.js";

/**
 * @typedef {object} Find In the photo's pixels.
 * @property {number} x
 * @property {number} y
 * @property {number} direction
 * @property {number} size
 * @property {number} heat how like a letter it looks, from 0 to 1
 */

/** The height, in the searched picture, of the letters that the finder knows best. */
export const USUAL_LETTER = 16;
const STRIDE = 4;
const FAINTEST = 0.12;

/**
 * @param {import("./networks.js").Network} finder
 * @param {import("./pixels.js").Photo[]} levels
 * @param {number} step the photo's pixels to each one searched
 * @param {number} gain by which to lighten it
 * @returns {Promise<Find[]>} the likeliest first
 */
export async function search(finder, levels, step, gain) {
  const { planes, width, height } = shrunk(levels, step, 2 * STRIDE);
  for (let at = 0; at < planes.length; at++) {
    planes[at] *= gain;
  }
  const maps = await finder({ photo: { values: planes, shape: [1, 3, height, width] } });
  const columns = width / STRIDE;
  const cells = columns * (height / STRIDE);
  const finds = [];
  for (let cell = 0; cell < cells; cell++) {
    const heat = sigmoid(maps[cell]);
    if (heat > FAINTEST && isPeak(maps.subarray(0, cells), columns, cell)) {
      const [dx, dy, cos, sin, size] = [1, 2, 3, 4, 5].map((map) => maps[map * cells + cell]);
      finds.push({
        x: ((cell % columns) + 0.5 + dx) * STRIDE * step,
        y: (Math.floor(cell / columns) + 0.5 + dy) * STRIDE * step,
        direction: Math.atan2(sin, cos),
        size: USUAL_LETTER * Math.exp(size) * step,
        heat,
      });
    }
  }
  return finds.sort((one, other) => other.heat - one.heat);
}

function isPeak(scores, columns, cell) {
  const around = [1, columns - 1, columns, columns + 1];
  return !around.some((next) => scores[cell - next] > scores[cell] || scores[cell + next] > scores[cell]);
}
