// Over https or on localhost: keeps a copy of the scorepad that opens with no network.
// In the pocket edition, that copy opens while Python is still starting.
import { thisMatch } from "./live.js";
import { isPocket } from "./server.js";

const root = new URL("..", import.meta.url).href;
const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'self'",
};

/** The page as the server would send it now. What this phone holds is drawn again from its drafts. */
function copyOfPage() {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll("#entry, #cards, #notice, #link, #waiting").forEach((part) => part.replaceChildren());
  page.querySelectorAll("#scorepad > main > .note, #awake").forEach((part) => part.remove());
  page.querySelectorAll("[data-counting]").forEach((total) => delete total.dataset.counting);
  page.querySelector("#scorepad").hidden = false;
  // The first poll then brings the scorepad as it is by that time.
  page.querySelector("#pad").dataset.mark = "";
  page.querySelector("#cards").hidden = true;
  page.querySelector("body").classList.remove("unreachable");
  return `<!doctype html>${page.outerHTML}`;
}

async function keepCopy() {
  const cache = await caches.open(root);
  await cache.put(thisMatch().url, new Response(copyOfPage(), { headers: HEADERS }));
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

function handCopyToShell() {
  parent.keepScorepad(new URL(thisMatch().url, location).href, copyOfPage());
}

if (isPocket) {
  handCopyToShell();
  addEventListener("news", handCopyToShell);
} else {
  install().catch(() => {});
}
