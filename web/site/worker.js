// Runs the library. The first message is its compiled module, and each one after that a request: see pool.js.
import createLibrary from "./ashta.js";

/** @import { Library } from "./ashta.js" */
/** @typedef {{ route: string, body: string, words?: Blob, tables?: Map<string, Blob>, jobBytes: number }} Request */

/** @type {new () => { readAsArrayBuffer: (file: Blob) => ArrayBuffer }} */
const Reader = /** @type {any} */ (self).FileReaderSync;
const folder = "/tables";
const headerBytes = 1 << 17;
const mostLoadedBytes = 256 << 20;

/** The files of the folder that the page has too, by name. @type {Map<string, object>} */
const shared = new Map();
let loadedBytes = 0;

/**
 * Makes a file that is loaded when the library first wants more than its header. That leans on the nodes of Emscripten's MEMFS.
 * @param {Library["FS"]} files @param {string} path @param {Blob} file
 */
function lend(files, path, file) {
  const node = files.create(path);
  const bytesOf = (/** @type {Blob} */ part) => new Uint8Array(new Reader().readAsArrayBuffer(part));
  let loaded = new Uint8Array();
  node.usedBytes = file.size;
  node.stream_ops = {
    ...node.stream_ops,
    read(_stream, buffer, offset, length, position) {
      const end = Math.min(position + length, file.size);
      if (end > loaded.length) {
        loaded = bytesOf(end > headerBytes ? file : file.slice(0, headerBytes));
        loadedBytes += loaded.length;
      }
      const part = loaded.subarray(position, end);
      buffer.set(part, offset);
      return part.length;
    },
  };
  return node;
}

/** Makes the folder hold these tables and no others. @param {Library["FS"]} files @param {Map<string, Blob>} tables */
function takeTables(files, tables) {
  const isCrowded = loadedBytes > mostLoadedBytes;
  for (const name of shared.keys()) {
    if (tables.has(name) && !isCrowded) continue;
    files.unlink(`${folder}/${name}`);
    shared.delete(name);
  }
  if (isCrowded) loadedBytes = 0;
  for (const [name, file] of tables) {
    if (!shared.has(name)) shared.set(name, lend(files, `${folder}/${name}`, file));
  }
}

/** Each goes to the page as soon as it is whole, so that Cancel loses none. @param {Library["FS"]} files */
function giveNewTables(files) {
  for (const name of files.readdir(folder).filter((each) => each.endsWith(".ashta"))) {
    const { node } = files.lookupPath(`${folder}/${name}`);
    if (shared.get(name) === node) continue;
    shared.set(name, node);
    loadedBytes += node.usedBytes;
    postMessage({ kind: "table", name, file: new Blob([files.readFile(`${folder}/${name}`)]) });
  }
}

/** @param {WebAssembly.Module} module */
async function start(module) {
  /** @type {Library} */
  const library = await createLibrary({
    instantiateWasm: (imports, take) => {
      take(new WebAssembly.Instance(module, imports), module);
      return {};
    },
    tell: (kind, json) => {
      giveNewTables(library.FS);
      postMessage({ kind, json });
    },
  });
  library.FS.mkdir(folder);
  return library;
}

/** @param {Library} library @param {Request} request */
function answer(library, { route, body, words, tables, jobBytes }) {
  const files = library.FS;
  if (words && !files.analyzePath("/words.txt").exists) lend(files, "/words.txt", words);
  if (tables) takeTables(files, tables);
  const texts = [route, body].map((text) => library.stringToNewUTF8(text));
  const reply = library.UTF8ToString(library._answer(texts[0], texts[1], jobBytes, tables !== undefined));
  for (const text of texts) library._free(text);
  giveNewTables(files);
  return { reply, heapBytes: library.HEAPU8.length };
}

/** @type {Promise<Library> | undefined} */
let starting;

addEventListener("message", async ({ data }) => {
  if (starting === undefined) {
    starting = start(data);
    return;
  }
  try {
    postMessage({ kind: "end", ...answer(await starting, data) });
  } catch (error) {
    // Browsers name a lack of memory in different ways.
    const lacksMemory = /memory|allocation/i.test(String(error));
    const crash = lacksMemory
      ? "this tab ran out of memory; close other tabs, or ask for less"
      : `the work failed in this browser: ${error}`;
    postMessage({ kind: "end", crash });
  }
});
