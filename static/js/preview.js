// The scores above the sheet's columns. The server works them out, and until it has they are marked stale.
import { summed } from "./keypad.js";
import { ask } from "./live.js";
import { parsed } from "./server.js";

const AFTER_PAINT = 30;

let isAsking = false;

/** The fields of a sheet, as its Save would send them. */
export const fieldsOf = (form) => Object.fromEntries(new FormData(form));

/** Each side's score, if the server has previewed this very sheet or the players wrote it themselves. */
export function knownScores(form) {
  const { scores } = form.querySelector("#note").dataset;
  if (scores && form.dataset.previewed === queryOf(form)) {
    return scores.split(" ").map(Number);
  }
  // What allies share is for the rules to say.
  if (!form.matches("[data-written]") || form.elements.solo?.value) {
    return undefined;
  }
  const written = [...form.querySelectorAll(".head")].map(({ dataset }) => {
    const boxes = [...form.querySelectorAll(`[data-side="${dataset.side}"] [data-signed]`)];
    return boxes.reduce((sum, box) => sum + Number(summed(box.value)), 0);
  });
  return written.some(Number.isNaN) ? undefined : written;
}

/** Bring the scores of the sheet in `slot` up to date, and then call `onShown`. */
export function updatePreview(slot, onShown) {
  // The digit is painted first.
  requestAnimationFrame(() => setTimeout(askUntilFresh, AFTER_PAINT, slot, onShown));
}

async function askUntilFresh(slot, onShown) {
  if (isAsking) {
    return;
  }
  isAsking = true;
  for (let form = staleForm(slot); form; form = staleForm(slot)) {
    const query = queryOf(form);
    const answer = await ask(`preview?${query}`);
    if (answer?.status !== 200) {
      break;
    }
    if (form.isConnected) {
      for (const part of [...parsed(answer.html).body.children]) {
        form.querySelector(`#${part.id}`).replaceWith(part);
      }
      form.dataset.previewed = query;
      onShown();
    }
  }
  isAsking = false;
}

function staleForm(slot) {
  const form = slot.querySelector("form");
  const isStale = form && form.dataset.previewed !== queryOf(form);
  form?.classList.toggle("stale", isStale);
  return isStale ? form : null;
}

function queryOf(form) {
  const filled = Object.entries(fieldsOf(form)).filter(([, text]) => text);
  return String(new URLSearchParams(filled));
}
