// The scorepad goes along when its table moves to another match. One that was opened to look back stays.
import { scorepad } from "./live.js";

const memory = () => `table ${scorepad().dataset.series}`;

/** Whether this page's match was the table's current one when the phone last knew. */
let wasCurrent = isRemembered();

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) {
    wasCurrent = isRemembered();
  }
});

/** Call after any news. A phone that `isBusy` with a hand stays until that is settled. */
export function followTheTable(isBusy) {
  const { url, current } = scorepad().dataset;
  wasCurrent ||= isBusy && isOpenedForAHand();
  if (url === current) {
    wasCurrent = true;
    remember(url);
  } else if (wasCurrent && !isBusy) {
    goTo(current);
  }
}

export function goTo(url) {
  wasCurrent = false;
  remember(url);
  location.assign(url);
}

/** From Home, to settle a waiting hand. That is not looking back. */
function isOpenedForAHand() {
  return new URLSearchParams(location.search).has("waiting");
}

function isRemembered() {
  try {
    return localStorage.getItem(memory()) === scorepad().dataset.url;
  } catch {
    return false;
  }
}

function remember(url) {
  try {
    localStorage.setItem(memory(), url);
  } catch {
    // Without storage, a page still follows for as long as it is open.
  }
}
