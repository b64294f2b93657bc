/** Finds a photo's corners: learns its letters' size, searches at that scale, and names the finds. */

import { name, sureSizes } from "./naming.js";
import { levelsOf } from "./pixels.js";
import { qualityOf } from "./quality.js";
import { search, USUAL_LETTER } from "./search.js";

// The longer side to search at, until some letters are sure: for a table, one from afar, and a close-up.
const TRIAL_SIDES = [880, 1700, 360];
const TRIAL_FINDS = 16;
const ENOUGH_LETTERS = 4;
// A trial within this factor of the best scale needs no second search.
const NEAR_ENOUGH = 1.2;
const MOST_PIXELS = 3_500_000;
// As companion/rules/photo/corners.py allows.
const MOST_CORNERS = 400;
const LEAST_REAL = 0.05;

/**
 * @param {import("./networks.js").Networks} networks
 * @param {import("./pixels.js").Photo} photo
 * @param {(done: number) => void} onProgress
 */
export async function findCorners({ finder, namer }, photo, onProgress) {
  const levels = levelsOf(photo);
  const quality = qualityOf(levels);
  const gain = Math.min(Math.max(0.8 / quality.brightness, 1), 4);

  const searches = [];
  const sizes = [];
  for (const side of TRIAL_SIDES) {
    const step = Math.max(photo.width, photo.height) / side;
    const finds = await search(finder, levels, step, gain);
    searches.push({ step, finds });
    sizes.push(...(await sureSizes(namer, levels, finds.slice(0, TRIAL_FINDS))));
    onProgress(0.15 + 0.1 * searches.length);
    if (sizes.length >= ENOUGH_LETTERS) {
      break;
    }
  }
  if (sizes.length === 0) {
    return { ...quality, corners: [] };
  }

  const letter = sizes.sort((one, other) => one - other)[sizes.length >> 1];
  const step = Math.max(letter / USUAL_LETTER, Math.sqrt((photo.width * photo.height) / MOST_PIXELS));
  if (searches.every((each) => Math.abs(Math.log(each.step / step)) > Math.log(NEAR_ENOUGH))) {
    searches.push({ step, finds: await search(finder, levels, step, gain) });
  }
  onProgress(0.65);

  const finds = searches.flatMap((each) => each.finds).filter((find) => isAbout(find.size, letter));
  const corners = await name(namer, levels, apart(finds, "heat").slice(0, MOST_CORNERS));
  return { ...quality, corners: apart(corners, "real").filter((corner) => corner.real > LEAST_REAL) };
}

/** Seen at a slant, the nearest letters are larger than the farthest, but not by more than this. */
function isAbout(size, usual) {
  return size > usual / 2.5 && size < usual * 2.5;
}

/** Of those that lie on one letter, keeps the best by the given measure. */
function apart(finds, measure) {
  const kept = [];
  for (const find of finds.sort((one, other) => other[measure] - one[measure])) {
    if (kept.every((other) => Math.hypot(find.x - other.x, find.y - other.y) > 0.45 * other.size)) {
      kept.push(find);
    }
  }
  return kept;
}
