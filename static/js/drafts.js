// The hands that a phone holds for one match, and all that can happen to them. It needs no browser.
//
//   empty ─edit→ typing ─save→ waiting ─confirm→ gone
//                   ↑             │ refuse, edit
//                   └─ at once ─ held ─save→ waiting
//
// Any of them can be thrown away, which makes it `cleared`, and brought back.
import { columnOf, withSolo } from "./alliance.js";
import { summed } from "./keypad.js";

/** @typedef {Object<string, string>} Fields A form's fields by name. */

/**
 * @typedef {object} Draft
 * @property {string} id Its name on this phone. The hand's own id is among the fields.
 * @property {"empty" | "typing" | "waiting" | "held" | "cleared"} state A held one stops those behind it.
 * @property {Fields} fields All that was entered, in any way of entering, the cards too.
 * @property {Fields} opening The fields as they were before the first edit.
 * @property {object} [cursor] The selected box's `name` and `side`, and the rest of the keypad's Box.
 * @property {{position: ?Fields, past: Fields[]}} [cards] Where the card keys stand, and stood.
 * @property {Fields} [submission] What the sheet showed at Save.
 * @property {boolean} [finished] False for a bid that has no tricks yet.
 * @property {number[]} [scores] For each side, where they were known at Save.
 * @property {number} [savedAt] When its player first saved it.
 * @property {boolean} [isSent] It went out and no answer came, so the server may have it.
 * @property {string} [summary] The numbers in words.
 * @property {string} [refusal] The sheet as the server sent it back.
 * @property {string} [beforeClear] The id of the copy that the last edit, a Clear, set aside.
 * @property {{state: string, at: number, left: boolean}} [cleared] As it was, when, and if it left its place.
 */

/**
 * @typedef {object} Pad
 * @property {Draft[]} drafts Those that wait are in the order in which they are sent.
 * @property {?string} open The id of the draft on screen.
 * @property {boolean} [byCards] The card keys lie over its sheet.
 * @property {string} [title] Who plays, for pages that know nothing else of the match.
 * @property {string[]} saved The ids of the last two hands that this phone saved.
 * @property {number} [touches] How often a player has changed it, which tells the later of two copies.
 */

const MOST_HALF_ENTERED = 10;
const CLEARED_FOR = 60 * 60 * 1000;

export const emptyPad = () => ({ drafts: [], open: null, saved: [] });
export const draftOf = (pad, id) => pad.drafts.find((draft) => draft.id === id);
export const openDraft = (pad) => draftOf(pad, pad.open);
export const queue = (pad) => pad.drafts.filter(isQueued);
export const isListed = (draft) => draft.state !== "cleared" || Date.now() - draft.cleared.at < CLEARED_FOR;

/** The finished hands that the server doesn't have yet. */
export const handsAhead = (pad) => queue(pad).filter((draft) => draft.finished && isNewHand(draft));

export function kindOf({ fields }) {
  if (fields.way === "penalty") {
    return "penalty";
  }
  return fields.hand ? "correction" : "hand";
}

/** The draft to send now. One that is open may be about to change. */
export function nextToSend(pad) {
  const [first] = queue(pad);
  return first?.state === "waiting" && first.id !== pad.open ? first : undefined;
}

/** Where the next hand goes: at the server's `place`, or behind the hands that wait. */
export function nextPlace(pad, place) {
  const last = handsAhead(pad).at(-1)?.fields;
  if (!last || Number(last.nth) < Number(place.nth)) {
    return place;
  }
  return { ...place, number: plus(last.number, 1), nth: plus(last.nth, 1), play: "", follows: last.id };
}

/** Open a sheet: the half-entered one for this very hand, or else a new one. `chosen` holds for either. */
export function begin(pad, known, { focus, ...chosen } = {}) {
  const fields = { way: "count", ...known, ...chosen };
  const canGoOn = (draft) => draft.state === "typing" || (isQueued(draft) && !draft.finished);
  let draft = pad.drafts.find((each) => canGoOn(each) && target(each.fields) === target(fields));
  if (draft) {
    open(pad, draft.id);
    goOn(pad, fields, chosen);
  } else {
    draft = { id: newId(), state: "empty", fields, opening: { ...fields } };
    pad.drafts.push(draft);
    open(pad, draft.id);
  }
  draft.cursor = focus ? { name: focus, replacing: true } : undefined;
}

