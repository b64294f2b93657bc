/** Reads a photo on the phone: opens it here, and has a worker find the cards' corners. */

/**
 * @typedef {object} Addresses Absolute, or relative to the page.
 * @property {string} worker static/js/photo/finder.js, a module worker that imports the files beside it
 * @property {string} runtime onnxruntime-web's ort.wasm.bundle.min.mjs
 * @property {string} wasm its ort-wasm-simd-threaded.wasm
 * @property {string} finder static/models/finder.onnx
 * @property {string} namer static/models/namer.onnx
 *
 * @typedef {object} Reading
 * @property {HTMLCanvasElement} picture the upright photo, shrunk if it is large
 * @property {number} width of the picture, in whose pixels the corners are given
 * @property {number} height
 * @property {number} brightness of its lightest parts, from 0 to 1: under 0.25 is dark
 * @property {number} sharpness of its sharpest edges, from 0 to 1: under 0.25 is blurred
 * @property {object[]} corners as companion/rules/photo/corners.py describes them
 *
 * @callback OnProgress
 * @param {"fetching" | "reading"} stage
 * @param {number} done of that stage, from 0 to 1
 */

// Well under the 16 million pixels that iOS allows a canvas.
const LONGEST_SIDE = 3000;

/** @type {Worker | null} Kept, so that a second photo finds the networks ready. */
let worker = null;
/** The worker reads one photo at a time. */
let queue = Promise.resolve();

/**
 * Rejects with an error whose `code` is "not_a_photo" or "no_reader".
 * @param {Blob} file
 * @param {Addresses} addresses
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Reading>}
 */
export async function readPhoto(file, addresses, onProgress = () => {}) {
  prepareReader(addresses);
  const picture = await openPhoto(file);
  const reading = queue.then(() => askWorker(picture, addresses, onProgress));
  queue = reading.catch(() => {});
  return { picture, width: picture.width, height: picture.height, ...(await reading) };
}

/**
 * Starts to fetch the networks. Call it as the camera opens, and they are ready when the photo is.
 * @param {Addresses} addresses
 */
export function prepareReader(addresses) {
  if (worker) {
    return;
  }
  const absolute = Object.entries(addresses).map(([key, url]) => [key, new URL(url, document.baseURI).href]);
  try {
    worker = new Worker(addresses.worker, { type: "module" });
  } catch {
    return;
  }
  worker.onerror = dismissWorker;
  worker.postMessage({ addresses: Object.fromEntries(absolute) });
}

/** After a failure the next photo starts afresh, since the link may be back by then. */
function dismissWorker() {
  worker?.terminate();
  worker = null;
}

function failure(code, cause) {
  return Object.assign(new Error(`${code}: ${cause}`), { code });
}

/** An image element turns the photo as its EXIF says, in every browser. */
async function openPhoto(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    return drawn(image);
  } catch {
    throw failure("not_a_photo", file.name);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function drawn(image) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function askWorker(picture, addresses, onProgress) {
  return new Promise((resolve, reject) => {
    function fail(cause) {
      dismissWorker();
      reject(failure("no_reader", cause));
    }

    prepareReader(addresses);
    if (!worker) {
      fail("no worker");
      return;
    }
    worker.onerror = (event) => fail(event.message);
    worker.onmessage = ({ data }) => {
      if (data.stage) {
        onProgress(data.stage, data.done);
      } else if (data.failure) {
        fail(data.failure);
      } else {
        resolve(data);
      }
    };
    const { width, height } = picture;
    const pixels = picture.getContext("2d").getImageData(0, 0, width, height).data;
    worker.postMessage({ photo: { pixels, width, height } }, [pixels.buffer]);
  });
}
