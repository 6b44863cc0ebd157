// Calls the server, which has every rule and number.

/** @import { Routes } from "./routes.d.ts" */
/** @typedef {keyof Routes} Route */
/** @template {Route} R @typedef {Routes[R]["fields"]} Fields */
/** @template {Route} R @typedef {Routes[R]["result"]} Result */
/**
 * Fields with none that the route lacks. Without this, only those that are written out in a call are checked.
 * @template {Route} R @template Given
 * @typedef {Given & Fields<R> & Record<Exclude<keyof Given, keyof Fields<R>>, never>} Only
 */
/** @template {Route} R @typedef {{ step: string, fraction: number, partial: Result<R> | null }} Progress */

export class Refusal extends Error {
  /** @param {{ error: string, field?: string | null }} failure */
  constructor({ error, field }) {
    super(error);
    this.field = field ?? "";
  }
}

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch((error) => {
    throw options.signal?.aborted
      ? error
      : new Refusal({ error: "the server does not answer; is ashta serve still running?" });
  });
  const json = await response.json();
  if (!response.ok) throw new Refusal(json);
  return json;
}

/** Empty fields take their defaults. @param {object} fields */
function bodyOf(fields) {
  return JSON.stringify(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== "")));
}

/** @type {Map<string, unknown>} */
const remembered = new Map();

/** So that Back does not do the work again. @template T @param {string} key @param {() => Promise<T>} work */
async function remembering(key, work) {
  if (remembered.has(key)) return /** @type {T} */ (remembered.get(key));
  const result = await work();
  remembered.set(key, result);
  for (const oldest of [...remembered.keys()].slice(0, -200)) remembered.delete(oldest);
  return result;
}

/**
 * @template {Route} R @template {object} Given
 * @param {R} route @param {Only<R, Given>} fields @param {AbortSignal} [signal] @returns {Promise<Result<R>>}
 */
export function call(route, fields, signal) {
  const body = bodyOf(fields);
  const work = () => request(route, { method: "POST", body, signal });
  return route === "engine" ? work() : remembering(route + body, work);
}

/**
 * Runs a long call as a job, which the signal cancels.
 * @template {Route} R @template {object} Given
 * @param {R} route @param {Only<R, Given>} fields @param {AbortSignal} signal
 * @param {(progress: Progress<R>) => void} onProgress @returns {Promise<Result<R>>}
 */
export function job(route, fields, signal, onProgress) {
  const body = bodyOf(fields);
  return remembering(route + body, async () => {
    const { id } = await request(`start/${route}`, { method: "POST", body });
    try {
      for (;;) {
        const status = await request(`jobs/${id}`, { signal });
        if (status.state === "done") return status.result;
        if (status.state !== "running") throw new Refusal(status.failure);
        onProgress(status);
      }
    } finally {
      if (signal.aborted) await request(`jobs/${id}`, { method: "DELETE" });
    }
  });
}
