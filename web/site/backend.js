// Reaches the library in Web Workers of this tab. It has the exports of kit/server.js.
import { perform } from "./pool.js";

export { removeTable } from "./table_store.js";

export const isSite = true;

/** @param {string} route @param {string} body @param {AbortSignal} [signal] */
export function ask(route, body, signal) {
  // Each worker takes a moment to read the word list, so these queue for one.
  return perform({ route, body, signal, lane: route.startsWith("words/") ? "words" : "", report: () => {} });
}

/** @param {string} route @param {string} body @param {AbortSignal} signal @param {(progress: any) => void} report */
export function runJob(route, body, signal, report) {
  // One at a time, so that two never solve the same table, nor share the tab's memory.
  const solves = ["solve", "probe", "find", "report"].includes(route);
  return perform({ route, body, signal, lane: solves ? "tables" : "", report });
}

// The first screen has the network to itself for a while. Without this the site still works, but not after a reload offline.
setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 1000);
