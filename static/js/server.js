// Asking the server. Only Companion's own answers count: not a proxy's error page, nor a hotspot's login.
const READ_PATIENCE = 4000;
const WRITE_PATIENCE = 10000;

/** @typedef {{url: string, group: string}} Match Its address, which two groups can have in common. */

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} html
 * @property {number} version The match's, or 0 where the answer is only a refusal in words.
 * @property {?string} redirect The page to go on to.
 */

/** In the pocket edition the server is on the phone: it needs no signal, and answers once it has started. */
export const isPocket = document.querySelector("meta[name=companion-pocket]") !== null;

export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * `options` are those of fetch, with `isWhole` for a whole page, and `giveUp` for a caller that may abort.
 * @param {Match} match
 * @returns {Promise<?Answer>} Null if none came.
 */
export async function request({ url, group }, path, options = {}) {
  const { headers, isWhole, giveUp = new AbortController() } = options;
  if (!isPocket) {
    setTimeout(() => giveUp.abort(), options.body ? WRITE_PATIENCE : READ_PATIENCE);
  }
  try {
    const response = await fetch(`${url}/${path}`, {
      ...options,
      headers: { ...(!isWhole && { "HX-Request": "true" }), "Companion-Group": group, ...headers },
      signal: giveUp.signal,
    });
    if (!response.headers.has("Companion")) {
      return null;
    }
    return {
      status: response.status,
      html: await response.text(),
      version: Number(response.headers.get("Companion-Version")),
      redirect: response.headers.get("HX-Redirect"),
    };
  } catch {
    return null;
  }
}
