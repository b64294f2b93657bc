// What has changed on the scorepad moves: totals count up, and a new hand slides in.
// The page is already true and can be touched; this only draws over it.
import { scorepad } from "./live.js";

const MILLISECONDS = 400;
const SLIDE = { opacity: [0, 1], transform: ["translateY(-60%)", "none"] };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {?{url: string, totals: string[], hands: string[]}} What the player last saw. */
let seen = null;

/** Call whenever the scorepad is in sight and may have changed. */
export function showChanges() {
  const totals = [...scorepad().querySelectorAll(".total")];
  const lines = [...scorepad().querySelectorAll("a.line")];
  const before = seen;
  seen = {
    url: scorepad().dataset.url,
    totals: totals.map((total) => total.textContent),
    hands: lines.map((line) => line.href),
  };
  if (before?.url !== seen.url || stillness.matches) {
    return;
  }
  totals.forEach((total, side) => countFrom(before.totals[side], total));
  for (const line of lines.filter(({ href }) => !before.hands.includes(href))) {
    line.animate(SLIDE, { duration: MILLISECONDS, easing: "cubic-bezier(.2, .8, .3, 1)" });
  }
}

function countFrom(text, total) {
  const [from, to] = [text, total.textContent].map((each) => Number(each.replace("−", "-")));
  // A total is sized for its own length, or for four signs.
  if (from === to || text.length > Math.max(4, total.textContent.length)) {
    return;
  }
  const start = performance.now();
  function step() {
    const left = 1 - (performance.now() - start) / MILLISECONDS;
    if (left > 0) {
      total.dataset.counting = String(Math.round(to + (from - to) * left ** 3)).replace("-", "−");
      requestAnimationFrame(step);
    } else {
      delete total.dataset.counting;
    }
  }
  step();
}
