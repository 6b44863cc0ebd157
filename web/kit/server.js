// Reaches the library through `ashta serve`.
import { Refusal } from "./refusal.js";

export const isSite = /** @type {boolean} */ (false);

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const noAnswer = (/** @type {unknown} */ error) => {
    throw options.signal?.aborted
      ? error
      : new Refusal({ error: "the server does not answer; is ashta serve still running?" });
  };
  const response = await fetch(`api/${path}`, options).catch(noAnswer);
  const json = await response.json().catch(noAnswer);
  if (!response.ok) throw new Refusal(json);
  return json;
}

/** @param {string} route @param {string} body @param {AbortSignal} [signal] */
export function ask(route, body, signal) {
  return request(route, { method: "POST", body, signal });
}

/** @param {string} route @param {string} body @param {AbortSignal} signal @param {(progress: any) => void} report */
export async function runJob(route, body, signal, report) {
  const { id } = await ask(`start/${route}`, body);
  return followJob(id, signal, report);
}

/** @param {string} id @param {AbortSignal} signal @param {(progress: any) => void} report */
export async function followJob(id, signal, report) {
  try {
    for (;;) {
      const status = await request(`jobs/${id}`, { signal });
      if (status.state === "done") return status.result;
      if (status.state !== "running") throw new Refusal(status.failure);
      report(status);
    }
  } finally {
    if (signal.aborted) await request(`jobs/${id}`, { method: "DELETE" });
  }
}

/** The server removes only those that are unfinished. @param {string} name */
export async function removeTable(name) {
  await ask("tables/discard", JSON.stringify({ name }));
}
