// Sends the waiting hands in order, each until the server has answered for it.
import { confirm, nextToSend, refuse } from "./drafts.js";
import { ask, matchUrl, parsed, showScorepad } from "./live.js";
import { change, load } from "./storage.js";

let sending = null;

/** Sends until none is left, one is refused or the link fails. Resolves to any word of trouble. */
export function send() {
  sending ??= sendAll().finally(() => {
    sending = null;
  });
  return sending;
}

async function sendAll() {
  const url = matchUrl();
  for (let draft = nextToSend(load(url)); draft; draft = nextToSend(load(url))) {
    const { id, submission } = draft;
    const answer = await ask("entry", { method: "POST", body: new URLSearchParams(submission) });
    if (!answer?.version) {
      return answer ? parsed(answer.html).body.textContent : "";
    }
    if (answer.status === 200) {
      showScorepad(answer);
      change(url, (pad) => confirm(pad, id, submission));
    } else {
      change(url, (pad) => refuse(pad, id, submission, answer.html));
    }
  }
  return "";
}
