// Shares requests out among Web Workers. Each has its own copy of the library, and does one request at a time.
//
// Workers can share memory only if the host sends special headers. So no flag can tell one to stop, and a request that is
// cancelled ends its worker.
import { Refusal } from "../kit/refusal.js";
import { keepTable, tableFiles } from "./table_store.js";

/**
 * @typedef {object} Request
 * @property {string} route
 * @property {string} body
 * @property {AbortSignal} [signal]
 * @property {string} lane Requests of one lane run one at a time. Empty for none.
 * @property {(progress: any) => void} report
 */
/** @typedef {{ worker: Worker, failure: Promise<unknown>, lane: string, isBusy: boolean }} Place `lane` is that of its last request that had one. */

const gibibyte = 2 ** 30;
const mostWorkers = Math.min(Math.max(navigator.hardwareConcurrency + 1 || 3, 3), 8);
/** Only some browsers tell the device's memory, in GiB. @type {Navigator & { deviceMemory?: number }} */
const { deviceMemory = 6 } = navigator;
const jobBytes = gibibyte * Math.min(deviceMemory / 4, 2);
/** A worker's memory never shrinks, so one that has grown past this is ended. */
const mostIdleBytes = gibibyte / 4;
/** A request that ends within so long after it is cancelled costs no worker. */
const graceMilliseconds = 200;
/** Others, such as `piece`, keep nothing, or each tap would leave a table. */
const routesWithTables = ["solve", "probe", "find", "problem", "report", "tables/stored"];

/** @type {Set<Place>} */
const places = new Set();
/** @type {Set<string>} */
const busyLanes = new Set();
/** @type {(() => void)[]} */
const waiters = [];

/** It is tried again after a failure. @template Value @param {() => Promise<Value>} load */
function loadedOnce(load) {
  /** @type {Promise<Value> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** @param {string} name @param {string} what */
async function download(name, what) {
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (response.ok) return await response.blob();
  } catch {
    // The same message serves for every cause.
  }
  throw new Refusal({ error: `${what} could not be downloaded; check the connection` });
}

const wordList = loadedOnce(() => download("words.txt", "the word list"));

const library = loadedOnce(async () => {
  const bytes = await (await download("ashta.wasm", "the program")).arrayBuffer();
  try {
    if (typeof Worker === "function") return await WebAssembly.compile(bytes);
  } catch {
    // The same message serves for every cause.
  }
  throw new Refusal({
    error:
      "this browser cannot run the site, which needs Web Workers and WebAssembly with SIMD; use Chrome 104, Firefox 114, Safari 16.4 or later",
  });
});

/** @param {Request} request @param {WebAssembly.Module} module @returns {Promise<Place>} */
async function takePlace({ lane, signal }, module) {
  for (;;) {
    signal?.throwIfAborted();
    const idle = [...places].filter((place) => !place.isBusy);
    if (!busyLanes.has(lane) && (idle.length > 0 || places.size < mostWorkers)) {
      const place = idle.find((each) => each.lane === lane) ?? idle[0] ?? newPlace(module);
      if (lane !== "") busyLanes.add(lane);
      return Object.assign(place, { isBusy: true, lane: lane || place.lane });
    }
    await new Promise((resolve) => waiters.push(() => resolve(undefined)));
  }
}

/** @param {WebAssembly.Module} module */
function newPlace(module) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(module);
  const failure = new Promise((resolve) => worker.addEventListener("error", resolve));
  const place = { worker, failure, lane: "", isBusy: false };
  places.add(place);
  return place;
}

/**
 * Gives the worker's last message, which says whether it may be used again.
 * @param {Place} place @param {Request} request @param {object} message
 * @returns {Promise<{ reply?: string, crash?: string, heapBytes?: number }>}
 */
function converse({ worker, failure }, { signal, report }, message) {
  const progress = { step: "", fraction: 0, partial: null, notices: /** @type {string[]} */ ([]) };
  // Some work tells nothing for a while, and must still offer Cancel.
  const ticker = setInterval(() => report(progress), 250);
  return new Promise((resolve) => {
    failure.then(() => resolve({ crash: "the site's worker could not start; check the connection" }));
    worker.onmessage = ({ data }) => {
      if (data.kind === "end") resolve(data);
      if (data.kind === "table") keepTable(data.name, data.file);
      if (data.kind === "progress") Object.assign(progress, JSON.parse(data.json));
      if (data.kind === "notice") progress.notices.push(JSON.parse(data.json));
      if (data.kind === "partial") progress.partial = JSON.parse(data.json);
    };
    signal?.addEventListener("abort", () => setTimeout(() => resolve({}), graceMilliseconds));
    worker.postMessage(message);
  }).finally(() => clearInterval(ticker));
}

/** @param {Request} request @returns {Promise<any>} */
export async function perform(request) {
  const { route, body, signal, lane } = request;
  const [module, words] = await Promise.all([library(), route.startsWith("words/") ? wordList() : undefined]);
  const place = await takePlace(request, module);
  const tables = routesWithTables.includes(route) ? await tableFiles() : undefined;
  const {
    reply,
    crash,
    heapBytes = 0,
  } = signal?.aborted
    ? { reply: "" }
    : await converse(place, request, { route, body, words, tables, jobBytes });
  if (reply === undefined || heapBytes > mostIdleBytes) {
    place.worker.terminate();
    places.delete(place);
  }
  place.isBusy = false;
  busyLanes.delete(lane);
  for (const resume of waiters.splice(0)) resume();
  signal?.throwIfAborted();
  const { result, failure } = reply ? JSON.parse(reply) : { failure: { error: crash }, result: undefined };
  if (failure) throw new Refusal(failure);
  return result;
}
