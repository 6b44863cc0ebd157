// Served to the browser as kit/backend.js. The site's requests never touch the network, so this first sends each where the
// server's would go. network.mjs can then hold it, change it or make it fail, as it does for the server.
import * as site from "../site/backend.js";
import * as server from "./server.js";

export { isSite, removeTable } from "../site/backend.js";

export async function ask(route, body, signal) {
  const { fields } = await server.ask(route, body, signal);
  return site.ask(route, JSON.stringify(fields), signal);
}

export async function runJob(route, body, signal, report) {
  const { id, fields } = await server.ask(`start/${route}`, body);
  return id
    ? server.followJob(id, signal, report)
    : site.runJob(route, JSON.stringify(fields), signal, report);
}
