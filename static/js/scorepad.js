// The scorepad, the sheet and the card keys take turns on one page, as the drafts say.
// That way no step between them needs the network.
import { onBack, setDepth } from "./back.js";
import { drawDraftList, listenToDraftList } from "./draft-list.js";
import * as drafts from "./drafts.js";
import { followTheTable, goTo } from "./follow.js";
import { drawCards } from "./hand-cards.js";
import { act, askForScorepad, isReachable, say, scorepad, thisMatch, watch } from "./live.js";
import { showChanges } from "./motion.js";
import { send } from "./outbox.js";
import { fieldsOf, knownScores } from "./preview.js";
import { request } from "./server.js";
import { listenToSheet } from "./sheet-keys.js";
import { drawSheet, form, isFinished, removeSheet, slot, summary } from "./sheet.js";
import { change, load, onChange, update } from "./storage.js";
import { drawUnsentTotals } from "./unsent-totals.js";

const SAVE_PATIENCE = 2500;
const screen = document.getElementById("scorepad");
const notice = document.getElementById("notice");
const mayScore = document.querySelector("#blanks template") !== null;

const current = () => load(thisMatch());
/** Where the next hand goes. A match that is over has no such place. */
const serversPlace = () => JSON.parse(document.querySelector("[data-place]")?.dataset.place ?? "{}");
const apply = (event) => change(thisMatch(), event);

/** True while the sheet stays on screen, locked, for the answer to its Save. */
let isSaving = false;
/** What the server said when it could not take a waiting hand. */
let trouble = "";
/** The address of the table's current match, as of the last news. */
let tablesMatch = scorepad().dataset.current;

function draw() {
  if (isSaving) {
    return;
  }
  const pad = current();
  const draft = mayScore ? drafts.openDraft(pad) : undefined;
  if (draft) {
    screen.toggleAttribute("hidden", true);
    drawSheet(draft);
  } else {
    drawScorepad(pad);
  }
  drawCards(pad, draft);
  setDepth(draft ? 1 + Number(Boolean(pad.byCards)) : 0);
}

function drawScorepad(pad) {
  scorepad().classList.toggle("ahead", drafts.handsAhead(pad).length > 0);
  // The totals first: their note takes room from the list, which scrolls to a hand that needs a look.
  drawUnsentTotals(pad, serversPlace());
  drawDraftList(document.getElementById("waiting"), pad, serversPlace());
  if (screen.hidden) {
    removeSheet();
    screen.hidden = false;
    document.getElementById("actions").focus({ preventScroll: true });
  }
  showChanges();
}

/** One of the scorepad's keys for a new hand. */
function start(key) {
  const given = Object.fromEntries(new URL(key.href).searchParams);
  const names = key.dataset.start.split(" ").filter(Boolean);
  const chosen = Object.fromEntries(names.map((name) => [name, given[name]]));
  const { dealers } = key.dataset;
  apply((pad) => {
    const place = drafts.nextPlace(pad, serversPlace());
    if (dealers) {
      chosen.seat = dealers[(place.nth - serversPlace().nth) % dealers.length];
    }
    drafts.begin(pad, { ...given, ...place }, chosen);
    pad.title = scorepad().dataset.title;
  });
}

/** Applies an event that takes the open draft off the screen, which is when it needs its summary. */
function close(event) {
  const words = summary();
  apply((pad) => {
    if (drafts.openDraft(pad)) {
      drafts.openDraft(pad).summary = words;
      pad.title = scorepad().dataset.title;
      event(pad);
    }
  });
}

async function save(changes) {
  const id = current().open;
  const sheet = { shown: fieldsOf(form()), changes, finished: isFinished(), scores: knownScores(form()) };
  // What is typed now would not be in the hand that is on its way.
  isSaving = true;
  form().inert = true;
  close((pad) => drafts.save(pad, sheet));
  if (isReachable()) {
    await Promise.race([sendWaiting(), new Promise((resolve) => setTimeout(resolve, SAVE_PATIENCE))]);
  }
  isSaving = false;
  removeSheet();
  apply((pad) => {
    const draft = drafts.draftOf(pad, id);
    if (draft?.refusal) {
      drafts.open(pad, id);
    }
    if (draft?.refusal && !drafts.hasClashed(draft)) {
      drafts.takeBack(pad, id);
    }
  });
}

/** The open hand belongs to another of the table's matches. */
function moveTo(url, changes, hasSameSides) {
  const moved = drafts.openAndBehind(current());
  goWith(moved, url, (pad) => drafts.takeIn(pad, moved, changes, hasSameSides));
}

