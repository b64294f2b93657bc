/** Whether a photo is dark or blurred. */

import { shrunk } from "./pixels.js";

const JUDGED_SIDE = 800;
// An edge is sharp if most of its rise over so many pixels comes within one.
const EDGE = 8;

/**
 * @param {import("./pixels.js").Photo[]} levels
 * @returns {{brightness: number, sharpness: number}} as reader.js describes them
 */
export function qualityOf(levels) {
  const step = Math.max(1, Math.max(levels[0].width, levels[0].height) / JUDGED_SIDE);
  const { planes, width, height } = shrunk(levels, step);
  const greens = planes.subarray(width * height, 2 * width * height);

  function nearlyHighest(measure, share) {
    const counts = new Uint32Array(256);
    let all = 0;
    // The last rows and columns may be off the photo.
    for (let y = 0; y < height - EDGE - 3; y += 2) {
      for (let x = 0; x < width - EDGE - 3; x++) {
        counts[Math.round(measure(y * width + x))]++;
        all++;
      }
    }
    let value = 255;
    for (let above = counts[value]; value > 0 && above <= share * all; above += counts[value]) {
      value--;
    }
    return value;
  }

  function rise(offset) {
    return nearlyHighest((at) => Math.abs(greens[at + offset] - greens[at]), 0.001);
  }

  // A shaken phone blurs one way only.
  const sharpness = Math.min(...[1, width].map((next) => rise(next) / Math.max(rise(EDGE * next), 1)), 1);
  return { brightness: nearlyHighest((at) => greens[at], 0.005) / 255, sharpness };
}
