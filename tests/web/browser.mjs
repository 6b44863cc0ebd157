// Runs tasks in Chromium, against a server of their own, or the static site if ASHTA_SITE names its folder. Any console
// error fails the test.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "./server.mjs";
import { siteFolder, startHost } from "./static_host.mjs";

export const server = siteFolder ? await startHost({ isGated: true }) : await startServer();
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
after(() => Promise.all([browser.close(), server.stop()]));

export const phone = { viewport: { width: 380, height: 800 }, hasTouch: true, colorScheme: "dark" };
export const desk = { viewport: { width: 1400, height: 900 } };

/** One page for each device, since opening one costs more than most tasks do. */
const pages = new Map();

/** Chromium may ask for the last task's icon only once the page is blank, and then blocks its own request. */
function isAboutALateIcon(message) {
  return /icon\.svg.*origin 'null'|ERR_FAILED.*icon\.svg/.test(`${message.text()} ${message.location().url}`);
}

/** Tasks open links that ask for long work. Unless the address says "wary", this visitor agrees at once. */
function pressStart() {
  const press = () =>
    location.search.includes("wary") || document.querySelector('[data-key="Start"]')?.click();
  new MutationObserver(press).observe(document, { childList: true, subtree: true });
}

/** It has nothing left of the last task: no script, storage, routing or error. */
async function blankPage(device) {
  if (!pages.has(device)) {
    const page = await browser.newPage(device);
    await page.addInitScript(pressStart);
    // A service worker would take requests past the routing of network.mjs.
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const errors = [];
    page.setDefaultTimeout(Number(process.env.ASHTA_PATIENCE ?? 90_000));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !isAboutALateIcon(message)) errors.push(message.text());
    });
    pages.set(device, { page, errors });
  }
  const { page, errors } = pages.get(device);
  await page.evaluate(() => addEventListener("pagehide", () => sessionStorage.clear()));
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  errors.length = 0;
  return { page, errors };
}

/** `refusals` is how many 4xx answers the task brings on itself, which the browser logs as errors. */
export function task(name, address, device, body, refusals = 0) {
  test(name, async () => {
    const { page, errors } = await blankPage(device);
    await page.goto(server.address + address);
    const press = (target) => (device.hasTouch ? target.tap() : target.click());
    await body({
      page,
      sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
      press: (name) => press(page.getByRole("button", { name, exact: true }).first()),
      follow: (name) => press(page.getByRole("link", { name, exact: true }).first()),
      square: (name) => press(page.locator(`.cell[data-key="${name}"]:visible`)),
    });
    assert.deepEqual(
      errors,
      Array(siteFolder ? 0 : refusals).fill(
        "Failed to load resource: the server responded with a status of 400 (Bad Request)",
      ),
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
  });
}
