/** Fetches the runtime and the two networks, which training/networks.py describes. */

/**
 * @callback Network
 * @param {Object<string, {values: Float32Array, shape: number[]}>} inputs
 * @returns {Promise<Float32Array>}
 *
 * @typedef {{finder: Network, namer: Network}} Networks
 */

// Of the runtime and networks, unpacked. A compressed answer doesn't say, and only the progress rests on it.
const USUAL_BYTES = 17_000_000;

/**
 * @param {import("./reader.js").Addresses} addresses
 * @param {(done: number) => void} onProgress
 * @returns {Promise<Networks>}
 */
export async function loadNetworks(addresses, onProgress) {
  let fetched = 0;

  function count(bytes) {
    fetched += bytes;
    onProgress(Math.min(fetched / USUAL_BYTES, 1));
  }

  const files = [addresses.wasm, addresses.finder, addresses.namer].map((url) => download(url, count));
  const [runtime, wasm, finder, namer] = await Promise.all([import(addresses.runtime), ...files]);
  // Threads would need headers that a static host can't give.
  Object.assign(runtime.env.wasm, { wasmBinary: wasm, numThreads: 1 });
  return { finder: await started(runtime, finder), namer: await started(runtime, namer) };
}

async function download(url, count) {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${response.status} for ${url}`);
  }
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count(part.value.length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function started(runtime, model) {
  const session = await runtime.InferenceSession.create(model);
  return async function run(inputs) {
    const tensors = {};
    for (const [name, { values, shape }] of Object.entries(inputs)) {
      tensors[name] = new runtime.Tensor("float32", values, shape);
    }
    return (await session.run(tensors)).output.data;
  };
}

export function sigmoid(score) {
  return 1 / (1 + Math.exp(-score));
}
