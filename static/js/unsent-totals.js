// The totals with the hands that wait on this phone, where their scores are known. They are marked as such.
import { kindOf, queue } from "./drafts.js";
import { scorepad } from "./live.js";

/** @param {import("./drafts.js").Pad} pad @param {{nth?: string}} place The server's next hand. */
export function drawUnsentTotals(pad, place) {
  const unsent = queue(pad).filter((draft) => draft.finished && !isOnScorepad(draft));
  const counted = unsent.filter((draft) => canCount(draft, place));
  const totals = scorepad().querySelector(".totals");
  if (!totals.querySelector("[data-total]")) {
    // A match that is only a result has no hands to add.
    return;
  }
  const texts = [...totals.querySelectorAll(".total")].map((total, side) => {
    const points = counted.reduce((sum, draft) => sum + draft.scores[side], Number(total.dataset.total));
    const text = String(points).replace("-", "−");
    if (total.textContent !== text) {
      total.textContent = text;
    }
    return text;
  });
  // The stylesheet sizes the totals by their length.
  const signs = `signs-${Math.max(...texts.map((text) => text.length))}`;
  totals.classList.replace(totals.className.match(/signs-\d+/)[0], signs);
  totals.classList.toggle("unsent", counted.length > 0);
  scorepad().querySelector("[data-unsent=counted]").hidden = !counted.length;
  scorepad().querySelector("[data-unsent=left-out]").hidden = counted.length === unsent.length;
}

/** Its answer was lost, but the news has it. */
function isOnScorepad(draft) {
  return scorepad().querySelector(`a[href$="/hands/${draft.fields.id}"]`) !== null;
}

/** A hand whose place another phone has filled may be the same hand. */
function canCount(draft, { nth }) {
  const hasPlace = kindOf(draft) === "penalty" || Number(draft.fields.nth) >= Number(nth);
  return draft.state === "waiting" && Boolean(draft.scores) && !draft.fields.hand && hasPlace;
}
