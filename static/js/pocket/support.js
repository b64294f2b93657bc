// Speaks for the shell. It is written so that a browser too old for the rest can still say why.
(function () {
  const all = function (selector) {
    return Array.prototype.slice.call(document.querySelectorAll(selector));
  };

  /** That of the last page, or else the first of the browser's that Companion has. */
  function wordsToShow() {
    let wanted = Array.prototype.slice.call(navigator.languages || []);
    try {
      wanted = [localStorage.getItem("pocket language") || ""].concat(wanted);
    } catch (storageIsOff) {
      // The browser's own will do.
    }
    const found = wanted.concat("en").map(function (tag) {
      const language = tag.toLowerCase().split("-")[0].replace(/^n[on]$/, "nb").replace(/[^a-z]/g, "");
      return document.querySelector('#cover > [lang="' + language + '"]');
    });
    return found.filter(Boolean)[0];
  }

  function lack() {
    if (!window.isSecureContext) {
      return "insecure";
    }
    if (!window.WebAssembly || !navigator.locks || !window.structuredClone) {
      return "too-old";
    }
    try {
      return navigator.serviceWorker && window.indexedDB && window.caches ? "" : "no-storage";
    } catch (storageIsOff) {
      return "no-storage";
    }
  }

  /** Cover the app with one of the parts of `_shell_words.html`. */
  function say(what, detail) {
    const words = wordsToShow();
    document.documentElement.lang = words.lang;
    all("#cover > [lang]").forEach(function (part) {
      part.hidden = part !== words;
    });
    all("[data-says]").forEach(function (part) {
      part.hidden = part.getAttribute("data-says").split(" ").indexOf(what) < 0;
    });
    words.querySelector("[data-detail]").textContent = detail || "";
    document.getElementById("cover").hidden = false;
    document.getElementById("cover").className = what ? "speaks" : "";
  }

  window.cover = { say: say, isSupported: !lack() };
  say(lack());
})();
