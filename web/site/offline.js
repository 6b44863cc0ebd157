// The service worker, which lets the site open with no network. scripts/site fills in these two, and moves it to the top.
const version = "";
const files = "";

/** @typedef {Event & { waitUntil: (work: Promise<unknown>) => void, respondWith: (response: Promise<Response>) => void, request: Request }} WorkEvent */

const home = new URL(".", location.href).href;
/** Other sites may share the origin, and so its caches. */
const prefix = `ashta ${home} `;
const addresses = files.split(" ").map((file) => home + file);
/** These are kept once they have been wanted. */
const isOptional = (/** @type {string} */ address) => /(words|licences)\.txt$/.test(address);

/** @param {string} name @param {(event: WorkEvent) => void} listener */
const on = (name, listener) => addEventListener(name, (event) => listener(/** @type {WorkEvent} */ (event)));

async function keepAll() {
  const wanted = addresses.filter((address) => !isOptional(address));
  await (await caches.open(prefix + version)).addAll(
    wanted.map((address) => new Request(address, { cache: "no-cache" })),
  );
}

/** A new version waits until the tabs of the old one are closed, so no page mixes the two. */
async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + version) await caches.delete(name);
  }
  await /** @type {any} */ (self).clients.claim();
}

/** @param {string} address */
async function fromCache(address) {
  const cache = await caches.open(prefix + version);
  const kept = await cache.match(address);
  // Some hosts redirect index.html, and a browser opens no page from a response that remembers that.
  if (kept) return new Response(kept.body, kept);
  const response = await fetch(address);
  if (response.ok) await cache.put(address, response.clone()).catch(() => {});
  return response;
}

on("install", (event) => event.waitUntil(keepAll()));
on("activate", (event) => event.waitUntil(takeOver()));
on("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (addresses.includes(address)) event.respondWith(fromCache(address));
});
