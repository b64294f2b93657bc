// The card picker. A tap is written into the form at once, and the server answers for the form's state
// and all the taps in it. Only the answer to the latest question is used. No rule is known here.
const form = document.getElementById("picker");
const taps = form.elements.taps;
const notice = document.getElementById("notice");
const waiting = document.getElementById("waiting");
const PATIENCE = 8000;
const RETRY = 1500;

let asking;
let pressed = Promise.resolve();

// An answer that came in mid-touch would replace the key under the finger, and lose the tap.
document.addEventListener("pointerdown", () => {
  pressed = new Promise((release) => {
    const done = new AbortController();
    const after = (delay) => () => setTimeout(() => (done.abort(), release()), delay);
    for (const [name, delay] of [["click", 0], ["pointercancel", 0], ["pointerup", 300]]) {
      document.addEventListener(name, after(delay), { signal: done.signal });
    }
    after(2000)();
  });
});

form.addEventListener("submit", (event) => {
  const key = event.submitter;
  if (key?.name !== "tap" && !key?.hidden) return;
  event.preventDefault();
  if (key.name) {
    taps.value += (taps.value ? "," : "") + key.value;
    acknowledge(key);
  }
  ask();
});
form.addEventListener("input", () => ask());
form.addEventListener("toggle", () => ask(), true);

function acknowledge(key) {
  const copies = Number(key.parentElement.dataset.copies);
  if (copies) light(key, (Number(key.dataset.held) + 1) % (copies + 1));
  else key.classList.add("waiting");
  if (key.closest(".keyboard")) waiting.append(`${key.firstChild.textContent} `);
  if (key.closest("[data-to-top]")) scrollTo(0, 0);
}

function light(key, held) {
  key.dataset.held = held;
  key.setAttribute("aria-pressed", held > 0);
}

// The address is kept up to date, so that a reload or a shared link has the same cards.
function address() {
  const fields = new URLSearchParams(new FormData(form));
  for (const { name, value } of form.querySelectorAll("input:not([type=hidden]), [name=taps]")) {
    if (!value) fields.delete(name);
  }
  for (const fold of form.querySelectorAll("details[open]")) fields.set(fold.dataset.field, 1);
  const url = `${location.pathname}?${fields}`;
  try {
    history.replaceState(null, "", url);
  } catch {
    // Safari limits how often; the next call catches up.
  }
  return url;
}

async function ask() {
  asking?.abort();
  const mine = (asking = new AbortController());
  const timer = setTimeout(() => mine.abort(), PATIENCE);
  form.classList.add("asking");
  try {
    const response = await fetch(address(), { headers: { "HX-Request": "true" }, signal: mine.signal });
    if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
    const html = await response.text();
    for (let touch; touch !== pressed; ) await (touch = pressed);
    if (mine === asking) settle(html, response.ok);
  } catch {
    if (mine !== asking) return;
    notice.textContent = form.dataset.offline;
    setTimeout(() => mine === asking && ask(), RETRY);
  } finally {
    clearTimeout(timer);
  }
}

function settle(html, answered) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement;
  if (answered && !body.querySelector("#state")) throw new Error("Not the calculator's answer");
  notice.replaceChildren(...(answered ? [] : body.children));
  for (const part of [...body.children]) {
    const old = document.getElementById(part.id);
    if (!old) continue;
    Object.assign(old.dataset, part.dataset);
    old.replaceChildren(...part.childNodes);
  }
  taps.value = "";
  waiting?.replaceChildren();
  form.classList.remove("asking");
  const marks = JSON.parse(document.getElementById("state").dataset.marks);
  for (const key of form.elements) {
    key.classList.remove("waiting");
    if (key.dataset.held) light(key, marks[key.value] ?? 0);
  }
  if (!focused.isConnected) refocus(focused);
  address();
}

function refocus({ value }) {
  const keys = [...form.querySelectorAll(":is(#answer, #whose) button")];
  const kin = (key) => key.value.split(":")[0] === value?.split(":")[0];
  (keys.find((key) => key.value === value) ?? keys.find(kin) ?? keys[0])?.focus({ preventScroll: true });
}
