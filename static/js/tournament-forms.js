// The organiser's forms: keys that save typing, and a mark on the boxes that a refusal is about.
const MOST_ROUNDS = 200;

const all = (selector) => [...document.querySelectorAll(selector)];
const form = document.getElementById("new-evening");
const rounds = document.getElementById("rounds");

/** Shows keys that are of no use without a script. */
function offer(selector, action) {
  for (const key of all(selector)) {
    key.hidden = false;
    key.addEventListener("click", action);
  }
}

function stepRounds({ target }) {
  const wanted = (Number(rounds.value) || 0) + Number(target.dataset.step);
  rounds.value = Math.min(Math.max(wanted, rounds.dataset.least), MOST_ROUNDS);
  fitSystems();
}

/** One choice of system for each round. A new round is played like the one before it. */
function fitSystems() {
  const list = document.getElementById("systems");
  const wanted = Math.min(Math.max(Number(rounds.value) || 1, rounds.dataset.least), MOST_ROUNDS);
  while (list?.children.length > wanted) {
    list.lastElementChild.remove();
  }
  while (list?.children.length < wanted) {
    const last = list.lastElementChild.querySelector("select");
    const added = Object.assign(last.cloneNode(true), { value: last.value, disabled: false });
    list.appendChild(document.createElement("li")).append(added);
  }
}

function enterName({ target }) {
  const name = target.closest("button")?.textContent;
  if (!name) {
    return;
  }
  const text = form.entrants.value.trimEnd();
  if (text.endsWith("&")) {
    form.entrants.value = `${text} ${name}\n`;
  } else {
    form.entrants.value = `${text}\n${name}${form.size.value === "2" ? " & " : "\n"}`.trimStart();
  }
  form.entrants.scrollTop = form.entrants.scrollHeight;
  showForm();
}

/** Below whatever is typed already. The keys that it uses up make way for the rounds. */
function copyLastList({ target }) {
  const list = form.size.value === "1" ? target.dataset.list.replaceAll(" & ", "\n") : target.dataset.list;
  form.entrants.value = `${form.entrants.value.trim()}\n${list}\n`.trimStart();
  showForm();
  for (const key of [target, ...all("#names :disabled")]) {
    key.hidden = true;
  }
}

/** Only to dim the keys of names that are typed already. The server reads the list. */
function namesOn(line) {
  const between = JSON.parse(form.dataset.betweenNames).find((pattern) => line.match(pattern));
  return (between ? line.split(new RegExp(between)) : [line]).map((name) => name.trim());
}

function showForm() {
  const lines = form.entrants.value.split("\n").filter((line) => line.trim());
  const entered = new Set(lines.flatMap(namesOn));
  document.getElementById("count").textContent = lines.length ? `(${lines.length})` : "";
  for (const key of all("#names button")) {
    key.disabled = entered.has(key.textContent);
    key.hidden &&= key.disabled;
  }
  for (const field of all("[data-game]")) {
    field.hidden = field.dataset.game !== form.game.value;
  }
}

function markRefused({ target }) {
  // A field is a path, such as "terms.minutes", that has its box's name in it.
  const fields = all("#notice [data-field]").map(({ dataset }) => `.${dataset.field}.`);
  const isWrong = ({ name }) => fields.some((field) => field.includes(`.${name}.`));
  const boxes = [...target.querySelectorAll("input:not([type=hidden]), select, textarea")];
  boxes.forEach((box) => box.setAttribute("aria-invalid", isWrong(box)));
  boxes.find(isWrong)?.focus();
}

function unmark({ target }) {
  if (target.matches("[aria-invalid=true]")) {
    target.removeAttribute("aria-invalid");
    document.getElementById("notice").replaceChildren();
  }
}

document.addEventListener("input", unmark);
document.addEventListener("htmx:afterRequest", markRefused);
offer("[data-print]", () => print());
offer("[data-step]", stepRounds);
offer("#names", enterName);
offer("[data-list]", copyLastList);
rounds?.addEventListener("change", fitSystems);
if (form) {
  form.addEventListener("input", showForm);
  showForm();
}
