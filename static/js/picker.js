// The calculator's own page. Its address holds the cards, so that it can be reloaded or shared.
import { CardKeys, positionOf, queryOf } from "./card-keys.js";
import { listenToPhotoKeys } from "./photo-key.js";

const asked = new URLSearchParams(location.search);
const form = document.getElementById("picker");
const shelf = (game) => `picker ${location.pathname} ${asked.get("match") ?? ""} ${game ?? ""}`;

let cards = { position: positionOf(form), past: [] };

function keep(next) {
  cards = next;
  const address = `${location.pathname}?${queryOf(cards.position)}`;
  try {
    const kept = JSON.stringify({ address, past: cards.past });
    sessionStorage.setItem(shelf(cards.position.game), kept);
    sessionStorage.setItem(shelf(), kept);
    history.replaceState(null, "", address);
  } catch {
    // Storage may be off, and Safari limits how often the address changes. The next call catches up.
  }
}

function lastVisit() {
  try {
    return JSON.parse(sessionStorage.getItem(shelf(asked.get("game"))));
  } catch {
    return null;
  }
}

const last = lastVisit();
const isHere = last?.address === location.pathname + location.search;
// The Melds tab names no cards, and so leads back to those that were left.
if (last && !isHere && [...asked.keys()].every((name) => name === "game" || name === "match")) {
  location.replace(last.address);
} else {
  keep({ ...cards, past: isHere ? last.past : [] });
  const keys = new CardKeys(document.body, {
    path: location.pathname,
    read: () => cards,
    touched: keep,
    answered: (position) => keep({ ...cards, position }),
  });
  listenToPhotoKeys(() => keys);
}