function goOn(pad, { way, play, solo }, chosen) {
  const { fields } = openDraft(pad);
  const changes = { way, thrown_in: "", ...chosen };
  // An alliance that was chosen on the sheet stands, unless the scorepad's has changed since.
  delete changes.solo;
  if (solo !== undefined && play !== fields.play) {
    Object.assign(changes, { solo, play });
  }
  if (changes.closed) {
    changes.closed = columnOf(changes.closed, changes.solo ?? fields.solo);
  }
  edit(pad, changes);
}

export function open(pad, id) {
  if (!draftOf(pad, id)) {
    return;
  }
  if (pad.open !== id) {
    leave(pad);
  }
  pad.open = id;
  delete openDraft(pad).cursor;
}

/** Back to the scorepad. */
export function leave(pad) {
  if (pad.byCards) {
    leaveCards(pad);
  }
  const halfEntered = pad.drafts.filter((draft) => draft.state === "typing");
  const dropped = halfEntered.slice(0, -MOST_HALF_ENTERED);
  if (openDraft(pad)?.state === "empty") {
    dropped.push(openDraft(pad));
  }
  pad.drafts = pad.drafts.filter((draft) => !dropped.includes(draft));
  pad.open = null;
}

/** Select a box of the open draft. */
export function select(pad, cursor) {
  const draft = openDraft(pad);
  const left = draft.cursor?.name;
  if (draft.fields[left]) {
    draft.fields[left] = summed(draft.fields[left]);
  }
  draft.cursor = cursor;
}

/** Change some fields of the open draft. */
export function edit(pad, changes) {
  const draft = openDraft(pad);
  const changed = changedNames(draft, changes);
  if (!changed.length) {
    return;
  }
  if (changed.includes("solo")) {
    moveColumns(draft, changes.solo);
  } else {
    delete draft.fields.was_solo;
  }
  // Cards that are still being counted must come back for this trump, and no earlier one.
  Object.assign(draft.cards?.position ?? {}, changes);
  // "That's right" was said of other numbers.
  Object.assign(draft.fields, changes, { accepted: "" });
  delete draft.refusal;
  delete draft.beforeClear;
  if (isQueued(draft)) {
    draft.state = "held";
  } else if (changed.some((name) => name !== "way")) {
    draft.state = "typing";
  }
}

/** Lay the card keys over the sheet, whose fields are `shown`. Touches with no answer yet still count. */
export function showCards(pad, shown) {
  const draft = openDraft(pad);
  const { position, past = [] } = draft.cards ?? {};
  draft.cards = { position: { ...position, ...shown, done: "" }, past };
  pad.byCards = true;
}

/** Going back is Done too, though the answer may come later. */
export function leaveCards(pad) {
  const { cards, fields } = openDraft(pad) ?? {};
  if (cards?.position && fields.picking) {
    cards.position.done ||= "cards";
  } else if (cards) {
    cards.position = null;
  }
  pad.byCards = false;
}

/** The field `picking` keeps a hand from being stored with cards that its player has not seen counted. */
export function touchCards(pad, cards) {
  const draft = openDraft(pad);
  const isTouched = JSON.stringify(cards.past) !== JSON.stringify(draft.cards.past);
  draft.cards = cards;
  edit(pad, isTouched ? { picking: "1" } : {});
}

/** The server's answer to the position that was `asked`: the sheet's fields that the cards fill. */
export function countCards(pad, { position, asked, filled, isDone }) {
  const draft = openDraft(pad);
  const wipes = asked.done === "numbers" && changedNames(draft, filled).length > 0;
  // Cards that were only looked at stay as they were written.
  if (draft.fields.picking) {
    (wipes ? wipe : edit)(pad, isDone ? { ...filled, picking: "" } : filled);
  }
  draft.cards.position = isDone ? null : position;
  pad.byCards &&= !isDone;
}

