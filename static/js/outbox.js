// Sends a match's waiting hands in order, each until the server has answered for it.
import { confirm, markSent, nextToSend, refuse } from "./drafts.js";
import { isPocket, parsed } from "./server.js";
import { load, update } from "./storage.js";

/** @type {Map<string, Promise<string>>} By the match's address. */
const sending = new Map();

/**
 * Sends until none is left, one is refused or the link fails. Resolves to any word of trouble.
 * @param {import("./server.js").Match} match
 * @param {(path: string, options: object) => Promise<?import("./server.js").Answer>} ask
 */
export function send(match, ask) {
  if (!sending.has(match.url)) {
    sending.set(match.url, sendAll(match, ask).finally(() => sending.delete(match.url)));
  }
  return sending.get(match.url);
}

async function sendAll(match, ask) {
  if (isPocket) {
    // A hand that has not been sent can still be corrected, or thrown away.
    await parent.pythonIsReady();
  }
  for (let draft = nextToSend(load(match)); draft; draft = nextToSend(load(match))) {
    const { id, submission, savedAt = Date.now() } = draft;
    // How long ago holds even where the phone's clock is wrong.
    const waited = Math.max(Math.round((Date.now() - savedAt) / 1000), 0);
    update(match, (pad) => markSent(pad, id));
    const body = new URLSearchParams({ ...submission, waited });
    const answer = await ask("entry", { method: "POST", body });
    if (!answer?.version) {
      return answer ? parsed(answer.html).body.textContent : "";
    }
    const settle = answer.status === 200 ? confirm : refuse;
    update(match, (pad) => settle(pad, id, submission, answer.html));
  }
  return "";
}
