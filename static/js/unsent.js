// On any page: sends the hands that wait for other matches than the page's own. Home also lists them.
import { drawDraftList, listenToDraftList } from "./draft-list.js";
import { nextToSend } from "./drafts.js";
import { send } from "./outbox.js";
import { isPocket, request } from "./server.js";
import { load, onChange, storedMatches } from "./storage.js";

const RETRY = 3000;
const home = document.getElementById("unsent");
const ownUrl = document.querySelector("#scorepad #pad")?.dataset.url;

async function sendForAll() {
  for (const match of storedMatches()) {
    if (match.url !== ownUrl && (isPocket || navigator.onLine) && nextToSend(load(match))) {
      await send(match, (path, options) => request(match, path, options));
      reloadIfDone(match);
    }
  }
  setTimeout(sendForAll, RETRY);
}

/** Home's totals are from before these hands. */
function reloadIfDone(match) {
  if (home && !nextToSend(load(match))) {
    location.reload();
  }
}

function addToHome(match) {
  const section = document.getElementById("unsent-match").content.firstElementChild.cloneNode(true);
  const list = section.querySelector("ol");
  const draw = () => {
    const pad = load(match);
    drawDraftList(list, pad);
    section.querySelector("h2").textContent = pad.title;
    section.hidden = !list.hasChildNodes();
    home.hidden = !home.querySelector("li");
  };
  listenToDraftList(section, match, () => location.assign(`${match.url}?waiting&group=${match.group}`));
  home.append(section);
  onChange(draw);
  draw();
}

if (home) {
  storedMatches().forEach(addToHome);
}
sendForAll();
