// Keeps the page in step with the server, and says when it can't.
const EVERY = 1000;
const link = document.getElementById("link");

export const pad = () => document.getElementById("pad");
export const isReachable = () => !document.body.classList.contains("unreachable");

export function say(text) {
  if (link.textContent !== text) link.textContent = text;
}

export const textOf = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;

// The server's answer, or null if none came. An answer that holds the scorepad is shown.
export async function ask(path, options = {}) {
  const headers = { "HX-Request": "true", "Companion-Forms": document.getElementById("blanks")?.dataset.stamp ?? "" };
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), options.body ? 10000 : 4000);
  let answer = null;
  try {
    const response = await fetch(`${pad().dataset.url}/${path}`, { ...options, headers, signal: giveUp.signal });
    const [status, html, version] = [response.status, await response.text(), response.headers.get("Companion-Version")];
    // A proxy's error page or a hotspot's login is no answer.
    if (version || response.headers.has("HX-Retarget")) answer = { status, html, version: Number(version) };
  } catch {}
  if (answer && !isReachable()) document.getElementById("notice").replaceChildren();
  document.body.classList.toggle("unreachable", !answer);
  if (!answer) say(link.dataset.lost);
  else if (answer.status === 200 && answer.html && answer.version >= pad().dataset.version) {
    htmx.swap(pad(), answer.html, { swapStyle: "outerHTML" });
  }
  return answer;
}

// `isBusy` holds back the move to a rematch. `onAnswer` may return words of its own to show.
export function watch(isBusy = () => false, onAnswer = () => {}) {
  const knownRematch = pad().dataset.rematch;
  let timer, asking;
  async function poll() {
    clearTimeout(timer);
    if (document.hidden || asking) return;
    asking = true;
    const { version, view = "" } = pad().dataset;
    const answer = await ask(`news?version=${version}&view=${view}`);
    asking = false;
    if (answer) say(answer.status === 200 ? onAnswer() ?? "" : textOf(answer.html));
    const { rematch } = pad().dataset;
    if (rematch && rematch !== knownRematch && !isBusy()) location.assign(rematch);
    else timer = setTimeout(poll, answer?.status >= 400 ? 10 * EVERY : EVERY);
  }
  timer = setTimeout(poll, EVERY);
  document.addEventListener("visibilitychange", poll);
  for (const event of ["online", "pageshow"]) addEventListener(event, (seen) => seen.persisted !== false && poll());
  // A video may only play after a touch; a Wake Lock needs none.
  const stayAwake = () => import("./awake.js").catch(() => {});
  if (navigator.wakeLock) stayAwake();
  else addEventListener("click", stayAwake, { once: true });
}
