// Keeps SQLite's files in IndexedDB. Python works on a copy in memory, and each change is written whole or
// not at all. Files are kept in blocks, so a saved hand writes only the end of SQLite's log.
import { completed, connect } from "./indexed-db.js";

const FILES = ["companion.sqlite3", "companion.sqlite3-wal"];
const TABLES = ["blocks", "stamp"];
// Larger blocks are read sooner, but from 64 KB Chrome keeps each in a file of its own, which can go missing.
const BLOCK = 32 * 1024;

/** @typedef {Map<string, Uint8Array>} Files By name. */

/** Another tab has written to the store since this one read it. */
export class Taken extends Error {}

export class Store {
  /** @type {?IDBDatabase} */
  #database = null;
  /** Each write leaves a new one, and goes through only if the last one is this tab's. */
  #stamp;
  /** @type {Files} As IndexedDB has them. */
  #kept = new Map();

  constructor(name) {
    this.name = name;
  }

  /** @returns {Promise<Files>} */
  async read() {
    const transaction = await this.#begin("readonly");
    const stamp = transaction.objectStore("stamp").get("last");
    const blocks = FILES.map((name) => transaction.objectStore("blocks").getAll(blocksOf(name, 0)));
    await completed(transaction);
    this.#stamp = stamp.result;
    this.#kept = new Map(FILES.map((name, index) => [name, joined(blocks[index].result)]));
    return this.#kept;
  }

  /** Resolves once the files are on the disk. @param {Files} files */
  async keep(files) {
    const changed = FILES.filter((name) => files.get(name) !== this.#kept.get(name));
    if (!changed.length) {
      return;
    }
    const transaction = await this.#begin("readwrite");
    const stamp = crypto.randomUUID();
    let isTaken = false;
    transaction.objectStore("stamp").get("last").onsuccess = ({ target }) => {
      isTaken = target.result !== this.#stamp;
      if (isTaken) {
        transaction.abort();
        return;
      }
      transaction.objectStore("stamp").put(stamp, "last");
      for (const name of changed) {
        putChanges(transaction.objectStore("blocks"), name, this.#kept.get(name), files.get(name));
      }
    };
    try {
      await completed(transaction);
    } catch (error) {
      // The next try gets a new connection.
      this.#database.close();
      throw isTaken ? new Taken() : error;
    }
    this.#stamp = stamp;
    this.#kept = files;
  }

  async #begin(mode) {
    const begin = () => this.#database.transaction(TABLES, mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      // It was never opened, or Safari has closed it while the phone slept.
      this.#database = await connect(this.name, TABLES);
      return begin();
    }
  }
}

/** The files in Python's memory. Only those written since the last look are read again. */
export function readFiles(FS, folder, last) {
  const files = new Map(last);
  for (const name of FILES) {
    const path = `${folder}/${name}`;
    if (!FS.analyzePath(path).exists) {
      files.set(name, new Uint8Array());
    } else if (FS.stat(path).mtime.getTime()) {
      files.set(name, FS.readFile(path));
      FS.utime(path, 0, 0);
    }
  }
  return files;
}

/** While SQLite has none of them open. */
export function writeFiles(FS, folder, files) {
  for (const [name, content] of files) {
    if (content.length) {
      FS.writeFile(`${folder}/${name}`, content);
      FS.utime(`${folder}/${name}`, 0, 0);
    }
  }
}

function blocksOf(name, first) {
  return IDBKeyRange.bound([name, first], [name, Infinity]);
}

function putChanges(blocks, name, before, after) {
  const count = Math.ceil(after.length / BLOCK);
  for (let index = 0; index < count; index++) {
    const [old, block] = [before, after].map((file) => file.subarray(index * BLOCK, (index + 1) * BLOCK));
    if (!isSame(old, block)) {
      // A view would take its whole file along.
      blocks.put(block.slice(), [name, index]);
    }
  }
  blocks.delete(blocksOf(name, count));
}

/** Four bytes at a time: SQLite's pages, and its log's headers, all come in fours. */
function isSame(first, second) {
  const inFours = (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const [one, other] = [inFours(first), inFours(second)];
  let index = 0;
  while (index < one.length && one[index] === other[index]) {
    index++;
  }
  return index === one.length && index === other.length;
}

function joined(blocks) {
  const file = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
  blocks.forEach((block, index) => file.set(block, index * BLOCK));
  return file;
}
