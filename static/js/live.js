// Keeps the page in step with the server, and says when it can't.
const POLL_EVERY = 1000;
const READ_PATIENCE = 4000;
const WRITE_PATIENCE = 10000;

/** @typedef {{status: number, html: string, version: number}} Answer A refusal to answer has version 0. */

const link = document.getElementById("link");

export const scorepad = () => document.getElementById("pad");
export const matchUrl = () => scorepad().dataset.url;
export const isReachable = () => !document.body.classList.contains("unreachable");
export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

/** Show a line on the state of the link, or none. */
export function say(text) {
  if (link.textContent !== text) {
    link.textContent = text;
  }
}

/** @returns {Promise<?Answer>} Null if none came. A proxy's error page or a hotspot's login is none. */
export async function ask(path, options = {}) {
  const forms = document.getElementById("blanks")?.dataset.stamp ?? "";
  const headers = { "HX-Request": "true", "Companion-Forms": forms };
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), options.body ? WRITE_PATIENCE : READ_PATIENCE);
  let answer = null;
  try {
    const response = await fetch(`${matchUrl()}/${path}`, { ...options, headers, signal: giveUp.signal });
    const version = response.headers.get("Companion-Version");
    if (version || response.headers.has("HX-Retarget")) {
      answer = { status: response.status, html: await response.text(), version: Number(version) };
    }
  } catch {
    // The link is down, which is shown below.
  }
  showLink(Boolean(answer));
  return answer;
}

function showLink(isUp) {
  if (isUp && !isReachable()) {
    document.getElementById("notice").replaceChildren();
  }
  document.body.classList.toggle("unreachable", !isUp);
  if (!isUp) {
    say(link.dataset.lost);
  }
}

/** Show the scorepad that an answer holds, unless a later one has overtaken it. */
export function showScorepad({ status, html, version }) {
  if (status === 200 && html && version >= Number(scorepad().dataset.version)) {
    window.htmx.swap(scorepad(), html, { swapStyle: "outerHTML" });
  }
}

/** `isBusy` holds back the move to a rematch. `onAnswer` may return words of its own to show. */
export function watch({ isBusy = () => false, onAnswer = () => "" } = {}) {
  const knownRematch = scorepad().dataset.rematch;
  let timer;
  let isAsking = false;

  async function poll() {
    clearTimeout(timer);
    if (document.hidden || isAsking) {
      return;
    }
    isAsking = true;
    const { version, view = "" } = scorepad().dataset;
    const answer = await ask(`news?version=${version}&view=${view}`);
    isAsking = false;
    if (answer) {
      showScorepad(answer);
      say(answer.status === 200 ? onAnswer() : parsed(answer.html).body.textContent);
    }
    const { rematch } = scorepad().dataset;
    if (rematch && rematch !== knownRematch && !isBusy()) {
      location.assign(rematch);
    } else {
      timer = setTimeout(poll, answer?.status >= 400 ? 10 * POLL_EVERY : POLL_EVERY);
    }
  }

  timer = setTimeout(poll, POLL_EVERY);
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
  addEventListener("pageshow", ({ persisted }) => persisted && poll());
  // A video may only play after a touch; a Wake Lock needs none.
  const stayAwake = () => import("./awake.js").catch(() => {});
  if (navigator.wakeLock) {
    stayAwake();
  } else {
    addEventListener("click", stayAwake, { once: true });
  }
}
