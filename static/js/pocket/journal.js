// Drafts and the last scorepad's copy live in localStorage, which Chromium writes to the disk up to a minute
// late. So each write is also noted in IndexedDB, and what a kill has undone is put back at the next start.
import { completed, connect } from "./indexed-db.js";

const ROOT = new URL(".", location);
/** The number of the last noted write. It reaches the disk with that write, or after it. */
const COUNT = `${ROOT.pathname} writes`;
const TABLE = "writes";

const database = connect(`${ROOT.href} journal`, [TABLE]);
const noted = readNoted().catch(() => []);

const count = () => Number(localStorage.getItem(COUNT));

async function readNoted() {
  const transaction = (await database).transaction(TABLE);
  const writes = transaction.objectStore(TABLE).getAll();
  await completed(transaction);
  return writes.result;
}

/** Before any of the app's pages is shown. */
export async function restoreLostWrites() {
  const writes = (await noted).sort((one, other) => one.number - other.number);
  try {
    for (const { key, text, number } of writes.filter((write) => write.number > count())) {
      localStorage.setItem(key, text);
      localStorage.setItem(COUNT, number);
    }
  } catch {
    // Storage is full or off. The matches themselves are in the store.
  }
}

export function noteWrite(key) {
  change((table) => {
    const number = count() + 1;
    localStorage.setItem(COUNT, number);
    table.put({ key, text: localStorage.getItem(key), number }, key);
  });
}

/** For the `storage` event, by which the shell hears of the frame's writes. With no key, all was cleared. */
export function noteDrafts({ key, newValue }) {
  if (!key) {
    change((table) => table.clear());
  } else if (newValue && key.startsWith(`${ROOT.pathname}app/`) && key.endsWith(" drafts")) {
    noteWrite(key);
  }
}

async function change(edit) {
  try {
    edit((await database).transaction(TABLE, "readwrite").objectStore(TABLE));
  } catch {
    // Only a kill could now lose the write.
  }
}
