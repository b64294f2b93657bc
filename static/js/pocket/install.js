// Gets a release onto the phone. The service worker does the fetching, and keeps what it has got so far.
const RETRY = 3000;

const { serviceWorker } = navigator;
const { say } = window.cover;

/** True if this page runs on the newest release that the phone has whole. If not, it is loaded again. */
export async function hasRelease() {
  const registration = await serviceWorker.getRegistration();
  const isOurs = registration?.scope === new URL(".", location).href;
  if (!isOurs || !registration.active) {
    await download();
  } else if (registration.waiting) {
    registration.waiting.postMessage("take over");
    await outcome(registration.waiting, "activated");
  } else if (serviceWorker.controller) {
    // An update waits for the next start.
    registration.update().catch(() => {});
    return true;
  }
  location.reload();
  return false;
}

async function download() {
  let trouble = "";
  serviceWorker.addEventListener("message", ({ data }) => {
    trouble = data.trouble;
    if (data.total) {
      for (const bar of document.querySelectorAll("progress")) {
        bar.value = data.got / data.total;
      }
      say("downloading");
    }
  });
  serviceWorker.startMessages();
  say("downloading");
  while (!(await tryToInstall())) {
    say(trouble === "QuotaExceededError" ? "no-room" : "interrupted");
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

async function tryToInstall() {
  try {
    const { installing, waiting, active } = await serviceWorker.register("service-worker.js");
    return await outcome(installing ?? waiting ?? active, "activated");
  } catch (error) {
    // A TypeError is the network's.
    if (error instanceof TypeError) {
      return false;
    }
    throw error;
  }
}

/** Whether the worker comes to this state, rather than being dropped. */
async function outcome(worker, state) {
  while (worker && worker.state !== state && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === state;
}
