// A match's drafts as a list, under its last hand and on Home: half entered, waiting, or thrown away.
import { bringBack, isFromEarlier, isListed, kindOf, open, throwAway } from "./drafts.js";
import { parsed } from "./server.js";
import { change } from "./storage.js";

/** @param {import("./drafts.js").Pad} pad @param {object} [place] Where the server has the next hand. */
export function drawDraftList(list, pad, place) {
  const listed = pad.drafts.filter((draft) => draft.state !== "empty" && isListed(draft));
  const titleOf = (draft) => (place && isFromEarlier(pad, draft, place) ? "earlier" : kindOf(draft));
  const rows = listed.map((draft) => rowOf(draft, titleOf(draft)));
  // Keys that are drawn again would lose a touch that is under way.
  if (rows.map((row) => row.outerHTML).join("") !== list.innerHTML) {
    list.replaceChildren(...rows);
    list.querySelector("[data-state=held]")?.scrollIntoView({ block: "start" });
  }
}

export function listenToDraftList(root, match, onOpen = () => {}) {
  const events = { "[data-open]": open, "[data-throw-away]": throwAway, "[data-bring-back]": bringBack };
  root.addEventListener("click", ({ target }) => {
    const id = target.closest("[data-draft]")?.dataset.draft;
    const event = Object.entries(events).find(([selector]) => target.matches(selector))?.[1];
    if (id && event) {
      change(match, (pad) => event(pad, id));
    }
    if (id && event === open) {
      onOpen();
    }
  });
}

function rowOf(draft, kind) {
  const row = document.getElementById("draft-row").content.firstElementChild.cloneNode(true);
  const needsTricks = draft.state === "waiting" && !draft.finished;
  const unwanted = [
    `[data-title]:not([data-title=${kind}])`,
    `[data-in]:not([data-in~=${draft.state}])`,
    `[data-sent=${!draft.isSent}]`,
    `[data-open=${needsTricks ? "hand" : "tricks"}]`,
  ];
  row.querySelectorAll(unwanted.join()).forEach((part) => part.remove());
  const title = row.querySelector("[data-title]");
  title.textContent = title.textContent.replace("#", draft.fields.nth);
  row.querySelector("[data-summary]").textContent = draft.summary ?? "";
  const reason = draft.refusal && parsed(draft.refusal).querySelector("[role=alert] > b, p[role=alert]");
  row.querySelector("[data-reason]")?.append(reason?.textContent ?? "");
  Object.assign(row.dataset, { draft: draft.id, state: draft.state });
  return row;
}
