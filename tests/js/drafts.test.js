import assert from "node:assert/strict";
import { test } from "node:test";

import { withSolo } from "../../static/js/alliance.js";
import * as drafts from "../../static/js/drafts.js";

const FIRST = { number: "1", nth: "1", play: "", follows: "" };
const states = (pad) => pad.drafts.map(({ state }) => state);
const places = (pad) => drafts.queue(pad).map(({ submission }) => `${submission.score} as ${submission.nth}`);

function halfEnter(pad, fields, place = FIRST) {
  drafts.begin(pad, drafts.nextPlace(pad, place));
  drafts.edit(pad, fields);
  return drafts.openDraft(pad);
}

function save(pad, changes = {}) {
  const draft = drafts.openDraft(pad);
  drafts.save(pad, { shown: { ...draft.fields }, changes, finished: true });
  return draft;
}

function queued(...scores) {
  const pad = drafts.emptyPad();
  for (const score of scores) {
    halfEnter(pad, { score });
    save(pad);
  }
  return pad;
}

test("a sheet that was only looked at leaves nothing", () => {
  const pad = drafts.emptyPad();
  drafts.begin(pad, FIRST, { closed: "1" });
  drafts.edit(pad, { way: "written" });
  drafts.leave(pad);
  assert.deepEqual(pad.drafts, []);
});

test("a half-entered hand is taken up for its own place, and kept apart from any other", () => {
  const pad = drafts.emptyPad();
  halfEnter(pad, { score: "5" }, { ...FIRST, follows: "a" });
  drafts.leave(pad);
  drafts.begin(pad, { ...FIRST, follows: "b" });
  assert.equal(drafts.openDraft(pad).fields.score, undefined);
  drafts.begin(pad, { ...FIRST, follows: "a", score: "1" }, { closed: "1" });
  assert.deepEqual([drafts.openDraft(pad).fields.score, drafts.openDraft(pad).fields.closed], ["5", "1"]);
});

test("a waiting hand is not sent while it is open, nor those behind one that was changed", () => {
  const pad = queued("5", "10");
  const [first] = pad.drafts;
  drafts.open(pad, first.id);
  assert.equal(drafts.nextToSend(pad), undefined);
  drafts.leave(pad);
  assert.equal(drafts.nextToSend(pad), first);
  drafts.open(pad, first.id);
  drafts.edit(pad, { score: "15" });
  drafts.leave(pad);
  assert.equal(drafts.nextToSend(pad), undefined);
});

test("a hand that is saved again keeps its id and its place, and a late answer doesn't count for it", () => {
  const pad = queued("5", "10");
  const { id, submission } = pad.drafts[0];
  drafts.open(pad, id);
  drafts.edit(pad, { score: "15" });
  assert.equal(save(pad).submission.id, submission.id);
  drafts.confirm(pad, id, submission);
  assert.deepEqual(places(pad), ["15 as 1", "10 as 2"]);
});

test("waiting hands move down when one is thrown away, and up when it comes back", () => {
  const pad = queued("5", "10", "15");
  const { id } = pad.drafts[1];
  drafts.throwAway(pad, id);
  assert.deepEqual(places(pad), ["5 as 1", "15 as 2"]);
  drafts.bringBack(pad, id);
  assert.deepEqual(places(pad), ["5 as 1", "10 as 2", "15 as 3"]);
});

test("waiting hands move up together, and stay where a saved hand takes the place", () => {
  const pad = queued("5", "10");
  drafts.open(pad, pad.drafts[0].id);
  save(pad, { nth: "2" });
  assert.deepEqual(places(pad), ["5 as 2", "10 as 3"]);
  drafts.throwAway(pad, pad.drafts[0].id, true);
  assert.deepEqual(places(pad), ["10 as 3"]);
});

test("Clear can be undone at once, and brought back after more typing", () => {
  const pad = drafts.emptyPad();
  const draft = halfEnter(pad, { score: "5" });
  drafts.clear(pad);
  assert.equal(draft.fields.score, undefined);
  drafts.undoWipe(pad);
  assert.deepEqual([draft.fields.score, states(pad)], ["5", ["typing"]]);
  drafts.clear(pad);
  drafts.edit(pad, { score: "10" });
  drafts.bringBack(pad, pad.drafts[1].id);
  assert.deepEqual(pad.drafts.map(({ fields }) => fields.score), ["10", "5"]);
});

test("a yes to a question holds only for the numbers that it was given for", () => {
  const pad = drafts.emptyPad();
  const draft = halfEnter(pad, { score: "9000" });
  save(pad, { accepted: "beyond_the_cards" });
  drafts.open(pad, draft.id);
  drafts.edit(pad, { score: "90000" });
  assert.equal(draft.fields.accepted, "");
});

test("numbers stay with the lone player and the allies through every change of who is alone", () => {
  for (const from of "012") {
    for (const to of "012") {
      const allies = (solo) => (solo === "0" ? "1" : "0");
      const typed = { [`sides.${from}.table`]: "200", [`penalty.${allies(from)}`]: "50" };
      const moved = withSolo({ ...typed, solo: from, closed: allies(from) }, to);
      const expected = { [`sides.${to}.table`]: "200", [`penalty.${allies(to)}`]: "50" };
      assert.deepEqual(moved, { ...expected, solo: to, was_solo: "", closed: allies(to) });
      const byNobody = withSolo(withSolo({ ...typed, solo: from, closed: allies(from) }, ""), to);
      assert.deepEqual(byNobody, moved);
    }
  }
});

test("allies take the numbers of the one who has some, and the other's are kept", () => {
  assert.equal(withSolo({ "written.2": "305" }, "1")["written.0"], "305");
  const three = { "written.0": "1", "written.1": "2", "written.2": "3" };
  assert.deepEqual(withSolo(withSolo(three, "1"), ""), { ...three, solo: "", was_solo: "1", closed: "" });
});

test("a hand that moves to the rematch takes those behind it along", () => {
  const pad = queued("5", "10", "15");
  drafts.open(pad, pad.drafts[1].id);
  const moved = drafts.openAndBehind(pad);
  const rematch = drafts.emptyPad();
  drafts.takeIn(rematch, moved, { nth: "1" }, true);
  drafts.giveUp(pad, moved);
  assert.deepEqual([places(pad), places(rematch)], [["5 as 1"], ["10 as 1", "15 as 2"]]);
});
