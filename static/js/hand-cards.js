// By cards: the calculator's keys on the scorepad's page. The open draft keeps the cards.
import { CardKeys } from "./card-keys.js";
import { countCards, leaveCards, openDraft, showCards, touchCards } from "./drafts.js";
import { isReachable, thisMatch } from "./live.js";
import { listenToPhotoKeys } from "./photo-key.js";
import { fieldsOf } from "./preview.js";
import { form, selected } from "./sheet.js";
import { change, load, onChangeElsewhere, update } from "./storage.js";

const root = document.getElementById("cards");

/** @type {?{keys: CardKeys, id: string, byCards: boolean}} */
let running = null;

/** The keys also run out of sight, for as long as a Done has no answer. */
export function drawCards({ byCards }, draft) {
  const isNeeded = Boolean(draft && (byCards || draft.cards?.position?.done));
  // The sheet may have changed while the keys were out of sight.
  if (running && (!isNeeded || running.id !== draft.id || (byCards && !running.byCards))) {
    running.keys.stop();
    running = null;
    root.replaceChildren();
  }
  if (isNeeded && !running) {
    running = { keys: new CardKeys(root, keeper), id: draft.id, byCards };
    running.keys.ask();
  } else if (running?.byCards && !byCards) {
    running.byCards = false;
    running.keys.ask();
  }
  show(isNeeded && Boolean(byCards) && root.hasChildNodes());
}

function show(isShown) {
  if (root.hidden !== isShown) {
    return;
  }
  root.hidden = !isShown;
  (isShown ? root.querySelector(".back") : selected())?.focus({ preventScroll: true });
}

function openKeys() {
  if (form() && !load(thisMatch()).byCards) {
    change(thisMatch(), (pad) => showCards(pad, fieldsOf(form())));
  }
  return running?.keys;
}

listenToPhotoKeys(openKeys, isReachable);
onChangeElsewhere(() => {
  if (load(thisMatch()).byCards && cardsNow()?.position) {
    running?.keys.follow();
  }
});

const cardsNow = () => openDraft(load(thisMatch())).cards;

const keeper = {
  path: `${thisMatch().url}/cards`,
  finishes: true,
  read: cardsNow,
  isInSight: () => load(thisMatch()).byCards,
  touched(cards) {
    change(thisMatch(), (pad) => touchCards(pad, cards));
    if (cards.position.done && !isReachable()) {
      change(thisMatch(), leaveCards);
    }
  },
  answered(position, asked, state) {
    const answer = { position, asked, filled: JSON.parse(state.filled), isDone: "done" in state };
    update(thisMatch(), (pad) => countCards(pad, answer));
  },
  lost() {
    if (load(thisMatch()).byCards && (cardsNow().position.done || !root.hasChildNodes())) {
      change(thisMatch(), leaveCards);
    }
  },
};
