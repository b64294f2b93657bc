// On every page: a request that fails says so, a key vibrates, a double tap acts once,
// and waiting hands are sent.
const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };
const TICK_MILLISECONDS = 8;
const notice = document.getElementById("notice");

/** @type {?{x: number, y: number, at: number, key?: Element}} The last tap that acted, here or a page ago. */
let lastTap = readLastTap();

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Companion-Group"] = document.querySelector("meta[name=companion-group]")?.content ?? "";
});
// A proxy's error page or a hotspot's login is no answer, and must not be swapped in.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (!event.detail.xhr.getResponseHeader("Companion")) {
    event.preventDefault();
    sayNoAnswer(event);
  }
});
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, sayNoAnswer);
}
document.addEventListener("click", () => notice.replaceChildren(), true);
// Safari shows a key as pressed only where something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });

// A field takes the focus, and a menu opens, before the click.
addEventListener("mousedown", (event) => isEcho(event) && event.preventDefault(), true);
addEventListener("click", onClick, true);
addEventListener("pagehide", keepLastTap);

// The pocket edition's Python has the zone already, and a phone is slow to look it up.
if (!document.querySelector("meta[name=companion-pocket]")) {
  tellZone();
}
if (holdsHands()) {
  import("./unsent.js").catch(() => {});
}

/** The server then knows which day it is at the table. */
function tellZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const root = new URL("../../..", import.meta.url).pathname;
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `companion_zone=${zone}; path=${root}; max-age=31536000; samesite=lax${secure}`;
}

/** A write may have been done though its answer was lost. */
function sayNoAnswer({ detail }) {
  notice.textContent = notice.dataset[detail.requestConfig.verb === "get" ? "unreachable" : "unanswered"];
}

/** A quick look, which spares most pages the scripts that read drafts. */
function holdsHands() {
  try {
    const kept = Object.entries(localStorage).filter(([key]) => key.endsWith(" drafts"));
    return kept.some(([, text]) => JSON.parse(text).drafts.length);
  } catch {
    return false;
  }
}

function onClick(event) {
  // A label passes its click on to its field, and a keyboard's has no place.
  const last = lastTap?.key;
  const isPassedOn = last !== event.target && last?.closest("label")?.control === event.target;
  if (!event.detail || isPassedOn) {
    return;
  }
  if (isEcho(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { x: event.clientX, y: event.clientY, at: Date.now(), key: keyOf(event) };
    tick(lastTap.key);
  }
}

/** An iPhone has no such thing for a web page. */
function tick(key) {
  if (key.matches("button, .button, .choice input") && !matchMedia("(prefers-reduced-motion)").matches) {
    navigator.vibrate?.(TICK_MILLISECONDS);
  }
}

/** The second half of a double tap. It may only repeat the very key, and only one that is made for that. */
function isEcho(event) {
  if (!lastTap || Math.abs(Date.now() - lastTap.at) >= DOUBLE_TAP.milliseconds) {
    return false;
  }
  const key = keyOf(event);
  const isNear = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < DOUBLE_TAP.pixels;
  if (key === lastTap.key) {
    return key.matches("a, button, summary, [type=checkbox]") && !key.closest("[data-repeats]");
  }
  // The key that was tapped is still there, so the finger has moved on to its neighbour.
  return isNear && !isStillThere(lastTap);
}

function keyOf({ target }) {
  return target.closest("a, button, summary, input, select") ?? target;
}

function isStillThere({ x, y, key }) {
  return Boolean(key?.contains(document.elementFromPoint(x, y)));
}

function keepLastTap() {
  try {
    sessionStorage.setItem("last tap", JSON.stringify(lastTap, ["x", "y", "at"]));
  } catch {
    // Storage may be off.
  }
}

function readLastTap() {
  try {
    return JSON.parse(sessionStorage.getItem("last tap"));
  } catch {
    return null;
  }
}
