// Gives the phone's Back a step for the sheet, and one for the card keys.
const currentDepth = () => history.state?.depth ?? 0;

const arrivedAt = currentDepth();

let wanted = 0;
let isRewinding = false;

/** Make the browser's history this many steps deep. */
export function setDepth(depth) {
  wanted = depth;
  if (isRewinding) {
    return;
  }
  while (currentDepth() < wanted) {
    history.pushState({ depth: currentDepth() + 1 }, "");
  }
  if (currentDepth() > wanted) {
    isRewinding = true;
    history.go(wanted - currentDepth());
  }
}

/** Calls `goBack` with the depth that the player has gone back to. The screen must have been drawn. */
export function onBack(goBack) {
  // Once the pocket edition has been reloaded, a step back loads the page anew.
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward" && arrivedAt < wanted) {
    goBack(arrivedAt);
  }
  addEventListener("popstate", () => {
    const wasOurs = isRewinding;
    isRewinding = false;
    if (!wasOurs && currentDepth() < wanted) {
      goBack(currentDepth());
    } else {
      setDepth(wanted);
    }
  });
}
