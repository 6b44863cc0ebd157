// Calls the library, which has every rule and number. backend.js says where it runs.
import { ask, runJob } from "./backend.js";
import { Refusal } from "./refusal.js";
import { keep, kept, resultPrefix } from "./storage.js";

/** @import { Routes } from "./routes.d.ts" */
/** @typedef {keyof Routes} Route */
/** @template {Route} R @typedef {Routes[R]["fields"]} Fields */
/** @typedef {{ white: { by_plies: unknown } } | { solutions: unknown, lines: unknown }} Helpmates */
/**
 * The page never asks for a plan or for the helpmates of `solve` and `probe`, and reads only the `fen` of a probe that may not solve.
 * @template {Route} R
 * @typedef {Exclude<Routes[R]["result"], { shortage: unknown } | { missing_table: unknown } | { refused: unknown } | Helpmates>} Result
 */
/**
 * Fields with none that the route lacks. Without this, only those that are written out in a call are checked.
 * @template {Route} R @template Given
 * @typedef {Given & Fields<R> & Record<Exclude<keyof Given, keyof Fields<R>>, never>} Only
 */
/** @template {Route} R @typedef {{ step: string, fraction: number, partial: Result<R> | null, notices: string[] }} Progress */

/** Empty fields take their defaults. @param {object} fields */
function bodyOf(fields) {
  return JSON.stringify(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== "")));
}

/** So that Back does not do the work again. @type {Map<string, unknown>} */
const remembered = new Map();

/** @typedef {(progress: any) => void} Listener */
/** @typedef {(signal: AbortSignal, report: Listener) => Promise<any>} Work */
/** @typedef {{ result: Promise<any>, stop: AbortController, waiters: Set<{ hear: Listener }> }} Task */

/** @type {Map<string, Task>} */
const running = new Map();

/** @param {string} key @param {Work} work */
function begin(key, work) {
  const stop = new AbortController();
  /** @type {Task["waiters"]} */
  const waiters = new Set();
  const report = (/** @type {unknown} */ progress) => {
    for (const { hear } of waiters) hear(progress);
  };
  const result = work(stop.signal, report)
    .then((answer) => {
      remembered.set(key, answer);
      for (const oldest of [...remembered.keys()].slice(0, -200)) remembered.delete(oldest);
      return answer;
    })
    .finally(() => stop.signal.aborted || running.delete(key));
  const task = { result, stop, waiters };
  running.set(key, task);
  return task;
}

/**
 * Does the work once, however many ask for it, and stops it when nobody waits any more.
 * @param {string} key @param {AbortSignal | undefined} signal @param {Listener} hear @param {Work} work
 * @returns {Promise<any>}
 */
async function once(key, signal, hear, work) {
  signal?.throwIfAborted();
  if (remembered.has(key)) return remembered.get(key);
  const task = running.get(key) ?? begin(key, work);
  const waiter = { hear };
  task.waiters.add(waiter);
  return new Promise((resolve, reject) => {
    const leave = () => {
      reject(signal?.reason);
      task.waiters.delete(waiter);
      // A panel that is drawn anew asks again before this runs, and so keeps its job.
      setTimeout(() => {
        if (task.waiters.size > 0 || running.get(key) !== task) return;
        running.delete(key);
        task.stop.abort();
      });
    };
    signal?.addEventListener("abort", leave);
    task.result.then(resolve, reject).finally(() => signal?.removeEventListener("abort", leave));
  });
}

/**
 * @template {Route} R @template {object} Given
 * @param {R} route @param {Only<R, Given>} fields @param {AbortSignal} [signal] @returns {Promise<Result<R>>}
 */
export function call(route, fields, signal) {
  const body = bodyOf(fields);
  const work = (/** @type {AbortSignal=} */ stop) => ask(route, body, stop);
  return route === "engine" || route.startsWith("tables/")
    ? work(signal)
    : once(route + body, signal, () => {}, work);
}

/**
 * Runs a long call as a job, which the signal cancels. Its result outlives a reload.
 * @template {Route} R @template {object} Given
 * @param {R} route @param {Only<R, Given>} fields @param {AbortSignal} signal
 * @param {(progress: Progress<R>) => void} onProgress @returns {Promise<Result<R>>}
 */
export function job(route, fields, signal, onProgress) {
  const body = bodyOf(fields);
  const key = resultPrefix + route + body;
  return once(key, signal, onProgress, async (stop, report) => {
    const result = kept(key) ?? (await runJob(route, body, stop, report));
    // Every move makes a probe, and the server keeps the tables that it needs.
    if (route !== "probe") keep(key, result);
    return result;
  });
}

/** Bytes of new tables. A few seconds solve so many, such as an ending of four men. */
const smallTables = 40e6;

/**
 * Whether a job is known to take only a moment.
 * @param {Route} route @param {Record<string, any>} fields @param {AbortSignal} signal
 */
export async function isQuick(route, fields, signal) {
  const key = resultPrefix + route + bodyOf(fields);
  if (remembered.has(key) || kept(key) !== undefined) return true;
  if (route !== "solve" && route !== "probe" && route !== "find") return false;
  const { material, fen, goal, move_rule, board, pieces, variant, variants } = fields;
  const body = bodyOf({ material, fen, goal, move_rule, board, pieces, variant, variants, plan: true });
  const planner = route === "probe" ? route : "solve";
  const plan = await once(
    planner + body,
    signal,
    () => {},
    (stop) => ask(planner, body, stop),
  );
  // One that does not fit is refused at once.
  return plan.disk < smallTables || plan.shortage !== null;
}

/**
 * A result that scripts/page-examples has worked out, for a page whose own work takes long.
 * @param {"report" | "size" | "value"} name @returns {Promise<any>}
 */
export async function example(name) {
  const response = await fetch(`examples/${name}.json`).catch(() => undefined);
  if (!response?.ok) throw new Refusal({ error: "the example could not be loaded" });
  return response.json();
}
