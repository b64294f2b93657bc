// Keeps a release's files, and hands every other request under app/ to the shell, which has Python.
// The build puts two constants before this: FILES, which is {path: {digest, size, later}}, and their VERSION.
// The `later` files are the photo reader's, fetched at the first photo and from then on with each update.
/* global FILES, VERSION */
importScripts("static/vendor/xz-decompress-0.2.3.min.js");

const { XzReadableStream } = self["xz-decompress"];
const ROOT = registration.scope;
const APP = `${ROOT}app`;
const FILE_CACHE = `${ROOT} files`;
/** Is in the cache from the time that a later file is first needed. */
const WANTS_ALL = `${ROOT}files/all`;
const AT_ONCE = 3;
const STALLED_AFTER = 20000;
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  mp4: "video/mp4",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};
const POLICY = "default-src 'self' blob: data:; script-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'self'";

addEventListener("install", (event) => event.waitUntil(fetchRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
addEventListener("message", (event) => {
  if (event.data === "take over") {
    skipWaiting();
  } else if (event.data === "fetch all") {
    event.waitUntil(fetchRelease());
  }
});
addEventListener("fetch", (event) => {
  const { request } = event;
  // A release changes as a whole, so the digest in a static file's address says nothing here.
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0].replace(/^app\/static\/\w+/, "static");
  const file = path || "index.html";
  if (!request.url.startsWith(ROOT)) {
    return;
  }
  if (Object.hasOwn(FILES, file)) {
    event.respondWith(releaseFile(file));
  } else if (request.url.startsWith(`${APP}/`)) {
    event.respondWith(appAnswer(request));
  }
});

// The release

const addressOf = (path) => `${ROOT}files/${FILES[path].digest}.bin`;
const sizeOf = (paths) => paths.reduce((sum, path) => sum + FILES[path].size, 0);

async function fetchRelease() {
  const cache = await caches.open(FILE_CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = Object.keys(FILES).filter((path) => !FILES[path].later || kept.has(WANTS_ALL));
  const missing = wanted.filter((path) => !kept.has(addressOf(path)));
  const total = sizeOf(wanted);
  let got = total - sizeOf(missing);
  const tell = await messenger();

  async function fetchInTurn() {
    while (missing.length) {
      await fetchFile(missing.pop(), (bytes) => {
        got += bytes;
        tell({ got, total });
      });
    }
  }

  // Every turn runs to its end, so that a failure loses no file but its own.
  const turns = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchInTurn));
  const failed = turns.find(({ status }) => status === "rejected");
  if (failed) {
    tell({ trouble: failed.reason.name });
    throw failed.reason;
  }
}

/** Gives a function that posts to every page. */
async function messenger() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return (news) => pages.forEach((page) => page.postMessage(news));
}

async function fetchFile(path, onBytes = () => {}) {
  const packed = await download(addressOf(path), onBytes);
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", await packed.arrayBuffer()))];
  if (digest.map((byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[path].digest) {
    throw new Error(`What came for ${path} is not the release's.`);
  }
  const content = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
  const type = TYPES[path.split(".").pop()] ?? "application/octet-stream";
  const headers = { "Content-Type": type, "Content-Security-Policy": POLICY, "Cache-Control": "no-cache" };
  await (await caches.open(FILE_CACHE)).put(addressOf(path), new Response(content, { headers }));
}

/** A link that has gone silent is given up, so that it can be tried again. */
async function download(url, onBytes) {
  const giveUp = new AbortController();
  const wait = () => setTimeout(() => giveUp.abort(), STALLED_AFTER);
  let timer = wait();
  const reader = (await fetch(url, { signal: giveUp.signal, cache: "no-store" })).body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearTimeout(timer);
    timer = wait();
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  return new Blob(chunks);
}

async function releaseFile(path) {
  const kept = () => caches.match(addressOf(path), { cacheName: FILE_CACHE });
  return (await kept()) ?? (FILES[path].later ? fetchLater(path) : fetchFile(path)).then(kept);
}

/** How many bytes have come of each later file that was asked for. */
const gotLater = new Map();

async function fetchLater(path) {
  const total = sizeOf(Object.keys(FILES).filter((each) => FILES[each].later));
  const tell = await messenger();
  gotLater.set(path, 0);
  await fetchFile(path, (bytes) => {
    gotLater.set(path, gotLater.get(path) + bytes);
    tell({ readerFetched: [...gotLater.values()].reduce((sum, got) => sum + got) / total });
  });
  await (await caches.open(FILE_CACHE)).put(WANTS_ALL, new Response());
  // An update that came before this was fetched without them.
  (registration.waiting ?? registration.installing)?.postMessage("fetch all");
}

async function dropOlderReleases() {
  const cache = await caches.open(FILE_CACHE);
  const wanted = new Set([...Object.keys(FILES).map(addressOf), WANTS_ALL]);
  const older = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(older.map((file) => cache.delete(file)));
}

// The app

async function appAnswer(request) {
  if (request.destination === "document") {
    // A link that was opened in a tab of its own.
    return Response.redirect(`${ROOT}#${request.url.slice(APP.length)}`);
  }
  return askPython(request);
}

/** Every shell is asked, and the one that has Python answers. */
async function askPython(original) {
  const { method, url } = original;
  const headers = [...original.headers, ["Accept-Language", navigator.languages.join()]];
  const owner = ownerOfPython();
  const [body, windows] = await Promise.all([original.arrayBuffer(), clients.matchAll()]);
  const request = { method, url, headers, body };
  const answers = windows.filter(isShell).map((shell) => {
    const { port1, port2 } = new MessageChannel();
    shell.postMessage({ request, version: VERSION }, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
  });
  const answer = await whileOwnerStays(await owner, Promise.any(answers));
  return new Response(answer.body.length ? answer.body : null, answer);
}

function isShell({ url }) {
  return url.startsWith(ROOT) && !url.startsWith(`${APP}/`);
}

/** A request that stayed open after its Python had stopped would hold back the next update. */
function whileOwnerStays(owner, answer) {
  let watch;
  const stopped = new Promise((_resolve, reject) => {
    watch = setInterval(async () => {
      if (!owner || (await ownerOfPython()) !== owner) {
        reject(new Error("Python has stopped."));
      }
    }, 500);
  });
  return Promise.race([answer, stopped]).finally(() => clearInterval(watch));
}

/** Stands for the shell that holds the lock. */
async function ownerOfPython() {
  const { held } = await navigator.locks.query();
  return held.find(({ name }) => name === ROOT)?.clientId;
}
