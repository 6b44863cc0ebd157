// A picture that can be saved as an SVG file.
import { button, html, svg } from "./dom.js";

const keptStyles = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "font-family",
  "font-size",
  "font-weight",
  "font-style",
  "text-anchor",
  "dominant-baseline",
];

async function fontRule() {
  const bytes = new Uint8Array(await (await fetch("fonts/chess.woff2")).arrayBuffer());
  return `@font-face{font-family:chess;src:url(data:font/woff2;base64,${btoa(String.fromCharCode(...bytes))})}`;
}

/** The file has its styles and its font inside. @param {SVGSVGElement} picture @param {string} name */
async function download(picture, name) {
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  picture.querySelectorAll("*").forEach((element, place) => {
    const style = getComputedStyle(element);
    for (const property of keptStyles) copies[place].setAttribute(property, style.getPropertyValue(property));
  });
  for (const link of copy.querySelectorAll("a"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", location.href).href);
  const { x, y, width, height } = picture.viewBox.baseVal;
  copy.prepend(svg("rect", { x, y, width, height, fill: getComputedStyle(document.body).backgroundColor }));
  const text = new XMLSerializer()
    .serializeToString(copy)
    .replace(/<\/svg>$/, `<style>${await fontRule()}</style></svg>`);
  saveFile(`${name}.svg`, text, "image/svg+xml");
}

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** @param {SVGSVGElement} picture @param {string} name Of the file. @param {string} caption */
export function figure(picture, name, caption = "") {
  const save = button("Download SVG", () => download(picture, name), {
    class: "link",
    "data-key": `save ${name}`,
  });
  return html("figure", {}, picture, html("figcaption", {}, caption, " ", save));
}

/** How wide a chart may be drawn and still have legible text. @param {number} most */
export function chartWidth(most) {
  return Math.min(most, Math.max(document.documentElement.clientWidth - 32, 300));
}

/** 1, 2 or 5 times a power of ten. @param {number} top @param {number} most Ticks. */
export function tickStep(top, most) {
  const power = 10 ** Math.floor(Math.log10(Math.max(top / most, 1)));
  return [1, 2, 5, 10].map((times) => times * power).find((step) => top <= most * step) ?? power;
}
