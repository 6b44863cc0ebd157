// Keeps solved tables in the browser's IndexedDB, as the very files that the command writes.
import { announce } from "../kit/dom.js";

/** Those that the browser has not stored, or not yet. They last for this visit. @type {Map<string, Blob>} */
const unstored = new Map();

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** Resolves once the transaction is complete. @template Value @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Value} use */
async function inStore(mode, use) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("ashta");
    opening.onupgradeneeded = () => opening.result.createObjectStore("tables", { keyPath: "name" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("tables", mode);
  const used = use(transaction.objectStore("tables"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return used;
}

/** By name. A browser that forbids storage simply has none stored. @returns {Promise<Map<string, Blob>>} */
export async function tableFiles() {
  const waiting = [...unstored];
  /** @type {{ name: string, file: Blob }[]} */
  const stored = (await inStore("readonly", (store) => store.getAll()).catch(() => undefined))?.result ?? [];
  return new Map([...stored.map(({ name, file }) => /** @type {const} */ ([name, file])), ...waiting]);
}

/** @param {string} name @param {Blob} file */
export async function keepTable(name, file) {
  unstored.set(name, file);
  try {
    await inStore("readwrite", (store) => store.put({ name, file }));
    unstored.delete(name);
  } catch {
    announce(
      "The browser's storage is full or turned off, so new tables last only until this tab is closed. Under Endgames, Stored tables can make room.",
    );
  }
}

/** @param {string} name */
export async function removeTable(name) {
  unstored.delete(name);
  await inStore("readwrite", (store) => store.delete(name)).catch(() => {});
}
