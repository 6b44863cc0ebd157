// Shows the page that the address names.
import { announce, button, html } from "./kit/dom.js";
import { Memory } from "./kit/memory.js";
import { addressOf, isAskedFor, onChange, readAddress, writeAddress } from "./kit/state.js";
import { View } from "./kit/view.js";
import { endgames } from "./pages/endgames.js";
import { geometry } from "./pages/geometry.js";
import { pieces } from "./pages/pieces.js";
import { play } from "./pages/play.js";
import { report } from "./pages/report.js";
import { size } from "./pages/size.js";
import { soldiers } from "./pages/soldiers.js";
import { words } from "./pages/words.js";

/** @import { Page, Tab } from "./kit/view.js" */
/** @typedef {{ path: string, view: View, body: HTMLElement, tabLinks: HTMLElement }} Screen */

/** @type {Map<string, Page>} */
const pages = new Map(Object.entries({ pieces, geometry, endgames, play, report, size, words, soldiers }));
const memory = new Memory();

/** The tabs that have been opened. @type {Map<Tab, Screen>} */
const screens = new Map();
/** @type {Screen | undefined} */
let shown;

/** @param {string} name Of its page. @param {Tab} tab */
function pathOf(name, tab) {
  return tab.name === "" ? name : `${name}/${tab.name}`;
}

/** @param {Page} page @param {string} tabName */
function tabOf(page, tabName) {
  return page.tabs.find((tab) => tab.name === tabName) ?? page.tabs[0];
}

function addressed() {
  const address = readAddress();
  const name = pages.has(address.page) ? address.page : "pieces";
  const page = pages.get(name) ?? pieces;
  return { name, page, tab: tabOf(page, address.tab), values: address.values };
}

/** Each link leads to its tab as that was left. @param {Element | null | undefined} nav @param {{ title: string, name: string, tab: Tab }[]} targets */
function setLinks(nav, targets) {
  targets.forEach(({ title, name, tab }, place) => {
    const link = nav?.children[place] ?? nav?.appendChild(html("a", {}, title));
    const path = pathOf(name, tab);
    link?.setAttribute("href", addressOf(path, memory.valuesOf(path, tab)));
    if (path === shown?.path) link?.setAttribute("aria-current", "page");
    else link?.removeAttribute("aria-current");
  });
}

function updateLinks() {
  setLinks(
    document.querySelector("header nav"),
    [...pages].map(([name, page]) => ({ title: page.title, name, tab: tabOf(page, memory.lastTabOf(name)) })),
  );
  const { name, page } = addressed();
  setLinks(
    shown?.tabLinks,
    page.tabs.map((tab) => ({ title: tab.title, name, tab })),
  );
}

/** @param {string} path @param {Page} page @param {Tab} tab @returns {Screen} */
function open(path, page, tab) {
  const view = new View(tab, (replaces) => {
    if (shown?.view === view) writeAddress(addressOf(path, view.changed), replaces, view.isAsked);
    memory.keepValues(path, tab, view.changed);
    updateLinks();
  });
  const tabLinks = html("nav", { "aria-label": page.title });
  const body = html(
    "div",
    {},
    html("h1", { class: "unseen" }, page.title),
    page.tabs.length > 1 && tabLinks,
    html("p", { class: "faint" }, tab.hint),
    tab.build(view),
  );
  for (const name of ["click", "input"])
    body.addEventListener(
      name,
      () => {
        view.isAsked = true;
      },
      { capture: true },
    );
  return { path, view, body, tabLinks };
}

/** @param {View} view @param {Tab} tab @param {string} [own] The pasted text so far. @param {string} [linked] That of a link from elsewhere. */
function offerBack(view, tab, own, linked) {
  if (!own || !linked || own === linked) return;
  const back = button("Put mine back", () => view.start({ ...tab.defaults, variants: own }));
  announce("This link has its own variant, in place of the one that you pasted.", back);
}

function show() {
  const { name, page, tab, values } = addressed();
  const screen = screens.get(tab) ?? open(pathOf(name, tab), page, tab);
  const isArriving = screen !== shown;
  if (isArriving) {
    shown?.view.leave();
    shown = screen;
    screens.set(tab, screen);
    memory.keepLastTab(name, tab);
    document.title = `${page.title} · Ashtapada`;
    document.querySelector("main")?.replaceChildren(screen.body);
  }
  const isBare = Object.keys(values).length === 0;
  screen.view.isAsked = isBare || isAskedFor();
  const opening = isBare && !memory.knows(screen.path) && tab.opening;
  const shared = memory.sharedWith(tab);
  if (!screen.view.isAsked) offerBack(screen.view, tab, shared.variants, values.variants);
  screen.view.enter({ ...opening, ...shared, ...values });
  screen.view.go({}, true);
}

onChange(show);
show();
