// Hands wait here, on the phone, until the server has confirmed them. They are sent in order.
import { ask, pad, textOf } from "./live.js";

const memory = {};

// A value kept for this match. Where the browser stores nothing, it lasts as long as the page.
export function kept(name) {
  const key = `${pad().dataset.url} ${name}`;
  return {
    get() {
      try {
        return key in memory ? memory[key] : JSON.parse(localStorage.getItem(key));
      } catch {}
    },
    set(value) {
      try {
        value ? localStorage.setItem(key, JSON.stringify(value)) : localStorage.removeItem(key);
        delete memory[key];
      } catch {
        memory[key] = value;
      }
    },
  };
}

const box = kept("outbox");
const store = (items) => box.set(items.length ? items : null);
let sending;

export const waiting = () => box.get() ?? [];
export const drop = (slip) => store(waiting().filter((item) => item.slip !== slip));

// A hand that is saved again keeps its place in the queue.
export function post(item) {
  const items = waiting();
  const place = items.findIndex(({ slip }) => slip === item.slip);
  items[place < 0 ? items.length : place] = item;
  store(items);
}

// Sends until the queue is empty, a hand is refused or the link fails. Resolves to any word of trouble.
export function flush() {
  return (sending ??= send().finally(() => (sending = null)));
}

async function send() {
  for (let item; (item = waiting()[0]) && !item.refusal; ) {
    const answer = await ask("entry", { method: "POST", body: new URLSearchParams(item.typed) });
    if (!answer) return;
    if (!answer.version) return textOf(answer.html);
    if (JSON.stringify(waiting()[0]) !== JSON.stringify(item)) continue;
    if (answer.status === 200) drop(item.slip);
    else post({ ...item, refusal: answer.html });
  }
}
