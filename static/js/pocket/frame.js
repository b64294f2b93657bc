// The app's pages lie under app/, in the frame. The shell's address, title and language follow them,
// with the page's path after a #, so that any static host can answer for it.
import { lastScorepadUrl } from "./last-scorepad.js";

const APP = new URL("app", location).href;
const frame = document.querySelector("iframe");
const cover = document.getElementById("cover");

/** What the page had in its history entry before the shell was reloaded. */
let keptState = history.state?.page;
let isShown = false;

export function showApp(onLoad) {
  isShown = true;
  frame.addEventListener("load", onLoad);
  open(askedPath() ?? lastScorepadUrl()?.slice(APP.length) ?? "/");
}

export function hideApp() {
  isShown = false;
  frame.remove();
}

function askedPath() {
  return location.hash.startsWith("#/") ? location.hash.slice(1) : null;
}

function open(path) {
  const url = new URL(APP + path).href;
  frame.contentWindow.location.replace(url.startsWith(`${APP}/`) ? url : `${APP}/`);
}

/** Each page calls this as it begins, from framed.js. */
window.followPage = (page) => {
  if (keptState) {
    page.history.replaceState(keptState, "");
    keptState = null;
  }
  const follow = () => showAddress(page);
  // No event tells of these two.
  for (const name of ["pushState", "replaceState"]) {
    const change = page.history[name].bind(page.history);
    page.history[name] = (...given) => {
      change(...given);
      follow();
    };
  }
  page.addEventListener("popstate", follow);
  page.addEventListener("pageshow", follow);
  page.addEventListener("DOMContentLoaded", () => reveal(page));
  follow();
};

function showAddress(page) {
  try {
    history.replaceState({ page: page.history.state }, "", `#${page.location.href.slice(APP.length)}`);
  } catch {
    // Safari limits how often the address changes. The next call catches up.
  }
}

function reveal(page) {
  const { title, documentElement } = page.document;
  document.title = title;
  frame.title = title;
  document.documentElement.lang = documentElement.lang;
  frame.hidden = false;
  cover.hidden = true;
  page.focus();
  try {
    localStorage.setItem("pocket language", documentElement.lang);
  } catch {
    // The shell then speaks the browser's language.
  }
}

// Whatever is no page of the app's would leave no way on.
frame.addEventListener("load", () => {
  const page = frame.contentDocument;
  if (isShown && page?.URL !== "about:blank" && !page?.querySelector("meta[name=companion-pocket]")) {
    open("/");
  }
});

// An address that was typed, or a bookmark. After Back or Forward, the frame has moved by itself.
addEventListener("hashchange", () => {
  if (isShown && !history.state) {
    open(askedPath() ?? "/");
  }
});
