// Over https or on localhost: keeps a copy of the scorepad that opens with no network.
import { thisMatch } from "./live.js";

const root = new URL("..", import.meta.url).href;
const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'self'",
};

/** The page as the server would send it now. What this phone holds is drawn again from its drafts. */
async function keepCopy() {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll("#entry, #cards, #notice, #link, #waiting").forEach((part) => part.replaceChildren());
  page.querySelector("#scorepad").hidden = false;
  page.querySelector("#cards").hidden = true;
  page.querySelector("body").classList.remove("unreachable");
  const cache = await caches.open(root);
  await cache.put(thisMatch().url, new Response(`<!doctype html>${page.outerHTML}`, { headers: HEADERS }));
  await cache.put("/", new Response(thisMatch().url));
}

async function install() {
  await navigator.serviceWorker.register(`${root}js/worker.js`, { scope: "/", updateViaCache: "all" });
  const cache = await caches.open(root);
  const files = [...document.querySelectorAll("script[src], link")].map((tag) => tag.src ?? tag.href);
  for (const file of [...files, import.meta.url]) {
    if (!(await cache.match(file))) {
      await cache.add(file);
    }
  }
  await keepCopy();
  addEventListener("news", keepCopy);
}

install().catch(() => {});