/** An edit that wipes something out, and so sets a copy aside. */
function wipe(pad, changes) {
  const draft = openDraft(pad);
  const copy = { ...JSON.parse(JSON.stringify(draft)), id: newId() };
  // The Done that wiped the cards must not do so again when the copy comes back.
  if (copy.cards?.position?.done === "numbers") {
    copy.cards.position.done = "cards";
  }
  markCleared(copy, "typing", false);
  pad.drafts.push(copy);
  edit(pad, changes);
  draft.beforeClear = copy.id;
}

/** The open draft as it was before its first edit. */
export function clear(pad) {
  const draft = openDraft(pad);
  if (draft.state === "empty") {
    return;
  }
  const { id, number, nth, play, way } = draft.fields;
  wipe(pad, {});
  draft.fields = { ...draft.opening, id, number, nth, play, way };
  draft.state = isQueued(draft) ? "held" : "empty";
  delete draft.cursor;
  delete draft.cards;
  delete draft.refusal;
}

export function undoWipe(pad) {
  const draft = openDraft(pad);
  const copy = draftOf(pad, draft.beforeClear);
  if (copy) {
    Object.assign(draft, { fields: copy.fields, cards: copy.cards, cursor: undefined });
    draft.state = isQueued(draft) ? "held" : "typing";
    remove(pad, copy);
  }
  delete draft.beforeClear;
}

/** Put the open draft in the queue. `shown` is its sheet's fields, and `changes` those of the key. */
export function save(pad, { shown, changes, finished, scores }) {
  const draft = openDraft(pad);
  // A draft that was in the queue may be stored already, and only its id can tell.
  if (!isQueued(draft)) {
    draft.fields.id = newId();
    remove(pad, draft);
    pad.drafts.push(draft);
  }
  const places = Number(changes.nth ?? draft.fields.nth) - Number(draft.fields.nth);
  moveThoseBehind(pad, draft, places);
  const { id } = Object.assign(draft.fields, changes);
  const mine = pad.saved.find((each) => each !== id) ?? "";
  if (!draft.fields.hand) {
    pad.saved = [id, mine];
  }
  const savedAt = draft.finished && isQueued(draft) ? draft.savedAt : Date.now();
  const submission = { ...shown, ...changes, id, mine };
  Object.assign(draft, { state: "waiting", finished, scores, savedAt, submission });
  delete draft.refusal;
  pad.drafts = pad.drafts.filter((each) => each.state !== "cleared");
  leave(pad);
}

export function markSent(pad, id) {
  draftOf(pad, id).isSent = true;
}

/** The server has it. */
export function confirm(pad, id, submission) {
  const draft = draftOf(pad, id);
  if (isStill(draft, submission)) {
    remove(pad, draft);
  }
}

export function refuse(pad, id, submission, refusal) {
  const draft = draftOf(pad, id);
  if (isStill(draft, submission)) {
    Object.assign(draft, { state: "held", refusal, cursor: undefined, isSent: false });
  }
}

export const hasClashed = (draft) => Boolean(draft.refusal?.includes("data-clash"));

/** The match has changed, and with it the ways out of a clash. */
export function retryClashes(pad) {
  for (const draft of queue(pad).filter((each) => hasClashed(each) && each.id !== pad.open)) {
    Object.assign(draft, { state: "waiting", refusal: undefined });
  }
}

/** The open draft and the hands that wait behind it, which go together when it moves to another match. */
export function openAndBehind(pad) {
  const behind = pad.drafts.slice(pad.drafts.indexOf(openDraft(pad)) + 1);
  return [openDraft(pad), ...behind.filter((draft) => isQueued(draft) && isNewHand(draft))];
}

