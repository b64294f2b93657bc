// On every page: a request that fails says so.
const notice = document.getElementById("notice");

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target }) => {
    if (!target.closest?.("[data-quiet]")) notice.textContent = notice.dataset.unreachable;
  });
}
document.addEventListener("click", () => notice.replaceChildren(), true);
// Safari shows a key as pressed only where something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });

// The second half of a double tap on Save or Undo must not press what has come to lie under the finger,
// on this page or the next.
const [MILLISECONDS, PIXELS] = [600, 24];
let tap, sent;
try {
  sent = JSON.parse(sessionStorage.sent);
} catch {}

addEventListener("click", (event) => {
  tap = event.detail ? { x: event.clientX, y: event.clientY, at: Date.now(), key: event.target } : null;
  const isEcho = tap && sent && tap.at - sent.at < MILLISECONDS && Math.hypot(tap.x - sent.x, tap.y - sent.y) < PIXELS;
  if (!isEcho) sent = null;
  if (!isEcho || tap.key === sent.key) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
addEventListener("input", () => (sent = null));
addEventListener("submit", ({ target }) => {
  if (target.getAttribute("method") !== "post") return;
  sent = tap;
  try {
    sessionStorage.sent = JSON.stringify(tap, ["x", "y", "at"]);
  } catch {}
}, true);