/** This page's match is gone, so what was entered for it goes along to the table's. */
function leaveGoneMatch(url) {
  const moved = current().drafts.filter(({ state }) => state !== "empty" && state !== "cleared");
  goWith(moved, url, (pad) => drafts.shelter(pad, moved));
}

function goWith(moved, url, arrive) {
  // The screen stays as it is until the next page comes.
  isSaving = true;
  change({ ...thisMatch(), url }, (pad) => {
    pad.title ??= scorepad().dataset.title;
    arrive(pad);
  });
  apply((pad) => drafts.giveUp(pad, moved));
  goTo(url);
}

async function sendWaiting() {
  trouble = await send(thisMatch(), askForScorepad);
  if (isReachable()) {
    say(trouble);
  }
}

function onSubmit(event) {
  const key = event.submitter;
  const changes = Object.fromEntries(new URLSearchParams(key?.value));
  event.preventDefault();
  if (isSaving) {
    return;
  }
  if (key?.matches("[data-switch]")) {
    apply((pad) => drafts.edit(pad, { way: key.dataset.switch }));
  } else if (key?.matches("[data-cards-key]")) {
    apply((pad) => drafts.showCards(pad, fieldsOf(form())));
  } else if (key?.matches("[data-moves-to]")) {
    moveTo(key.dataset.movesTo, changes, key.matches("[data-same-sides]"));
  } else {
    save(changes);
  }
}

/** A key such as Undo. Until its answer comes, all of its kind wait. */
async function onAction(event) {
  event.preventDefault();
  if (!screen.matches(".acting")) {
    screen.classList.add("acting");
    const nextPage = await act(event.target, event.submitter);
    screen.classList.remove("acting");
    // A hand that waits is first offered the rematch, when the news of that comes.
    if (nextPage && !drafts.queue(current()).length) {
      goTo(nextPage);
    }
  }
}

function onClick(event) {
  if (!event.target.closest(".chooser")) {
    document.querySelector(".chooser[open]")?.removeAttribute("open");
  }
  const link = event.target.closest("a");
  if (!link) {
    return;
  }
  if (link.matches("[data-start]")) {
    start(link);
  } else if (link.matches("[data-discard]")) {
    close((pad) => drafts.throwAway(pad, pad.open, link.dataset.discard === "saved"));
  } else if (link.matches(".entry .back")) {
    close(drafts.leave);
  } else if (isReachable()) {
    return;
  } else {
    notice.textContent = notice.dataset.unreachable;
  }
  event.preventDefault();
}

/** A correction or a penalty comes as a page. From here on the phone keeps it, and a reload finds that. */
function adoptServersSheet() {
  const fields = fieldsOf(form());
  const { follows } = serversPlace();
  history.replaceState(null, "", thisMatch().url);
  apply((pad) => drafts.begin(pad, { follows, ...fields }, { number: fields.number }));
}

function onNews() {
  retryClashes(scorepad().dataset.current !== tablesMatch);
  tablesMatch = scorepad().dataset.current;
}

/** The ways out of a clash follow the match. Those on screen change only with good cause. */
function retryClashes(alsoOnScreen) {
  const open = drafts.openDraft(current());
  update(thisMatch(), drafts.retryClashes);
  if (alsoOnScreen && open && drafts.hasClashed(open) && !isSaving && mayScore) {
    save({});
  }
}

function follow() {
  const pad = current();
  followTheTable(isSaving || Boolean(pad.open) || drafts.queue(pad).length > 0);
}

listenToSheet();
listenToDraftList(screen, thisMatch());
slot.addEventListener("submit", onSubmit);
document.addEventListener("click", onClick);
screen.addEventListener("submit", onAction);
addEventListener("news", onNews);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) {
    isSaving = false;
    draw();
  }
});
onChange(draw);

if (form()) {
  adoptServersSheet();
}
retryClashes(true);
onBack((depth) => (depth ? apply(drafts.leaveCards) : close(drafts.leave)));
sendWaiting();
follow();
watch(({ redirect }) => {
  if (redirect) {
    leaveGoneMatch(redirect);
    return "";
  }
  sendWaiting();
  draw();
  follow();
  return drafts.queue(current()).length ? trouble : "";
});
// In a long history a record takes a while to confirm, and the scorepad doesn't wait for that.
customElements.define(
  "new-records",
  class extends HTMLElement {
    async connectedCallback() {
      const answer = await request(thisMatch(), "new-records");
      this.innerHTML = answer?.status === 200 ? answer.html : "";
    }
  },
);
if (navigator.serviceWorker) {
  import("./offline.js").catch(() => {});
}
