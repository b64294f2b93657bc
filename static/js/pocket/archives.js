// Gives Python the packages and the app. Modules stay here, for companion/pocket/importing.py to ask for.
const FOLDER = "/app";
const BLOCK = 512;
/** What Python imports before it can ask. */
const FIRST = /^companion\/(__init__|pocket\/__init__|pocket\/importing)\.pyc$/;
const ZONES = "tzdata/zoneinfo/";

/** @type {Map<string, Uint8Array>} Bytecode, by the path that Python knows it under. */
export const modules = new Map();

/**
 * The files in a tar, less the 600 time zones that the phone is not in.
 * @returns {Promise<Array<[string, Uint8Array]>>}
 */
export async function readArchive(url, timeZone) {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(bytes.subarray(start, start + length)).split("\0", 1)[0];
  const zones = [ZONES + timeZone, `${ZONES}UTC`];
  const files = [];
  for (let head = 0; bytes[head]; ) {
    const path = [field(head + 345, 155), field(head, 100)].filter(Boolean).join("/");
    const size = parseInt(field(head + 124, 12), 8);
    if (!path.startsWith(ZONES) || path.endsWith(".pyc") || zones.includes(path)) {
      // A view would keep the whole tar.
      files.push([path, bytes.slice(head + BLOCK, head + BLOCK + size)]);
    }
    head += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return files;
}

export function install(pyodide, files) {
  const folders = new Set();
  for (const [name, content] of files) {
    const path = `${FOLDER}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) {
      folders.add(folder);
      pyodide.FS.mkdirTree(folder);
    }
    if (name.endsWith(".pyc") && !FIRST.test(name)) {
      modules.set(path, content);
    } else {
      pyodide.FS.writeFile(path, content, { canOwn: true });
    }
  }
  pyodide.pyimport("sys").path.insert(0, FOLDER);
  pyodide.pyimport("companion.pocket").import_from(FOLDER, [...modules.keys()].join("\n"), modules);
}
