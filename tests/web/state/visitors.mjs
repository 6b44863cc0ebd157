// What a first visit, and a link from someone else, are met with.
import assert from "node:assert/strict";
import { desk, phone, server, task } from "../browser.mjs";
import { watchJobs } from "../network.mjs";

task(
  "a link starts no long job until the visitor asks",
  "?wary#/geometry",
  desk,
  async ({ page, sees, press }) => {
    const jobs = await watchJobs(page);
    jobs.fate = "running";
    for (const link of [
      "endgames?material=KRBvKR",
      "endgames/find?material=KRBvKR",
      "play/value?run=1&seconds=400",
      "report?run=1",
      "size?games=makruk",
      "geometry/census?board=9x9",
      "soldiers?row=4&solve=1",
      "play/army?measure=400",
      "play/game?engine=both",
      "endgames/problem?stipulation=%239",
    ]) {
      await page.goto(`${server.address}?wary#/${link}`);
      await sees("This link asks for work");
      await page.reload();
      await sees("This link asks for work");
    }
    assert.deepEqual(jobs.started, []);
    await press("Start");
    await sees("working");
    await page.reload();
    await sees("working");
    jobs.fate = "real";
    await page.goto(`${server.address}?wary#/endgames?material=KRvK`);
    await sees("White to move wins in 16");
  },
);

task(
  "the slow pages open with an example, and start nothing",
  "#/geometry",
  phone,
  async ({ page, sees, follow }) => {
    const jobs = await watchJobs(page);
    await follow("Report");
    await sees("Mating power");
    await follow("Game size");
    await page.getByRole("row", { name: /^WordChess/ }).waitFor();
    await follow("Play");
    await follow("Measure a piece");
    await page.getByRole("row", { name: /chancellor \d/ }).waitFor();
    assert.deepEqual(jobs.started, []);
  },
);

task(
  "a pasted variant follows its author from page to page",
  "#/play/game",
  desk,
  async ({ page, sees, press, follow }) => {
    await page.getByText("Paste a variant").click();
    await page.getByLabel("variants.ini").fill("[mine:chess]\ncustomPiece1 = n:BN");
    assert.equal(await page.locator(".line-numbers").textContent(), "1\n2\n");
    await press("Use mine");
    await follow("Endgames");
    await sees("White to move wins in 17");
    await page.goto(`${server.address}#/endgames?material=KRvK`);
    await follow("Report");
    await page.waitForFunction(() => document.querySelector("#variant").value === "mine");
    await page.goto(`${server.address}#/report?variants=[theirs:chess]`);
    await press("Put mine back");
    await follow("Game size");
    await page.getByRole("option", { name: "mine", exact: true }).waitFor({ state: "attached" });
  },
);

task(
  "an error speaks of the page's own fields",
  "#/play/value?seconds=x&run=1",
  desk,
  async ({ page, sees }) => {
    await sees("“Seconds” 'x': give a number");
    await page.goto(`${server.address}#/endgames?material=KZvK`);
    await sees("“Your pieces”");
  },
  1,
);

task(
  "the atlas is searched by words, and shows each piece's moves",
  "#/pieces?piece=R4&men=d6",
  desk,
  async ({ page, sees, press }) => {
    await sees("(1,0) riding up to 4 steps");
    await press("Clear");
    await sees("immobile (-)");
    assert.doesNotMatch(page.url(), /men=/);
    await sees("giraffe");
    for (const name of ["giraffe", "antelope", "flamingo"])
      assert.equal(await page.getByRole("button", { name, exact: true }).locator(".move").count(), 8);
    assert.equal(
      await page.getByRole("button", { name: "nightrider", exact: true }).locator(".move").count(),
      16,
    );
    await page.getByLabel("Name or game").fill("xiangqi horse");
    await page.getByRole("button", { name: "rook", exact: true }).waitFor({ state: "detached" });
    await page.getByRole("button", { name: "horse", exact: true }).waitFor();
  },
);

task(
  "a word game with a bad play shows its board, and goes on",
  "#/words?rival=friend&plays=13K CAT,A1 DOG",
  phone,
  async ({ page, sees, square }) => {
    await sees("Player 2 has");
    assert.equal(await page.getByRole("button", { name: /of the last word/ }).count(), 3);
    assert.ok((await page.locator('.cell[data-key="K13"]').boundingBox()).width > 24);
    await page.getByText("The best plays").tap();
    const words = (await page.locator("details button").allInnerTexts()).map((play) => play.split(" ")[1]);
    assert.equal(new Set(words).size, 5);
    await square("M13");
    await square("M13");
    await page.keyboard.type("top\n");
    await page.getByRole("row", { name: /^2 M13 TOP/ }).waitFor();
  },
  4,
);

task(
  "the soldiers' board holds still, and follows a march through its layers",
  "#/soldiers?row=1",
  desk,
  async ({ page, sees, press, square }) => {
    const corner = () => page.locator('.cell[data-key="6,-4"]').boundingBox();
    await sees("0 men weigh");
    const before = await corner();
    for (const name of ["6,-4", "5,-4"]) await square(name);
    await press("Jump");
    for (const name of ["6,-4", "4,-4"]) await square(name);
    await sees("1 of 1");
    assert.deepEqual(await corner(), before);
    await page.goto(`${server.address}#/soldiers?game=space&army=0,0,0_0,1,0&moves=0,0,0_0,2,0`);
    await press("Watch");
    await page.getByRole("button", { name: "2: 1", pressed: true }).waitFor();
  },
);
