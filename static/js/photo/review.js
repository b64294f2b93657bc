// What the server can't draw of a photo's review: the photo, its progress, and which cards have been in view.
import { drawCloseLook, drawPictures } from "./pictures.js";
import { job } from "./taking.js";

/** The marked cards that have been wholly in view. */
const seen = new Set();
/** Use takes the place of the key that leads on, so one touch too many must not reach it. */
const TIME_TO_LOOK = 1200;
let looking = 0;

const one = (selector) => document.querySelector(`.review ${selector}`);
const all = (selector) => [...document.querySelectorAll(`.review ${selector}`)];
const nameOf = ({ dataset, value }) => `${dataset.photo} ${value}`;
const unseen = () => all(".marked").filter((card) => !seen.has(nameOf(card)));

function drawAnswer() {
  const chosen = one(".chosen");
  drawPictures(one(".pictures"), all("[data-photo]"));
  all(".close-look").forEach((canvas) => drawCloseLook(canvas, chosen));
  if (chosen && !isInView(chosen)) {
    bringIntoView(chosen);
  }
  drawJob();
}

function drawJob() {
  if (!one("#dock")) {
    return;
  }
  const isBusy = job.stage !== "over";
  const shown = job.message ?? (isBusy && job.stage);
  all("[data-message]").forEach((message) => {
    message.hidden = message.dataset.message !== shown;
  });
  Object.assign(one("[data-refusal]"), { hidden: !job.refusal, textContent: job.refusal ?? "" });
  Object.assign(one("progress"), { hidden: !isBusy, value: job.done });
  one("[data-again]").hidden = !job.again;
  // A photo's cards come a moment after it is over.
  const isExpected = isBusy || one("[data-found]").matches(".waiting");
  document.querySelector(".review").classList.toggle("busy", isExpected);
  drawDock();
}

/** Use gives way to a key that leads to the next marked card, until each has been in view. */
function drawDock() {
  const use = one("[data-use]");
  if (!use) {
    return;
  }
  if (document.visibilityState === "visible") {
    unseen().filter(isInView).forEach((card) => seen.add(nameOf(card)));
  }
  const left = unseen().length;
  const leadsOn = left > 0 || Boolean(one("[data-at-fault]"));
  use.hidden = leadsOn;
  use.disabled = job.stage !== "over" || Boolean(looking);
  one("[data-onward]").hidden = !leadsOn;
  one("[data-unseen]").hidden = !left;
  one("[data-faulty]").hidden = left > 0;
}

/** Between the bar and the keys or the tabs, which all stay in place. */
function clearSpace() {
  const screen = document.querySelector(".review").closest(".screen");
  const [bar, tabs] = [".bar", ".tabs"].map((part) => screen.querySelector(part));
  const dock = one("#dock");
  const isBelow = dock.offsetLeft <= one("#answer").offsetLeft;
  const foot = (isBelow ? dock : tabs)?.getBoundingClientRect().top ?? Infinity;
  return { top: Math.max(bar.getBoundingClientRect().bottom, 0), bottom: Math.min(foot, innerHeight) };
}

function isInView(part) {
  const { top, bottom, height } = part.getBoundingClientRect();
  const space = clearSpace();
  return height > 0 && top >= space.top && bottom <= space.bottom + 1;
}

function bringIntoView(part) {
  const { top, bottom } = part.getBoundingClientRect();
  const space = clearSpace();
  scrollBy(0, (top + bottom - space.top - space.bottom) / 2);
}

function giveTimeToLook() {
  clearTimeout(looking);
  looking = setTimeout(() => {
    looking = 0;
    drawDock();
  }, TIME_TO_LOOK);
  drawDock();
}

function onClick({ target }) {
  if (target.closest(".review [data-onward]")) {
    const next = unseen()[0] ?? one("[data-at-fault]");
    bringIntoView(next);
    next.focus({ preventScroll: true });
    giveTimeToLook();
  } else if (target.closest(".review [data-again]")) {
    job.again?.();
  } else if (target.closest("[data-leaves-review]")) {
    history.back();
  }
}

// Each answer holds one, at its end.
customElements.define(
  "photo-answer",
  class extends HTMLElement {
    connectedCallback() {
      // By then the rest of the answer is drawn too, and the screen is shown.
      requestAnimationFrame(() => this.isConnected && drawAnswer());
    }
  },
);
addEventListener("photo", () => {
  drawJob();
  if (one("#dock") && !job.done) {
    scrollTo(0, 0);
  }
});
addEventListener("scroll", drawDock, { passive: true });
addEventListener("resize", drawDock);
document.addEventListener("visibilitychange", drawDock);
document.addEventListener("click", onClick);
