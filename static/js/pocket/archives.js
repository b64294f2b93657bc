// Gives Python the packages and the app, each in a folder of its name.
const BLOCK = 512;
const ZONES = "tzdata/zoneinfo/";

/**
 * The folders and files in a tar, less the 600 time zones that the phone is not in.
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
    if (!path.startsWith(ZONES) || path.endsWith("/") || zones.includes(path)) {
      files.push([path, bytes.subarray(head + BLOCK, head + BLOCK + size)]);
    }
    head += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return files;
}

export function install(pyodide, packages, app) {
  unpack(pyodide.FS, "/packages", packages);
  unpack(pyodide.FS, "/app", app);
  pyodide.pyimport("sys").path.append("/app");
  pyodide.pyimport("companion.pocket").import_from("/packages", "/app");
}

function unpack(FS, folder, files) {
  FS.mkdir(folder);
  for (const [path, content] of files) {
    if (path.endsWith("/")) {
      FS.mkdir(`${folder}/${path}`);
    } else {
      FS.writeFile(`${folder}/${path}`, content, { canOwn: true });
    }
  }
}
