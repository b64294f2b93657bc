// Keeps the page in step with the server, and says when it can't.
import "./awake.js";
import { parsed, request } from "./server.js";

const POLL_EVERY = 1000;

const link = document.getElementById("link");
const notice = document.getElementById("notice");
const group = document.querySelector("meta[name=companion-group]").content;

export const scorepad = () => document.getElementById("pad");
export const isReachable = () => !document.body.classList.contains("unreachable");

/** @returns {import("./server.js").Match} */
export const thisMatch = () => ({ url: scorepad().dataset.url, group });

/** Show a line on the state of the link, or none. */
export function say(text) {
  if (link.textContent !== text) {
    link.textContent = text;
  }
}

/** Ask about this page's match, and show whether an answer came. */
export async function ask(path, options = {}) {
  const headers = { "Companion-Forms": document.getElementById("blanks")?.dataset.stamp ?? "" };
  const answer = await request(thisMatch(), path, { ...options, headers });
  // Whether a change was made is still in doubt when the link is back.
  if (answer && !isReachable() && notice.textContent !== notice.dataset.unanswered) {
    notice.replaceChildren();
  }
  document.body.classList.toggle("unreachable", !answer);
  if (!answer) {
    say(link.dataset.lost);
  }
  return answer;
}

/** Ask, and show the scorepad that comes back unless a later answer has overtaken it. */
export async function askForScorepad(path, options) {
  const shown = scorepad();
  const answer = await ask(path, options);
  // With nothing in between, a lower version is the truth: a backup was restored.
  const isLatest = scorepad() === shown || answer?.version >= Number(scorepad().dataset.version);
  if (answer?.status === 200 && answer.html && isLatest) {
    for (const part of [...parsed(answer.html).body.children]) {
      document.getElementById(part.id).replaceWith(part);
    }
    dispatchEvent(new Event("news"));
  }
  return answer;
}

/** Send one of the scorepad's own small forms, such as Undo's. Resolves to any page to go on to. */
export async function act(form, submitter) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) {
    body.set(submitter.name, submitter.value);
  }
  const answer = await askForScorepad(form.action.split("/").at(-1), { method: "POST", body });
  if (!answer) {
    notice.textContent = notice.dataset.unanswered;
  } else if (answer.status !== 200) {
    notice.replaceChildren(...parsed(answer.html).body.children);
  }
  return answer?.redirect;
}

/** Ask for news once a second, or as the page says. `onAnswer` may return words of its own to show. */
export function watch(onAnswer) {
  let timer;
  let isAsking = false;

  async function poll() {
    clearTimeout(timer);
    if (document.hidden || isAsking) {
      return;
    }
    isAsking = true;
    const { version, mark, series = "", view = "", every = POLL_EVERY } = scorepad().dataset;
    const answer = await askForScorepad(`news?${new URLSearchParams({ version, mark, series, view })}`);
    isAsking = false;
    timer = setTimeout(poll, answer?.status >= 400 ? 5 * POLL_EVERY : Number(every));
    if (answer) {
      say(answer.status === 200 ? (onAnswer(answer) ?? "") : parsed(answer.html).body.textContent);
    }
  }

  timer = setTimeout(poll, POLL_EVERY);
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
  addEventListener("pageshow", ({ persisted }) => persisted && poll());
}
