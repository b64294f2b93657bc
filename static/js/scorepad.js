// The scorepad, the sheet and the card keys take turns on one page, as the drafts say.
// That way no step between them needs the network.
import { onBack, setDepth } from "./back.js";
import { drawDraftList, listenToDraftList } from "./draft-list.js";
import * as drafts from "./drafts.js";
import { drawCards } from "./hand-cards.js";
import { isReachable, matchUrl, say, scorepad, watch } from "./live.js";
import { send } from "./outbox.js";
import { fieldsOf } from "./preview.js";
import { listenToSheet } from "./sheet-keys.js";
import { drawSheet, form, isFinished, removeSheet, slot, summary } from "./sheet.js";
import { change, load, onChange } from "./storage.js";

const SAVE_PATIENCE = 2500;
const screen = document.getElementById("scorepad");
const notice = document.getElementById("notice");
const mayScore = document.querySelector("#blanks template") !== null;

const current = () => load(matchUrl());
/** Where the next hand goes. A match that is over has no such place. */
const serversPlace = () => JSON.parse(document.querySelector("[data-place]")?.dataset.place ?? "{}");
const apply = (event) => change(matchUrl(), event);

/** True while the sheet stays on screen, locked, for the answer to its Save. */
let isSaving = false;
/** What the server said when it could not take a waiting hand. */
let trouble = "";

function draw() {
  if (isSaving) {
    return;
  }
  const pad = current();
  const draft = mayScore ? drafts.openDraft(pad) : undefined;
  if (draft) {
    screen.hidden = true;
    drawSheet(draft);
  } else {
    drawScorepad(pad);
  }
  drawCards(pad, draft);
  setDepth(draft ? 1 + Number(Boolean(pad.byCards)) : 0);
}

function drawScorepad(pad) {
  scorepad().classList.toggle("ahead", drafts.handsAhead(pad).length > 0);
  drawDraftList(pad, serversPlace());
  if (screen.hidden) {
    removeSheet();
    screen.hidden = false;
    document.getElementById("actions").focus({ preventScroll: true });
  }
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
  });
}

/** Applies an event that takes the open draft off the screen, which is when it needs its summary. */
function close(event) {
  const words = summary();
  apply((pad) => {
    if (drafts.openDraft(pad)) {
      drafts.openDraft(pad).summary = words;
      event(pad);
    }
  });
}

async function save(changes) {
  const id = current().open;
  const sheet = { shown: fieldsOf(form()), changes, finished: isFinished() };
  // What is typed now would not be in the hand that is on its way.
  isSaving = true;
  form().inert = true;
  close((pad) => drafts.save(pad, sheet));
  const sent = sendWaiting();
  if (isReachable()) {
    await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, SAVE_PATIENCE))]);
  }
  isSaving = false;
  removeSheet();
  apply((pad) => {
    const refusal = drafts.draftOf(pad, id)?.refusal;
    if (refusal) {
      drafts.open(pad, id);
    }
    if (refusal && !refusal.includes("data-clash")) {
      drafts.takeBack(pad, id);
    }
  });
}

async function sendWaiting() {
  trouble = await send();
  if (isReachable()) {
    say(trouble);
  }
}

function onSubmit(event) {
  const key = event.submitter;
  event.preventDefault();
  if (isSaving) {
    return;
  }
  if (key?.matches("[data-switch]")) {
    apply((pad) => drafts.edit(pad, { way: key.dataset.switch }));
  } else if (key?.matches("[data-cards-key]")) {
    apply((pad) => drafts.showCards(pad, fieldsOf(form())));
  } else {
    save(Object.fromEntries(new URLSearchParams(key?.value)));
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
  history.replaceState(null, "", matchUrl());
  apply((pad) => drafts.begin(pad, { follows, ...fields }, { number: fields.number }));
}

listenToSheet();
listenToDraftList();
slot.addEventListener("submit", onSubmit);
document.addEventListener("click", onClick);
document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "pad" && draw());
addEventListener("pageshow", ({ persisted }) => persisted && draw());
onBack((depth) => (depth ? apply(drafts.leaveCards) : close(drafts.leave)));
onChange(draw);

if (form()) {
  adoptServersSheet();
} else {
  draw();
}
sendWaiting();
watch({
  isBusy: () => isSaving || Boolean(current().open) || drafts.queue(current()).length > 0,
  onAnswer() {
    sendWaiting();
    draw();
    return drafts.queue(current()).length ? trouble : "";
  },
});
if (navigator.serviceWorker) {
  import("./offline.js").catch(() => {});
}
