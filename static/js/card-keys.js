// The card keys. A touch is noted at once, and the server answers for the last state and all touches since.
// Only the answer to the latest question is used. No rule is known here.
import { parsed, request } from "./server.js";

const RETRY = 1500;
const MOST_UNDOS = 40;

/** @typedef {Object<string, string>} Position The state that the server last gave, and the `taps` since. */

/**
 * @typedef {object} Keeper Where the cards are kept, and what comes of them.
 * @property {string} path
 * @property {() => {position: Position, past: Position[]}} read
 * @property {(cards: {position: Position, past: Position[]}) => void} touched
 * @property {(position: Position, asked: Position, state: DOMStringMap) => void} answered
 * @property {() => void} [lost] No answer came. The keys go on asking.
 * @property {() => boolean} [isInSight]
 * @property {boolean} [finishes] Done is a touch like any other, and no step to another page.
 */

const notice = document.getElementById("notice");
const group = document.querySelector("meta[name=companion-group]")?.content ?? "";

/** Resolves when no finger is down: an answer in mid-touch would replace its key, and lose the tap. */
let fingerLifted = Promise.resolve();

document.addEventListener("pointerdown", () => {
  fingerLifted = new Promise((resolve) => {
    const listening = new AbortController();
    const liftAfter = (delay) =>
      setTimeout(() => {
        listening.abort();
        resolve();
      }, delay);
    for (const [name, delay] of Object.entries({ click: 0, pointercancel: 0, pointerup: 300 })) {
      document.addEventListener(name, () => liftAfter(delay), { signal: listening.signal });
    }
    liftAfter(2000);
  });
});

export class CardKeys {
  /** @param {HTMLElement} root Holds the picker's screen, or will. @param {Keeper} keeper */
  constructor(root, keeper) {
    this.root = root;
    this.keeper = keeper;
    this.needsWholeScreen = !this.form;
    this.listening = new AbortController();
    const options = { signal: this.listening.signal, capture: true };
    root.addEventListener("submit", (event) => this.onSubmit(event), options);
    root.addEventListener("click", ({ target }) => target.matches("[data-undo]") && this.undo(), options);
    root.addEventListener("input", ({ target }) => this.set({ [target.name]: target.value }), options);
    root.addEventListener("toggle", ({ target }) => this.onFold(target), options);
    this.drawUndo();
  }

  get form() {
    return this.root.querySelector("#picker");
  }

  get position() {
    return this.keeper.read().position;
  }

  get isStopped() {
    return this.listening.signal.aborted;
  }

  stop() {
    this.listening.abort();
    this.asking?.abort();
    this.asking = null;
  }

  onSubmit(event) {
    const key = event.submitter;
    const { taps } = this.position;
    if (key?.name === "tap") {
      const undoable = !key.matches("[data-only-closes]");
      this.set({ taps: taps ? `${taps},${key.value}` : key.value }, { undoable });
      this.acknowledge(key);
    } else if (key?.name === "keys") {
      this.needsWholeScreen = true;
      this.set({ keys: key.value });
    } else if (key?.name === "done" && this.keeper.finishes) {
      this.set({ done: key.value }, { undoable: key.value === "numbers" });
    } else if (!key?.hidden) {
      return;
    }
    event.preventDefault();
  }

  onFold(fold) {
    if (fold.open !== Boolean(this.position[fold.dataset.field])) {
      this.set({ [fold.dataset.field]: fold.open ? "1" : "" });
    }
  }

  set(changes, { undoable = false } = {}) {
    const { position, past } = this.keeper.read();
    const before = { ...position, done: "" };
    this.keeper.touched({
      position: { ...before, ...changes },
      past: undoable ? [...past, before].slice(-MOST_UNDOS) : past,
    });
    this.ask();
  }

  undo() {
    const { past } = this.keeper.read();
    if (past.length) {
      this.keeper.touched({ position: past.at(-1), past: past.slice(0, -1) });
      this.needsWholeScreen = true;
      this.ask();
    }
  }

  /** Shows the touch before its answer comes. */
  acknowledge(key) {
    const copies = Number(key.parentElement.dataset.copies);
    if (copies) {
      light(key, (Number(key.dataset.held) + 1) % (copies + 1));
    } else {
      key.classList.add("waiting");
    }
    if (key.closest(".keyboard")) {
      this.root.querySelector("#unanswered").append(`${key.firstChild.textContent} `);
    }
    if (key.closest("[data-to-top]")) {
      scrollTo(0, 0);
    }
  }

  drawUndo() {
    const key = this.root.querySelector("[data-undo]");
    if (key) {
      key.hidden = false;
      key.disabled = !this.keeper.read().past.length;
    }
  }

  /** Shows what was touched in another tab. That tab keeps the answer, so the two never ask in turns. */
  follow() {
    if (!this.owesAnswer && this.form && queryOf(this.position) !== queryOf(positionOf(this.form))) {
      this.needsWholeScreen = true;
      this.ask({ isOwn: false });
    }
  }

