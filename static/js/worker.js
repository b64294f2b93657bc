// Answers from the phone's copy only when the server does not.
const root = new URL("..", location).href;
const PATIENCE = 4000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) =>
  event.waitUntil(caches.keys().then((names) => Promise.all(names.map((name) => name !== root && caches.delete(name))))),
);
addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  if (/\.(css|js)$/.test(url)) event.respondWith(file(event.request));
  else if (mode === "navigate" && method === "GET" && /^\/(matches\/[^/]+)?$/.test(new URL(url).pathname)) {
    event.respondWith(page(event.request));
  }
});

const file = async (request) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);

async function page(request) {
  const path = new URL(request.url).pathname;
  const [fresh, copy] = [fetch(request), await caches.match(path)];
  if (!copy) return fresh;
  const answer = await Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE))]).catch(() => {});
  // A phone that was locked out keeps no copy.
  if (answer?.status === 401 || answer?.status === 404) await (await caches.open(root)).delete(path);
  if (answer && answer.status < 500) return answer;
  return path === "/" ? Response.redirect(await copy.text()) : copy;
}
