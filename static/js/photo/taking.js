// From a chosen file to the tap that puts its cards into the review. Only its corners leave the phone.
import { askCalculator } from "../card-keys.js";
import { parsed } from "../server.js";
import { keepPicture } from "./pictures.js";
import { prepareReader, readPhoto } from "./reader.js";

const TOO_DARK = 0.25;
const TOO_BLURRED = 0.25;
const RETRY = 1500;

/**
 * @typedef {object} Job The latest photo, on its way.
 * @property {"fetching" | "reading" | "counting" | "over"} stage
 * @property {number} done Of that stage, from 0 to 1.
 * @property {string} [message] Names one of the review's messages.
 * @property {string} [refusal] The server's own words.
 * @property {() => void} [again] Tries the same photo once more.
 */

/** @type {Job} */
export let job = { stage: "over", done: 0 };

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const isRunning = (keys) => keys?.isStopped === false;
const review = () => document.querySelector(".review");

/**
 * @param {Promise<File>} chosen
 * @param {HTMLButtonElement} key The Photo key that was touched.
 * @param {() => import("../card-keys.js").CardKeys | undefined} openKeys
 */
export async function takePhoto(chosen, key, openKeys) {
  const { files, megabytes } = JSON.parse(key.dataset.reader);
  const addresses = Object.fromEntries(Object.entries(files).map(([name, path]) => [name, staticUrl(path)]));
  // From outside, it replaces a review that was left unused. Undo brings that back.
  const verb = review() ? key.value : "first";
  // While the camera is up, and before the reader's large files take the link.
  if (!review()) {
    job = { stage: "over", done: 0 };
    await openReview(openKeys());
  }
  prepareReader(addresses);
  const file = await chosen;

  async function start() {
    const mine = { stage: "reading", done: 0 };
    const tell = (news) => {
      Object.assign(mine, news);
      dispatchEvent(new Event("photo"));
    };
    job = mine;
    tell({});
    const keys = openKeys();
    const isOpen = () => job === mine && isRunning(keys) && Boolean(review());
    const [reading] = await Promise.all([read(file, addresses, megabytes, tell), openReview(keys)]);
    const outcome = reading.corners ? await count(reading, verb, isOpen, tell) : reading;
    const again = outcome.message === "no_reader" ? start : undefined;
    tell({ stage: "over", message: undefined, again, ...outcome });
  }

  await start();
}

function staticUrl(path) {
  return new URL(`../../${path}`, import.meta.url).href;
}

/** Touches that still wait for their answer were meant for the keys, so they go first. */
async function openReview(keys) {
  while (isRunning(keys) && !keys.position.photo && keys.position.taps) {
    await pause(50);
  }
  if (isRunning(keys) && !keys.position.photo) {
    keys.set({ photo: "new" });
  }
  while (isRunning(keys) && keys.position.photo && !review()) {
    await pause(20);
  }
}

/** @returns {Promise<import("./reader.js").Reading | {message: string}>} */
async function read(file, addresses, megabytes, tell) {
  if (file.size > megabytes * 1e6) {
    return { message: "too_large" };
  }
  try {
    return await readPhoto(file, addresses, (stage, done) => tell({ stage, done }));
  } catch ({ code }) {
    return { message: code === "not_a_photo" ? code : "no_reader" };
  }
}

/** @returns {Promise<{message?: string, refusal?: string}>} */
async function count(reading, verb, isOpen, tell) {
  const photo = keepPicture(reading.picture);
  const body = JSON.stringify({ ...reading, photo, picture: undefined }, shortened);
  let answer = null;
  while (isOpen() && !answer) {
    tell({ stage: "counting", done: 1 });
    answer = await askCalculator(review().dataset.corners, { method: "POST", body });
    if (!answer) {
      tell({ message: "no_link" });
      await pause(RETRY);
    }
  }
  return isOpen() ? handOver(answer, reading, verb) : {};
}

/** A table's corners must fit in one request. */
function shortened(_name, value) {
  if (typeof value !== "number") {
    return value;
  }
  return Number(value.toFixed(Math.abs(value) < 7 ? 5 : 1));
}

function handOver({ status, html: cards }, { brightness, sharpness }, verb) {
  // A photo with no edge at all is empty, and not blurred.
  const isBlurred = sharpness > 0 && sharpness < TOO_BLURRED;
  const flaw = (brightness < TOO_DARK && "dark") || (isBlurred && "blurred");
  if (status === 413) {
    return { message: "too_busy" };
  }
  if (status !== 200) {
    return { refusal: parsed(cards).body.textContent };
  }
  if (!cards) {
    return { message: flaw || "empty" };
  }
  const tap = review().querySelector("[data-found]");
  tap.value = `${verb}:${cards}`;
  tap.click();
  return flaw ? { message: `somewhat_${flaw}` } : {};
}

// In the pocket edition the service worker fetches the reader, and only it knows how far it has come.
navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (data.readerFetched < 1 && job.stage !== "over") {
    Object.assign(job, { stage: "fetching", done: data.readerFetched });
    dispatchEvent(new Event("photo"));
  }
});
