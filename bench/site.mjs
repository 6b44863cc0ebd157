// Measures the static site in Chromium. `scripts/bench site` builds it and runs this.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { program } from "../tests/web/server.mjs";
import { startHost } from "../tests/web/static_host.mjs";

const median = (numbers) => [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];
const host = await startHost();
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });

async function firstVisit() {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(host.address);
  await page.getByText("in at most 17 moves").waitFor();
  await page.getByRole("button", { name: "nightrider", exact: true }).waitFor();
  return page;
}

/** From the tap until the new piece's card is on the page. */
function timeTap(square) {
  const title = () => document.querySelector(".card h2").textContent;
  const before = title();
  const start = performance.now();
  document.querySelector(`.cell[data-key="${square}"]`).dispatchEvent(new Event("click"));
  return new Promise((resolve) => {
    const look = () =>
      title() === before ? requestAnimationFrame(look) : resolve(performance.now() - start);
    look();
  });
}

async function timeSolving() {
  const { runJob } = await import("./site/backend.js");
  const start = performance.now();
  await runJob("solve", '{"material":"KRBvKR"}', undefined, () => {});
  return (performance.now() - start) / 1000;
}

function timeNatively() {
  const tables = mkdtempSync(join(tmpdir(), "ashta-bench-"));
  const start = performance.now();
  execFileSync(program, ["solve", "KRBvKR", "--threads", "1", "--tables", tables]);
  const seconds = (performance.now() - start) / 1000;
  rmSync(tables, { recursive: true });
  return seconds;
}

const page = await firstVisit();
const bytes = [...new Map(host.sent.map((file) => [file.name, file.bytes])).values()].reduce((a, b) => a + b);
const taps = [];
for (const square of ["d5", "d5", "d6", "d7", "e7", "f7", "d5", "e5", "g7", "h5", "f6"])
  taps.push(await page.evaluate(timeTap, square));
await page.context().close();

const [site, native] = [[], []];
for (let run = 0; run < 5; run += 1) {
  const fresh = await firstVisit();
  site.push(await fresh.evaluate(timeSolving));
  await fresh.context().close();
  native.push(timeNatively());
}

console.log(`| In Chromium | |
|---|---|
| The first screen, compressed with gzip | ${(bytes / 1e6).toFixed(2)} MB |
| From a tap to the drawn piece's verdict: the median and the slowest of ${taps.length} | ${median(taps).toFixed(0)} and ${Math.max(...taps).toFixed(0)} ms |
| KRBvKR and its smaller tables, solved and stored | ${median(site).toFixed(2)} s |
| The same by the command, on one thread | ${median(native).toFixed(2)} s |
| Their ratio | ${(median(site) / median(native)).toFixed(1)} |`);
await browser.close();
host.stop();
