// All state is in the address, as #/page/tab?name=value, so that links and Back reproduce a view.

/** @typedef {Record<string, string>} Values */

export function readAddress() {
  const [path, query = ""] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/s);
  const [page, tab = ""] = path.split("/");
  return { path, page, tab, values: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {string} path @param {Values} values */
export function addressOf(path, values) {
  const query = new URLSearchParams(values).toString().replace(/%2[CF]/g, decodeURIComponent);
  return `#/${path}${query === "" ? "" : "?"}${query}`;
}

/**
 * Changes the address, and tells no listener.
 * @param {string} address @param {boolean} replaces Leaves no step for Back. @param {boolean} isAsked See `isAskedFor`.
 */
export function writeAddress(address, replaces, isAsked) {
  const isSame = address === location.hash;
  if (isSame && history.state?.isAsked === isAsked) return;
  history[replaces || isSame ? "replaceState" : "pushState"]({ isAsked }, "", address);
}

/** The address that the page itself has last led to. */
let followed = "";

addEventListener(
  "click",
  ({ target }) => {
    const address = target instanceof Element && target.closest("a")?.getAttribute("href");
    if (address) followed = new URL(address, location.href).hash;
  },
  { capture: true },
);

/** Whether the visitor came to this address within the page, and not by a link that someone else has made. */
export function isAskedFor() {
  return history.state?.isAsked ?? (followed !== "" && followed === location.hash);
}

/** As if a link were followed. @param {string} address */
export function visit(address) {
  followed = address;
  location.hash = address;
}

/** @param {() => void} listener */
export function onChange(listener) {
  addEventListener("popstate", listener);
}
