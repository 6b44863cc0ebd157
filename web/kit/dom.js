// Makes elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Array<Leaf | Array<Leaf | Leaf[]>>} Content */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Content[]} content @returns {(Node | string)[]} */
export function nodes(...content) {
  return content.flat(3).flatMap((leaf) => {
    if (leaf === false || leaf === null || leaf === undefined) return [];
    return [leaf instanceof Node ? leaf : String(leaf)];
  });
}

/**
 * A function is a listener for the event of its name.
 * @template {Element} Made
 * @param {Made} element @param {Attributes} attributes @param {Content[]} content
 */
function fill(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(...content));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Content[]} content
 */
export function html(tag, attributes = {}, ...content) {
  return fill(document.createElement(tag), attributes, content);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Content[]} content
 */
export function svg(tag, attributes = {}, ...content) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);
}

/** @param {string} look @param {Content[]} content */
export function box(look, ...content) {
  return html("div", { class: look }, ...content);
}

/**
 * A disabled one still gets clicks, since a panel may keep one until the button is enabled.
 * @param {string} label @param {() => unknown} click @param {Attributes} attributes @param {Content} picture
 */
export function button(label, click, { disabled, ...attributes } = {}, picture = undefined) {
  const behaviour = disabled ? { "aria-disabled": "true" } : { click };
  return html("button", { type: "button", "data-key": label, ...behaviour, ...attributes }, picture, label);
}

/** @param {Element} parent @param {string} key */
export function withKey(parent, key) {
  return parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** It scrolls nothing but that box. @param {Element} scroller @param {boolean} isNew Only then is it scrolled sideways. */
function bringIntoView(scroller, isNew) {
  const target = scroller.querySelector(".in-view");
  if (target === null) return;
  const [outer, inner] = [scroller, target].map((element) => element.getBoundingClientRect());
  if (isNew) scroller.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    scroller.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
}

/**
 * Focus goes to the new element with the old one's key. A box with `data-scroll` is scrolled as the old one of that name was, and
 * its descendant of class "in-view" is brought to the middle if it is hidden.
 * @param {Element} parent @param {Content} content
 */
export function replaceKeepingFocus(parent, content) {
  const focused = document.activeElement;
  const key = focused && parent.contains(focused) ? focused.getAttribute("data-key") : null;
  const scrollers = () => [...parent.querySelectorAll("[data-scroll]")];
  const places = new Map(
    scrollers().map((old) => [old.getAttribute("data-scroll"), { left: old.scrollLeft, top: old.scrollTop }]),
  );
  parent.replaceChildren(...nodes(content));
  for (const scroller of scrollers()) {
    const place = places.get(scroller.getAttribute("data-scroll"));
    scroller.scrollTo(place);
    bringIntoView(scroller, place === undefined);
  }
  const next = key === null ? null : withKey(parent, key);
  if (next instanceof HTMLElement || next instanceof SVGElement) next.focus({ preventScroll: true });
}

/** @param {Content[]} headings @param {Content[][]} rows */
export function table(headings, rows) {
  const head =
    headings.length > 0 &&
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        headings.map((heading) => html("th", {}, heading)),
      ),
    );
  const body = rows.map((row) =>
    html(
      "tr",
      {},
      row.map((cell) => html("td", {}, cell)),
    ),
  );
  return box("scroll", html("table", {}, head, html("tbody", {}, body)));
}

/** @param {Content[]} content */
export function answer(...content) {
  return html("p", { class: "answer", role: "status" }, ...content);
}

/** @param {number | string} count */
export function commas(count) {
  return BigInt(count).toLocaleString("en");
}

/** Only none and all read as 0% and 100%. @param {number} part @param {number} whole */
export function percent(part, whole) {
  if (part === 0 || part === whole) return part === 0 ? "0%" : "100%";
  return `${Math.min(Math.max((100 * part) / whole, 0.1), 99.9).toFixed(1)}%`;
}

/** @param {string} text @param {string} separator */
export function items(text, separator = " ") {
  return text.split(separator).filter((item) => item !== "");
}

/** @param {string[]} list @param {string} item */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/** "1 move", "2 moves". @param {number | string} count @param {string} noun @param {string} plural */
export function counted(count, noun, plural = `${noun}s`) {
  return `${commas(count)} ${Number(count) === 1 ? noun : plural}`;
}

/** Tells of something that is no one panel's business, until one of its buttons is pressed. @param {Content[]} content */
export function announce(...content) {
  const bar = html(
    "div",
    { class: "announcement row", role: "alert" },
    ...content,
    button("Dismiss", () => {}),
  );
  for (const each of bar.querySelectorAll("button")) each.addEventListener("click", () => bar.remove());
  document.querySelector(".announcement")?.remove();
  document.body.append(bar);
}
