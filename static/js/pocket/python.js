// The worker in which Python runs. It takes requests in turn, and answers a change once it is on the disk.
import { install, readArchive } from "./archives.js";
import { readFiles, Store, Taken, writeFiles } from "./store.js";

const ROOT = new URL("../../..", import.meta.url).href;
const FOLDER = "/store";
// Looking through every package for plugins would delay the start.
const ENVIRONMENT = { PYDANTIC_DISABLE_PLUGINS: "__all__" };
const store = new Store(`${ROOT} matches`);

/** Pyodide, and the `Pocket` of companion/pocket/app.py. */
export const python = { pyodide: null, pocket: null };
/** @type {import("./store.js").Files} As they were after the last answer. */
let files;
let queue = start().catch(stop);

/** Run a job when all before it have ended. */
export function inTurn(job) {
  queue = queue.then(job).catch(stop);
  return queue;
}

async function start() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const [pyodide, stored, ...archives] = await Promise.all([
    import(`${ROOT}python/pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ env: ENVIRONMENT })),
    store.read(),
    ...["packages", "app"].map((name) => readArchive(`${ROOT}python/${name}.tar`, timeZone)),
  ]);
  install(pyodide, ...archives);
  pyodide.FS.mkdir(FOLDER);
  writeFiles(pyodide.FS, FOLDER, stored);
  python.pyodide = pyodide;
  python.pocket = pyodide.pyimport("companion.pocket").start(FOLDER, `${ROOT}app`, timeZone);
  // A new or upgraded store goes to the disk with the first change, so a full phone can still read it.
  files = readFiles(pyodide.FS, FOLDER, stored);
  postMessage({ isReady: true });
}

export async function answer(request) {
  const { FS } = python.pyodide;
  const answered = ask(request);
  if (request.method === "GET") {
    return answered;
  }
  const changed = readFiles(FS, FOLDER, files);
  try {
    await store.keep(changed);
    files = changed;
    return answered;
  } catch (error) {
    if (error instanceof Taken) {
      throw error;
    }
    python.pocket.close_store();
    writeFiles(FS, FOLDER, files);
    return ask(request, error.name === "QuotaExceededError" ? "phone_is_full" : "phone_failed");
  }
}

function ask({ method, url, headers, body }, refusal = "") {
  const given = [headers, new Uint8Array(body)].map((value) => python.pyodide.toPy(value));
  const result = python.pocket.answer(method, url, ...given, refusal);
  const [status, answerHeaders, answerBody] = result.toJs();
  [...given, result].forEach((proxy) => proxy.destroy());
  return { status, headers: answerHeaders, body: answerBody };
}

/** The shell ends this worker, and says why. Until then nothing more is answered. */
function stop(error) {
  console.error(error);
  postMessage({ cause: causeOf(error), detail: String(error.message).trim().split("\n").pop() });
  return new Promise(() => {});
}

function causeOf(error) {
  if (error instanceof Taken) {
    return "elsewhere";
  }
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) {
    return "too-old";
  }
  if (String(error.message).includes("store_is_newer")) {
    return "newer";
  }
  return { QuotaExceededError: "no-room", SecurityError: "no-storage" }[error.name] ?? "failed";
}

addEventListener("message", ({ data: request, ports: [port] }) => {
  inTurn(async () => port.postMessage(await answer(request)));
});
