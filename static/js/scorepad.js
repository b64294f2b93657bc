// The scorepad and the entry form take turns on one page, so that neither needs the network to appear.
import * as entry from "./entry.js";
import { isReachable, pad, say, watch } from "./live.js";
import { drop, flush, kept, post, waiting } from "./outbox.js";

const PATIENCE = 2500;
const [screen, slot, notice] = ["scorepad", "entry", "notice"].map((id) => document.getElementById(id));
const form = () => slot.firstElementChild;
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(16)).join("-");
// The hand on screen, a new hand that was left half entered, and the ids of the last two saved here.
const [onScreen, setAside, lastSaved] = [kept("open"), kept("aside"), kept("last")];
const ahead = () => waiting().filter(({ finished, typed }) => finished && !typed.hand);
// `slip` names a hand on this phone; `typed` also keeps what other ways of entering it have no field for.
let current, trouble;

function open(slip, typed, html) {
  current = { slip, typed };
  screen.hidden = true;
  const blank = document.querySelector(`#blanks [data-way="${typed.way ?? "count"}"]`);
  entry.show(html ?? blank.innerHTML, html ? { focus: typed.focus } : typed);
  if (!history.state?.entry) history.pushState({ entry: true }, "");
  remember();
  if (!html) entry.edited();
}

function remember() {
  if (!current || form().inert) return;
  const { slip, typed } = current;
  // A box that is no longer ticked is simply absent from the form's values.
  for (const { name } of form().elements) delete typed[name];
  onScreen.set({ slip, typed: Object.assign(typed, entry.values()) });
}

function close() {
  current = null;
  onScreen.set(null);
  entry.hide();
  screen.hidden = false;
  document.getElementById("actions").focus({ preventScroll: true });
  if (history.state?.entry) history.back();
  showWaiting();
}

function leave() {
  remember();
  const { hand, way } = current.typed;
  if (!hand && way !== "penalty" && !form().inert) setAside.set(current);
  close();
}

function start(link) {
  const given = Object.fromEntries(new URL(link.href).searchParams);
  const following = (name) => String(Math.max(given[name], ...ahead().map(({ typed }) => Number(typed[name]) + 1)));
  const [number, nth] = ["number", "nth"].map(following);
  const begun = [setAside.get(), ...waiting()].find((item) => item?.typed.nth === nth && !item.typed.hand);
  const typed = { id: newId(), ...begun?.typed, way: "count", focus: "", thrown_in: "", ...given, number, nth };
  const { dealers } = link.dataset;
  if (dealers) typed.seat = dealers[(nth - given.nth) % dealers.length];
  // A bidder's key starts at the lowest bid, unless that player's bid was already typed.
  if (link.matches(".bidder") && begun?.typed.seat === given.seat) typed.bid = begun.typed.bid;
  open(begun?.slip ?? typed.id, typed);
}

async function save(changes) {
  if (form().inert) return;
  // What is typed now would not be in the hand that is on its way.
  form().inert = true;
  const { slip } = current;
  const typed = { ...entry.values(), ...changes };
  const mine = (lastSaved.get() ?? []).find((id) => id !== typed.id) ?? "";
  if (!typed.hand) lastSaved.set([typed.id, mine]);
  post({ slip, typed: { ...typed, mine }, finished: entry.isFinished(), summary: entry.summary() });
  onScreen.set(null);
  if (setAside.get()?.slip === slip) setAside.set(null);
  const sent = send();
  if (isReachable()) await Promise.race([sent, new Promise((done) => setTimeout(done, PATIENCE))]);
  if (current?.slip !== slip) return;
  const [item, ...behind] = waiting();
  if (item?.slip !== slip || !item.refusal) return close();
  if (!behind.length) drop(slip);
  open(slip, current.typed, item.refusal);
}

async function send() {
  trouble = await flush();
  if (isReachable()) say(trouble ?? "");
  showWaiting();
}

function showWaiting() {
  const [list, items] = [document.getElementById("waiting"), waiting()];
  if ((list.shown ?? "[]") === JSON.stringify(items)) return;
  list.shown = JSON.stringify(items);
  pad().classList.toggle("ahead", ahead().length > 0);
  list.replaceChildren(...items.map(({ slip, typed, summary, refusal, finished }) => {
    const row = document.getElementById("waiting-hand").content.firstElementChild.cloneNode(true);
    row.querySelector(`[data-is=${refusal ? "waiting" : "refused"}]`).remove();
    row.firstElementChild.textContent = row.firstElementChild.textContent.replace("#", typed.number);
    row.querySelector("small").textContent = summary;
    row.querySelector(`[data-open=${finished || refusal ? "tricks" : "hand"}]`).remove();
    row.querySelector("[data-open]").onclick = () => open(slip, { ...typed, focus: "" }, refusal);
    row.querySelector("[data-drop]").onclick = ({ target }) => confirm(target.dataset.drop) && (drop(slip), send());
    return row;
  }));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!event.target.closest(".chooser")) document.querySelector(".chooser[open]")?.removeAttribute("open");
  if (event.target.matches("[data-clears]")) setAside.set(null);
  if (!link) return;
  if (link.matches("[data-start]")) start(link);
  else if (link.matches("[data-discard]")) drop(current.slip), setAside.set(null), close(), send();
  else if (link.matches(".entry .back")) leave();
  else if (isReachable()) return;
  else notice.textContent = notice.dataset.unreachable;
  event.preventDefault();
});

slot.addEventListener("submit", (event) => {
  const key = event.submitter;
  const changes = Object.fromEntries(new URLSearchParams(key?.value));
  remember();
  if (key?.matches("[data-leaves]")) {
    if (isReachable()) return;
    notice.textContent = notice.dataset.unreachable;
  } else if (key?.matches("[data-switch]")) open(current.slip, { ...current.typed, ...changes, focus: "" });
  else save(changes);
  event.preventDefault();
});
slot.addEventListener("edited", remember);
addEventListener("pagehide", remember);
addEventListener("popstate", () => current && !history.state?.entry && leave());
document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "pad" && showWaiting());

const draft = onScreen.get();
if (form()) {
  // The server opened the form. From here on the phone keeps it, and a reload finds the scorepad.
  const typed = entry.values();
  history.replaceState(null, "", pad().dataset.url);
  const slip = draft?.typed.id === typed.id ? draft.slip : typed.id;
  open(slip, typed, slot.innerHTML);
} else if (draft && document.querySelector("#blanks template")) open(draft.slip, draft.typed);
send();
watch(
  () => current || waiting().length,
  () => {
    if (waiting().length) send();
    return waiting().length ? trouble : "";
  },
);
if (navigator.serviceWorker) import("./offline.js").catch(() => {});
