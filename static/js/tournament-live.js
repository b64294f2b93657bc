// Keeps the desk, a player's page or the room screen up to date, and turns the room screen's pages.
import "./clock.js";
import { scorepad, watch } from "./live.js";

const PAGE_FOR = 8000;

/** The ids of the folds that are open, which news must not close. */
const unfolded = new Set();
let stage = scorepad().className;
let stageBegan = Date.now();

function rememberFold({ target }) {
  if (target.open) {
    unfolded.add(target.id);
  } else {
    unfolded.delete(target.id);
  }
}

function onNews() {
  for (const fold of scorepad().querySelectorAll("details")) {
    fold.open = unfolded.has(fold.id);
  }
  if (scorepad().className !== stage) {
    stage = scorepad().className;
    stageBegan = Date.now();
  }
  window.htmx?.process(scorepad());
  turnPages();
}

/** By the time alone, so that news doesn't send a long list back to its top. */
function turnPages() {
  const pages = [...document.querySelectorAll("[data-page]")];
  const shown = Math.floor((Date.now() - stageBegan) / PAGE_FOR) % pages.length;
  for (const [index, page] of pages.entries()) {
    page.hidden = index !== shown;
  }
  if (pages.length > 1) {
    document.getElementById("page-number").textContent = `${shown + 1} / ${pages.length}`;
  }
}

document.addEventListener("toggle", rememberFold, true);
addEventListener("news", onNews);
setInterval(turnPages, 500);
turnPages();
watch(() => {});
