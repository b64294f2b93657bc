// The one home of a match's drafts: a key in localStorage, which every tab reads before it writes.
import { emptyPad } from "./drafts.js";

const FIRST_FORMAT = ["outbox", "open", "aside", "last"];

/** Where the browser stores nothing, or is full, the drafts last as long as the page. */
const unstored = new Map();

const keyOf = ({ url, group }) => `${url} ${group} drafts`;

/** @param {import("./server.js").Match} match @returns {import("./drafts.js").Pad} */
export function load(match) {
  const text = unstored.get(keyOf(match)) ?? read(keyOf(match));
  return text ? JSON.parse(text) : fromFirstFormat(match.url);
}

/** Apply a player's event of drafts.js, and tell the page. */
export function change(match, event) {
  update(match, (pad) => {
    event(pad);
    pad.touches = (pad.touches ?? 0) + 1;
  });
}

/** The same for what a page does by itself, and will do again if it is lost: sending, and noting answers. */
export function update(match, event) {
  const pad = load(match);
  event(pad);
  const text = JSON.stringify(pad);
  try {
    localStorage.setItem(keyOf(match), text);
    unstored.delete(keyOf(match));
    FIRST_FORMAT.forEach((name) => localStorage.removeItem(`${match.url} ${name}`));
  } catch {
    unstored.set(keyOf(match), text);
  }
  dispatchEvent(new Event("drafts"));
}

// Tabs see each other's writes a moment late, so one's update can undo another's touch. The touch wins.
addEventListener("storage", ({ key, oldValue }) => {
  const touchesIn = (text) => JSON.parse(text).touches ?? 0;
  if (key?.endsWith(" drafts") && oldValue && read(key) && touchesIn(oldValue) > touchesIn(read(key))) {
    localStorage.setItem(key, oldValue);
  }
});

/** The matches for which this phone holds a hand. */
export function storedMatches() {
  const keys = Object.keys(localStorage).filter((key) => key.endsWith(" drafts"));
  const matches = keys.map((key) => key.split(" ")).map(([url, group]) => ({ url, group }));
  return matches.filter((match) => load(match).drafts.length);
}

/** Calls `draw` after every change, in this tab or another. */
export function onChange(draw) {
  addEventListener("drafts", draw);
  onChangeElsewhere(draw);
}

export function onChangeElsewhere(draw) {
  addEventListener("storage", ({ key }) => {
    if (!key || key.endsWith(" drafts")) {
      draw();
    }
  });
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
