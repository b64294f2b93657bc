// Turns touches and typing on the sheet into changes of the open draft.
import { clear, edit, openDraft, select, undoWipe } from "./drafts.js";
import { press, summed } from "./keypad.js";
import { thisMatch } from "./live.js";
import { all, boxes, bringIntoView, firstBoxOf, form, selected, sideOf, slot, summary } from "./sheet.js";
import { change } from "./storage.js";

const touched = (box, side = sideOf(box)) => ({ name: box?.name, side, replacing: true });

export function listenToSheet() {
  slot.addEventListener("click", onClick);
  slot.addEventListener("focusin", ({ target }) => target !== selected() && touchBox(target));
  slot.addEventListener("beforeinput", beforeTyping);
  slot.addEventListener("input", onInput);
  // A key leaves the keyboard's focus in the box.
  slot.addEventListener("mousedown", (event) => {
    if (event.target.closest("button[type=button]")) {
      event.preventDefault();
    }
  });
}

/** Changes the open draft. The box that is selected on screen stays so, unless `event` moves on. */
function changeDraft(event) {
  const box = selected();
  change(thisMatch(), (pad) => {
    const draft = openDraft(pad);
    if (!draft) {
      return;
    }
    if (box && draft.cursor?.name !== box.name) {
      draft.cursor = touched(box);
    }
    event(pad, draft);
  });
}

function touchBox(box) {
  if (box.matches(".number:not([readonly])")) {
    changeDraft((pad) => select(pad, touched(box)));
  }
}

function onClick({ target, detail }) {
  const key = target.closest("button[type=button], .choice input");
  if (!key) {
    touchBox(target);
    return;
  }
  if (key.matches("[data-key]")) {
    pressKey(key.dataset.key);
    return;
  }
  if (key.matches("[data-clear], [data-unclear]")) {
    const words = summary();
    changeDraft((pad, draft) => {
      draft.summary = words;
      (key.matches("[data-clear]") ? clear : undoWipe)(pad);
    });
    return;
  }
  const cursor = cursorAfter(key);
  changeDraft((pad, draft) => {
    const changes = changesOf(key);
    edit(pad, changes);
    // A number that a key has written is replaced by the next digit, like any other.
    if (cursor || draft.cursor?.name in changes) {
      select(pad, cursor ?? touched(selected()));
    }
  });
  // Someone who works by keyboard keeps the focus on the key.
  if (cursor && detail > 0) {
    selected()?.focus();
  }
}

/** Next moves on, and a touch in another side's column selects that side's first box. */
function cursorAfter(key) {
  if (key.matches("[data-next]")) {
    const order = boxes();
    return touched(order[(order.indexOf(selected()) + 1) % order.length]);
  }
  const side = sideOf(key);
  return side && side !== sideOf(selected()) ? touched(firstBoxOf(side), side) : null;
}

function changesOf(key) {
  const changes = Object.fromEntries(new URLSearchParams(key.dataset.fills));
  if (key.matches("input")) {
    changes[key.name] = key.checked ? key.value : "";
  } else if (key.matches("[data-step]")) {
    const input = key.parentNode.querySelector("input");
    const now = Number(summed(input.value)) || 0;
    changes[input.name] = stepped(now, Number(key.dataset.step), key.parentNode.dataset.ladder);
  } else if (key.matches("[data-cycle]")) {
    const menu = key.previousElementSibling;
    changes[menu.name] = menu.options[(menu.selectedIndex + 1) % menu.length].value;
  }
  return changes;
}

/** A count goes by ones, and a bid by the rungs of its ladder. */
function stepped(now, step, ladder) {
  if (!ladder) {
    return String(Math.max(now + step, 0) || "");
  }
  const bids = ladder.split(" ").map(Number);
  const next = step > 0 ? bids.find((bid) => bid > now) : bids.reverse().find((bid) => bid < now);
  return String(next ?? now);
}

function pressKey(key) {
  const box = selected();
  if (!box) {
    return;
  }
  changeDraft((pad, draft) => {
    const { text, ...keypad } = press({ ...draft.cursor, text: box.value }, key);
    write(pad, box, text, keypad);
  });
  bringIntoView(box);
}

function write(pad, box, text, keypad) {
  const draft = openDraft(pad);
  edit(pad, { ...givingWay(draft, box), [box.name]: text });
  draft.cursor = { name: box.name, side: sideOf(box), ...keypad };
}

/** In a correction, the other side's saved tricks give way to the side that is being typed. */
function givingWay({ fields, opening }, box) {
  const tricks = all(".number[data-finishes]");
  const areAsSaved = tricks.every(({ name }) => fields[name] === opening[name]);
  if (!fields.hand || tricks.length !== 2 || !tricks.includes(box) || !areAsSaved) {
    return {};
  }
  return Object.fromEntries(tricks.map(({ name }) => [name, ""]));
}

/** As on the keypad, a typed digit replaces a touched number, and anything else goes at its end. */
function beforeTyping({ target, data }) {
  if (target.matches(".replacing") && target.selectionStart === target.selectionEnd) {
    const end = target.value.length;
    target.setSelectionRange(/^-?\d/.test(data ?? "") ? 0 : end, end);
  }
}

function onInput({ target }) {
  if (target.matches(".number")) {
    changeDraft((pad) => write(pad, target, target.value, {}));
  } else if (target.form === form() && !target.matches(".choice input")) {
    changeDraft((pad) => edit(pad, { [target.name]: target.value }));
  }
}