  async ask({ isOwn = true } = {}) {
    if (this.isStopped) {
      return;
    }
    this.owesAnswer = isOwn;
    this.asking?.abort();
    const mine = new AbortController();
    const isWhole = this.needsWholeScreen;
    const { position } = this.keeper.read();
    // A whole screen that is asked for with Done would be the sheet.
    const asked = isWhole ? { ...position, done: "" } : position;
    this.asking = mine;
    this.form?.classList.add("asking");
    this.drawUndo();
    const answer = await fetchAnswer(`${this.keeper.path}?${queryOf(asked)}`, { isWhole, giveUp: mine });
    for (let touch; touch !== fingerLifted; await touch) {
      touch = fingerLifted;
    }
    if (mine !== this.asking) {
      return;
    }
    this.owesAnswer &&= !answer;
    if (!answer) {
      if (this.keeper.isInSight?.() ?? true) {
        notice.textContent = this.form?.dataset.offline ?? notice.dataset.unreachable;
      }
      setTimeout(() => mine === this.asking && this.ask({ isOwn }), RETRY);
      this.keeper.lost?.();
    } else if (this.draw(answer, isWhole) && isOwn) {
      const done = isWhole ? position.done : "";
      const state = this.root.querySelector("#state").dataset;
      this.keeper.answered({ ...positionOf(this.form), done }, asked, state);
      if (done) {
        this.ask();
      }
    }
  }

  /** Tells whether there are keys to show. A refusal leaves them as they were, without its touches. */
  draw(page, isWhole) {
    const focused = document.activeElement;
    const isRefusal = !page.querySelector("#state");
    notice.replaceChildren(...(isRefusal ? page.querySelectorAll(isWhole ? ".fault" : "p") : []));
    if (isRefusal && !this.form) {
      this.keeper.lost?.();
      return false;
    }
    if (!isRefusal && page.querySelector(".screen")) {
      this.root.querySelector(".screen")?.remove();
      this.root.append(page.querySelector(".screen"));
    } else if (!isRefusal) {
      [...page.body.children].forEach((part) => this.drawPart(part));
    }
    this.needsWholeScreen = false;
    this.drawMarks();
    if (!focused.isConnected) {
      this.refocus(focused);
    }
    return true;
  }

  /** The part itself stays, so that a screen reader announces what is new in it. */
  drawPart(part) {
    const old = this.root.querySelector(`#${part.id}`);
    if (old) {
      delete old.dataset.done;
      Object.assign(old.dataset, part.dataset);
      old.replaceChildren(...part.childNodes);
    }
  }

  drawMarks() {
    const marks = JSON.parse(this.root.querySelector("#state").dataset.marks);
    this.root.querySelector("#unanswered")?.replaceChildren();
    this.form.classList.remove("asking");
    for (const key of this.form.elements) {
      key.classList.remove("waiting");
      if (key.dataset.held) {
        light(key, marks[key.value] ?? 0);
      }
    }
    this.drawUndo();
  }

  refocus({ value = "" }) {
    const keys = [...this.root.querySelectorAll("button:not([hidden])")];
    const verb = (text) => text.split(":")[0];
    const kin = keys.filter((key) => verb(key.value) === verb(value));
    (kin.find((key) => key.value === value) ?? kin[0] ?? keys[0]).focus({ preventScroll: true });
  }
}

/** The position that a picker's form shows. */
export function positionOf(form) {
  const position = Object.fromEntries([...new FormData(form)].filter(([, text]) => text));
  for (const fold of form.querySelectorAll("details[open]")) {
    position[fold.dataset.field] = "1";
  }
  return position;
}

export function queryOf(position) {
  return String(new URLSearchParams(Object.entries(position).filter(([, text]) => text)));
}

/** Asks for any path from the root. */
export function askCalculator(path, options) {
  return request({ url: "", group }, path.slice(1), options);
}

/** The calculator's answer or refusal, as a document with its files loaded; null if neither came. */
async function fetchAnswer(path, options) {
  const answer = await askCalculator(path, options);
  if (!answer || answer.status >= 500 || answer.status === 429) {
    return null;
  }
  const page = parsed(answer.html);
  const styles = [...page.querySelectorAll("link[rel=stylesheet]")].map(loadStyles);
  const scripts = [...page.querySelectorAll("script[data-of-keys]")].map(({ src }) => import(src));
  return Promise.all([...styles, ...scripts]).then(() => page, () => null);
}

function loadStyles(link) {
  const href = link.getAttribute("href");
  if (document.querySelector(`link[href="${href}"]`)?.sheet) {
    return null;
  }
  return new Promise((onload, onerror) => {
    const own = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror });
    document.head.append(own);
  });
}

function light(key, held) {
  key.dataset.held = held;
  key.setAttribute("aria-pressed", held > 0);
}
