// Answers from the phone's copy only when the server does not.
const root = new URL("..", location).href;
const PATIENCE = 4000;
const PART_OF_A_PAGE = /\.(css|js)$/;
const HOME_OR_SCOREPAD = /^\/(matches\/[^/]+)?$/;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  if (PART_OF_A_PAGE.test(url)) {
    event.respondWith(file(event.request));
  } else if (mode === "navigate" && method === "GET" && HOME_OR_SCOREPAD.test(new URL(url).pathname)) {
    event.respondWith(page(event.request));
  }
});

async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name !== root);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function file(request) {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

async function page(request) {
  const path = new URL(request.url).pathname;
  const fresh = fetch(request);
  const copy = await caches.match(path);
  if (!copy) {
    return fresh;
  }
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([fresh, timeout]).catch(() => null);
  // A redirect shows no headers. Anything else without this one is a proxy's or a hotspot's.
  const answer = reply?.type === "opaqueredirect" || reply?.headers.has("Companion") ? reply : null;
  // A phone that was locked out keeps no copy.
  if (answer?.status === 401 || answer?.status === 404) {
    await (await caches.open(root)).delete(path);
  }
  if (answer && answer.status < 500) {
    return answer;
  }
  // The copy of Home is only the address of the last scorepad.
  return path === "/" ? Response.redirect(await copy.text()) : copy;
}
