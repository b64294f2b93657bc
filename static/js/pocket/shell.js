// The page that outlives the app's own. It installs the release, owns Python and passes requests on to it.
import { hideApp, showApp } from "./frame.js";
import { hasRelease } from "./install.js";
import { noteDrafts, restoreLostWrites } from "./journal.js";
import { answerFromCopy } from "./last-scorepad.js";

const { say, isSupported } = window.cover;
const root = new URL(".", location).href;
/** Lies over the last scorepad, whose links have to wait for Python. */
const starting = document.getElementById("starting");

/** @type {?Worker} */
let python = null;
let isOwner = false;
let releaseLock = () => {};
let tellReady;
const ready = new Promise((resolve) => {
  tellReady = resolve;
});

async function start() {
  if (!(await hasRelease())) {
    return;
  }
  starting.textContent = document.querySelector("#cover > :not([hidden]) > [data-says=starting]").textContent;
  await restoreLostWrites();
  // The newest tab takes over unasked, since a phone freezes the others. store.js refuses a late write.
  navigator.locks.request(root, { steal: true }, runApp).catch(() => stop("elsewhere"));
}

function runApp() {
  isOwner = true;
  addEventListener("storage", noteDrafts);
  navigator.serviceWorker.addEventListener("message", passOn);
  navigator.serviceWorker.startMessages();
  showApp(startPython);
  // Without this, a browser that is short of room may erase the matches unasked.
  navigator.storage?.persist?.().catch(() => {});
  return new Promise((resolve) => {
    releaseLock = resolve;
  });
}

/** Not before it is needed, or the last scorepad is shown: its start takes all the processor's time. */
function startPython() {
  if (isOwner && !python) {
    python = new Worker(new URL("python.js", import.meta.url), { type: "module" });
    python.addEventListener("message", onNews);
    python.addEventListener("error", ({ message }) => stop("too-old", message));
  }
}

/** For outbox.js. */
window.pythonIsReady = () => {
  startPython();
  return ready;
};

function onNews({ data: { isReady, cause, detail } }) {
  if (isReady) {
    starting.hidden = true;
    tellReady();
  } else {
    stop(cause, detail);
  }
}

function passOn({ data: { request, version }, ports: [port] }) {
  if (!request || !isOwner) {
    return;
  }
  const copy = answerFromCopy(request, version);
  if (copy) {
    port.postMessage(copy);
  } else {
    if (!python && !document.getElementById("cover").hidden) {
      say("starting");
    }
    startPython();
    python.postMessage(request, [port, request.body]);
  }
}

function stop(cause, detail) {
  python?.terminate();
  isOwner = false;
  removeEventListener("storage", noteDrafts);
  releaseLock();
  hideApp();
  say(cause, detail);
}

document.getElementById("cover").addEventListener("click", ({ target }) => {
  if (target.matches("button")) {
    location.reload();
  }
});
// Chrome's own offer, which page.js makes from a key.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.installOffer = event;
});
if (isSupported) {
  start().catch((error) => stop(error.name === "SecurityError" ? "no-storage" : "failed", error.message));
}
