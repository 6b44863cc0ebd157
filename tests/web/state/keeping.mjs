// A tab is found as it was left.
import assert from "node:assert/strict";
import { desk, task } from "../browser.mjs";
import { holdAnswers } from "../network.mjs";

const mine = "[mine:chess]\ncustomPiece1 = n:NN";

task(
  "a pasted variant and its game outlive other tabs, and a reload there",
  "#/play/game?engine=none",
  desk,
  async ({ page, sees, press, follow, square }) => {
    await page.getByText("Paste a variant").click();
    await page.getByLabel("variants.ini").fill(mine);
    await press("Use mine");
    await square("b1");
    await square("d5");
    await sees(/1\.\sNd5/);
    await follow("Measure a piece");
    await page.getByLabel("Betza or name").fill("N");
    await page.getByLabel("Variant", { exact: true }).fill("mine");
    await press("Measure");
    await sees(/^\d+ games?/);
    await follow("Soldiers");
    await page.reload();
    await follow("Play");
    await follow("Any variant");
    await sees(/1\.\sNd5/);
    assert.equal(await page.getByLabel("variants.ini").inputValue(), mine);
  },
);

task(
  "a word game outlives another page, with the word that was on its way",
  "#/words?rival=friend&plays=13K CAT&start=M13",
  desk,
  async ({ page, sees, press, follow }) => {
    await sees("Player 2 has");
    const release = await holdAnswers(page, "words/*");
    await page.getByLabel("Word", { exact: true }).fill("top");
    await press("Play");
    await follow("Soldiers");
    await sees("8 men reach row 3");
    release();
    await page.locator('header a[href*="TOP"]').waitFor();
    assert.match(page.url(), /#\/soldiers/);
    await follow("WordChess");
    await page.getByRole("row", { name: /^2 M13 TOP/ }).waitFor();
  },
);

task(
  "a duel stops when its tab is left, and goes on when that is opened",
  "#/play/game?variant=chess&engine=both&seconds=0.05",
  desk,
  async ({ page, sees, follow }) => {
    await sees(/2\.\s\w/);
    await follow("Soldiers");
    await sees("8 men reach row 3");
    const pliesKept = async () =>
      (await page.getByRole("link", { name: "Play" }).getAttribute("href")).split("+").length;
    const plies = await pliesKept();
    assert.ok(plies >= 3);
    await page.getByLabel("Row").selectOption("5");
    await page.getByLabel("Jumps").selectOption("space");
    await sees("Layers");
    assert.equal(await pliesKept(), plies);
    await follow("Play");
    await sees(new RegExp(`${Math.ceil(plies / 2) + 2}\\.\\s\\w`));
  },
);
