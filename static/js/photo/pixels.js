/** A photo's pixels, as the networks take them. */

/**
 * @typedef {object} Photo
 * @property {Uint8ClampedArray} pixels RGBA, row by row
 * @property {number} width
 * @property {number} height
 *
 * @typedef {object} Grid Points to sample. Its rows run a quarter turn anticlockwise from `direction`.
 * @property {number} x of the first point
 * @property {number} y
 * @property {number} direction from each row to the next, in radians
 * @property {number} step between points, in the photo's pixels
 * @property {number} width in points
 * @property {number} height
 */

// A wider step would skip pixels, and thin strokes with them.
const WIDEST_STEP = 1.5;
const SMALLEST_SIDE = 32;

/**
 * The photo, then the same at half the size, and so on.
 * @param {Photo} photo
 * @returns {Photo[]}
 */
export function levelsOf(photo) {
  const isSmall = Math.min(photo.width, photo.height) < 2 * SMALLEST_SIDE;
  return isSmall ? [photo] : [photo, ...levelsOf(halved(photo))];
}

function halved(photo) {
  const from = photo.pixels;
  const width = photo.width >> 1;
  const height = photo.height >> 1;
  const pixels = new Uint8ClampedArray(4 * width * height);
  const row = 4 * photo.width;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let colour = 0; colour < 3; colour++) {
        const at = 2 * y * row + 8 * x + colour;
        const sum = from[at] + from[at + 4] + from[at + row] + from[at + row + 4];
        pixels[4 * (y * width + x) + colour] = (sum + 2) >> 2;
      }
    }
  }
  return { pixels, width, height };
}

/**
 * Fills `planes` with the grid's reds, then its greens, then its blues. Points off the photo stay black.
 * @param {Photo[]} levels
 * @param {Grid} grid
 * @param {Float32Array} planes
 */
export function sample(levels, grid, planes) {
  const wanted = Math.ceil(Math.log2(grid.step / WIDEST_STEP));
  const level = Math.min(Math.max(wanted, 0), levels.length - 1);
  const { pixels, width, height } = levels[level];
  const shrink = 2 ** level;
  const downX = (Math.cos(grid.direction) * grid.step) / shrink;
  const downY = (Math.sin(grid.direction) * grid.step) / shrink;
  const firstX = (grid.x + 0.5) / shrink - 0.5;
  const firstY = (grid.y + 0.5) / shrink - 0.5;
  const plane = grid.width * grid.height;
  for (let row = 0; row < grid.height; row++) {
    for (let column = 0; column < grid.width; column++) {
      const x = firstX + row * downX + column * downY;
      const y = firstY + row * downY - column * downX;
      if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) {
        continue;
      }
      const across = x - (x | 0);
      const down = y - (y | 0);
      for (let colour = 0; colour < 3; colour++) {
        const above = 4 * ((y | 0) * width + (x | 0)) + colour;
        const below = above + 4 * width;
        const upper = pixels[above] + across * (pixels[above + 4] - pixels[above]);
        const lower = pixels[below] + across * (pixels[below + 4] - pixels[below]);
        planes[colour * plane + row * grid.width + column] = upper + down * (lower - upper);
      }
    }
  }
}

/**
 * The whole photo, upright, with a point every `step` pixels.
 * @param {Photo[]} levels
 * @param {number} step
 * @param {number} [multiple] that the width and height are rounded up to
 */
export function shrunk(levels, step, multiple = 1) {
  const width = multiple * Math.ceil(levels[0].width / step / multiple);
  const height = multiple * Math.ceil(levels[0].height / step / multiple);
  const planes = new Float32Array(3 * width * height);
  sample(levels, { x: step / 2, y: step / 2, direction: Math.PI / 2, step, width, height }, planes);
  return { planes, width, height };
}