/** Take in drafts from another match. With other sides their columns have new names, and need a look. */
export function takeIn(pad, moved, changes, hasSameSides) {
  const [first] = moved;
  pad.drafts.push(...moved);
  moveThoseBehind(pad, first, Number(changes.nth) - Number(first.fields.nth));
  Object.assign(first.fields, changes);
  Object.assign(first.submission, changes);
  for (const draft of moved) {
    const isReady = hasSameSides && (draft === first || draft.state === "waiting");
    Object.assign(draft, { state: isReady ? "waiting" : "held", refusal: undefined });
  }
  if (!hasSameSides) {
    open(pad, first.id);
  }
}

/** Take in the hands of a match that is gone. Where they belong is for their player to say. */
export function shelter(pad, moved) {
  pad.drafts.push(...moved.map((draft) => ({ ...draft, state: "held", refusal: undefined })));
}

export function giveUp(pad, moved) {
  leave(pad);
  pad.drafts = pad.drafts.filter(({ id }) => !moved.some((draft) => draft.id === id));
}

/** A hand that came back while its player waited has never been stored, and is only half entered. */
export function takeBack(pad, id) {
  if (queue(pad).at(-1)?.id === id) {
    draftOf(pad, id).state = "typing";
  }
}

/** `isTaken` says that the server has a hand in its place, so those behind it stay where they are. */
export function throwAway(pad, id, isTaken = false) {
  const draft = draftOf(pad, id);
  if (!draft || draft.state === "cleared") {
    return;
  }
  const leavesPlace = !isTaken && handsAhead(pad).includes(draft);
  moveThoseBehind(pad, draft, leavesPlace ? -1 : 0);
  markCleared(draft, draft.state, leavesPlace);
  if (pad.open === id) {
    leave(pad);
  }
}

export function bringBack(pad, id) {
  const draft = draftOf(pad, id);
  if (draft?.state === "cleared") {
    draft.state = draft.cleared.state;
    moveThoseBehind(pad, draft, draft.cleared.left ? 1 : 0);
    delete draft.cleared;
  }
}

function changedNames({ fields }, changes) {
  return Object.keys(changes).filter((name) => changes[name] !== (fields[name] ?? ""));
}

function moveColumns(draft, solo) {
  const moved = (fields) => fields && withSolo(fields, solo);
  draft.fields = moved(draft.fields);
  draft.cards &&= { position: moved(draft.cards.position), past: draft.cards.past.map(moved) };
  delete draft.cursor;
}

function isQueued({ state }) {
  return state === "waiting" || state === "held";
}

function isNewHand(draft) {
  return kindOf(draft) === "hand";
}

function isStill(draft, submission) {
  return draft?.state === "waiting" && JSON.stringify(draft.submission) === JSON.stringify(submission);
}

/** Whether a half-entered hand was for another place than the one that the next hand has. */
export function isFromEarlier(pad, draft, place) {
  const isHalfEntered = draft.state === "typing" && isNewHand(draft);
  return isHalfEntered && target(draft.fields) !== target(nextPlace(pad, place));
}

/** What a sheet with these fields is for. */
function target(fields) {
  if (fields.hand) {
    return `hand ${fields.hand} at version ${fields.seen}`;
  }
  return fields.way === "penalty" ? "penalty" : `hand ${fields.nth} after ${fields.follows}`;
}

function moveThoseBehind(pad, draft, places) {
  const isBehind = (each) => isNewHand(each) && Number(each.fields.nth) >= Number(draft.fields.nth);
  const behind = places && isNewHand(draft) ? pad.drafts.slice(pad.drafts.indexOf(draft) + 1) : [];
  for (const { fields, submission } of behind.filter(isBehind)) {
    const place = { number: plus(fields.number, places), nth: plus(fields.nth, places) };
    Object.assign(fields, place);
    Object.assign(submission ?? {}, place);
  }
}

function markCleared(draft, state, left) {
  Object.assign(draft, { state: "cleared", cleared: { state, at: Date.now(), left } });
}

function remove(pad, draft) {
  pad.drafts = pad.drafts.filter((each) => each !== draft);
}

function plus(text, more) {
  return String(Number(text) + more);
}

function newId() {
  const parts = [...crypto.getRandomValues(new Uint32Array(3))];
  return parts.map((part) => part.toString(16)).join("-");
}
