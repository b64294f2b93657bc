// The one home of a match's drafts: a key in localStorage, which every tab reads before it writes.
import { emptyPad } from "./drafts.js";

const FIRST_FORMAT = ["outbox", "open", "aside", "last"];

/** Where the browser stores nothing, or is full, the drafts last as long as the page. */
const unstored = new Map();

/** @returns {import("./drafts.js").Pad} The drafts of the match at this address. */
export function load(url) {
  const text = unstored.get(url) ?? read(`${url} drafts`);
  return text ? JSON.parse(text) : fromFirstFormat(url);
}

/** Apply an event of drafts.js, and tell the page. */
export function change(url, event) {
  const pad = load(url);
  event(pad);
  const text = JSON.stringify(pad);
  try {
    localStorage.setItem(`${url} drafts`, text);
    unstored.delete(url);
    FIRST_FORMAT.forEach((name) => localStorage.removeItem(`${url} ${name}`));
  } catch {
    unstored.set(url, text);
  }
  dispatchEvent(new Event("drafts"));
}

/** Calls `draw` after every change, in this tab or another. */
export function onChange(draw) {
  addEventListener("drafts", draw);
  addEventListener("storage", draw);
}

function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The first release kept the queue, the open hand and one that was left, each under a key of its own. */
function fromFirstFormat(url) {
  const [outbox, open, aside, last] = FIRST_FORMAT.map((name) => JSON.parse(read(`${url} ${name}`)));
  const pad = { ...emptyPad(), saved: last ?? [] };
  const asDraft = ({ slip, typed }, state) => {
    const { way, hand, seen, number, nth, play } = typed;
    const opening = hand ? typed : { way, hand, seen, number, nth, play };
    return { id: slip, state, fields: { ...typed, nth: nth || number }, opening };
  };
  // One that was refused is sent again, and comes back on today's sheet.
  for (const item of outbox ?? []) {
    const { typed, finished, summary } = item;
    pad.drafts.push({ ...asDraft(item, "waiting"), submission: typed, finished, summary });
  }
  for (const item of [open, aside].filter(Boolean)) {
    const known = pad.drafts.find(({ id }) => id === item.slip);
    if (!known) {
      pad.drafts.push(asDraft(item, "typing"));
    } else if (item === open) {
      Object.assign(known, asDraft(item, "held"));
    }
  }
  pad.open = open?.slip ?? null;
  return pad;
}
