// Over https or on localhost: keeps a copy of the scorepad that opens with no network.
import { scorepad as pad } from "./live.js";

const root = new URL("..", import.meta.url).href;

async function keepCopy() {
  const page = document.documentElement.cloneNode(true);
  for (const part of page.querySelectorAll("#entry, #notice, #link, #waiting")) part.replaceChildren();
  page.querySelector("#scorepad").hidden = false;
  page.querySelector("#pad").classList.remove("ahead");
  const cache = await caches.open(root);
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "default-src 'self'" };
  await cache.put(pad().dataset.url, new Response(`<!doctype html>${page.outerHTML}`, { headers }));
  await cache.put("/", new Response(pad().dataset.url));
}

async function install() {
  await navigator.serviceWorker.register(`${root}js/worker.js`, { scope: "/", updateViaCache: "all" });
  const cache = await caches.open(root);
  const files = [...document.querySelectorAll("script[src], link")].map((tag) => tag.src ?? tag.href);
  for (const file of [...files, import.meta.url]) if (!(await cache.match(file))) await cache.add(file);
  await keepCopy();
  document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "pad" && keepCopy());
}

install().catch(() => {});
