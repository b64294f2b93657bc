// Table view. The server answers with the table's current match, so the page stays, and the screen awake.
import { thisMatch, watch } from "./live.js";
import { showChanges } from "./motion.js";

const back = document.querySelector(".back");

showChanges();
watch(() => {
  showChanges();
  const { url } = thisMatch();
  if (back.pathname !== url) {
    back.href = url;
    history.replaceState(null, "", `${url}/table`);
  }
});
