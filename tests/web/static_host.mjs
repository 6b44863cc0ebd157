// Serves the static site on a free loopback port, as a plain host would: from a folder below the top, with no special headers.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

export const siteFolder = process.env.ASHTA_SITE;

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `extras` are more files, by name. With `isGated`, each request to the library first passes the network: see gated_backend.mjs. */
export async function startHost({ isGated = false, extras = {} } = {}) {
  /** Each file that was asked for, with its compressed size. */
  const sent = [];
  const packed = new Map();
  const gate = isGated && { "kit/backend.js": readFileSync(new URL("gated_backend.mjs", import.meta.url)) };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace("/ashta/", "") || "index.html";
    if (isGated && name.startsWith("api/"))
      return response.end(JSON.stringify({ fields: await json(request).catch(() => ({})) }));
    try {
      if (!packed.has(name))
        packed.set(
          name,
          gzipSync({ ...gate, ...extras }[name] ?? readFileSync(join(siteFolder ?? "build/site", name))),
        );
    } catch {
      return response.writeHead(404).end();
    }
    sent.push({ name, bytes: packed.get(name).length });
    const headers = {
      "Content-Type": types[extname(name)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    };
    response.writeHead(200, headers).end(packed.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  return { address: `http://127.0.0.1:${server.address().port}/ashta/`, sent, stop, server };
}
