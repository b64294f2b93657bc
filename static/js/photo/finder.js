/** The worker that reader.js starts. It is sent the addresses once, and then one photo at a time. */

import { findCorners } from "./corners.js";
import { loadNetworks } from "./networks.js";

/** @type {Promise<import("./networks.js").Networks>} */
let networks;

self.onmessage = async ({ data }) => {
  if (data.addresses) {
    networks = loadNetworks(data.addresses, (done) => self.postMessage({ stage: "fetching", done }));
    // A failure is told in answer to the photo.
    networks.catch(() => {});
    return;
  }
  try {
    const ready = await networks;
    tellReading(0);
    self.postMessage(await findCorners(ready, data.photo, tellReading));
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};

function tellReading(done) {
  self.postMessage({ stage: "reading", done });
}
