// A copy of the last scorepad, as its page would come now. It opens at once, while Python is still starting.
import { noteWrite } from "./journal.js";

const KEY = `${location.pathname} last scorepad`;
const HEADERS = [
  ["Content-Type", "text/html; charset=utf-8"],
  ["Content-Security-Policy", "default-src 'self' blob: data:"],
];

/** The release that is running. A copy from another would not fit its scripts. */
let running = "";

export const lastScorepadUrl = () => read()?.url;

/** The answer to the first request after a start, if that is for the copy's page. */
export function answerFromCopy({ method, url, headers }, version) {
  const isFirst = !running;
  running = version;
  // The scorepad renews the copy after its own changes. Another page's may leave it wrong.
  if (method !== "GET" && !headers.some(([name]) => name === "companion-forms")) {
    keep(null);
  }
  const copy = isFirst ? read() : null;
  const fits = copy?.url === url && copy.version === version;
  return fits ? { status: 200, headers: HEADERS, body: copy.html } : null;
}

/** For offline.js. */
window.keepScorepad = (url, html) => keep({ url, html, version: running });

function keep(copy) {
  // The old copy is written over, not removed first: the browser may close between the two.
  // One that can't be renewed is out of date, and the next start then waits for Python.
  if (!write(copy)) {
    write(null);
  }
  noteWrite(KEY);
}

function write(value) {
  try {
    localStorage.setItem(KEY, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {?{url: string, html: string, version: string}} */
function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}
