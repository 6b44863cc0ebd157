// Does each page's main task in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { desk, phone, server, task } from "./browser.mjs";
import { fixGames } from "./network.mjs";

task(
  "a piece is typed, drawn by keyboard, linked to and saved",
  "",
  desk,
  async ({ page, sees, press, square }) => {
    await sees("in at most 17 moves");
    await page.getByLabel("Betza or name").fill("rook");
    await sees("in at most 16 moves");
    await press("Add blockers");
    await square("d6");
    await page.getByRole("button", { name: "d6, blocker" }).waitFor();
    await page.getByRole("button", { name: "d7", exact: true }).waitFor();
    await press("Draw");
    await page.locator('.cell[data-key="e5"]').focus();
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await sees("chancellor (RN)");
    await page.reload();
    await sees("chancellor (RN)");
    await page.goBack();
    await sees("rook (R)");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Download SVG")]);
    assert.match(readFileSync(await download.path(), "utf8"), /^<svg xmlns=.*♖.*font\/woff2;base64/s);
    await press("nightrider");
    await sees("cannot force a win over a bare king");
  },
);

task(
  "bad input shows beside its field, as text",
  "#/pieces?piece=<img src=x>",
  phone,
  async ({ page }) => {
    await page.locator("#piece-problem").getByText("<img src=x>").waitFor();
    assert.equal(await page.locator("main img").count(), 0);
  },
  1,
);

task(
  "the move-count rule is switched on",
  "#/endgames?material=KRvKX&pieces=X=WA",
  phone,
  async ({ sees, press }) => {
    await sees("may spoil the longer wins; the switch below says which.");
    await press("Move-count rule");
    await sees("But the 50-move rule spoils");
    await sees("Under the 50-move rule");
    await press("cursed");
    await sees("White to move has a cursed win");
    await press("Ignore the clock");
    await sees("unless the move-count rule draws first");
  },
);

task(
  "an ending of another game is chosen, solved and played",
  "#/endgames?material=KRvK",
  desk,
  async ({ page, sees, press }) => {
    await sees("in at most 16 moves");
    await page.getByLabel("Men, White first").fill("KNvKA");
    await page.getByLabel("Variant", { exact: true }).selectOption("xiangqi");
    assert.equal(await page.getByRole("option", { name: "shogi", exact: true }).count(), 0);
    await press("Solve");
    await sees("General and horse against general and advisor generally wins");
    await sees("A (advisor)");
    await sees("White to move wins in 19.");
    await page.goto(`${server.address}#/endgames?variant=antichess&material=RvR&fen=8/8/8/8/8/1r6/8/1R6 b`);
    await sees("Black to move loses in 1.");
    await sees("▼ loses at once");
  },
);

task(
  "an ending's positions are listed, and opened on the board and as problems",
  "#/endgames/find?material=KPvK",
  phone,
  async ({ page, sees, follow }) => {
    await sees("has 160 mutual zugzwangs");
    await page.locator(".gallery a").first().tap();
    await sees("Black to move loses in");
    await follow("Find positions with these men");
    await page.getByLabel("Look for").selectOption("helpmate");
    await page.getByLabel("Solutions").selectOption("key");
    await sees("a shortest helpmate of h#6.5 that has just one solution");
    await page.locator(".gallery a").first().tap();
    await sees("h#6.5, with White to move, has 1 solution.");
    await page.goto(`${server.address}#/endgames?material=KRvK&fen=k7/8/2K5/8/8/8/8/7R w`);
    await follow("Solve it as a problem");
    await sees("#2, with White to move, has 2 keys, and so is cooked.");
    await page.goto(`${server.address}#/endgames/problem`);
    await sees("1... bxa6  2. b7#");
  },
);

task(
  "a report fills in, is saved, and leads to its endings",
  "#/report?variant=gardner&seconds=3",
  phone,
  async ({ page, sees, press }) => {
    await press("Make the report");
    await sees("Still to come.");
    await sees("The pawn promotes to queen, rook, bishop or knight on rank 5.");
    assert.ok(
      await page
        .getByAltText("The start position")
        .evaluate((image) => image.decode().then(() => image.naturalWidth > 0)),
    );
    const download = page.waitForEvent("download");
    await press("Download as one HTML file");
    assert.equal((await download).suggestedFilename(), "gardner.html");
    await page.getByTitle("KQvK", { exact: true }).tap();
    await sees("mate a bare king from every position");
    await sees("The men of gardner are");
  },
);

task("geometry", "#/geometry", phone, async ({ page, sees, press, follow, square }) => {
  await square("3,1");
  await sees("The orbit of (3,1) is oblique, and has 8 vectors");
  await follow("Symmetry");
  await press("half turn");
  await sees("WbF is left as it is by 2 of the 8");
  await follow("Lattice");
  await sees("makes 7 pieces");
  await follow("Colour");
  await sees("N has no mate");
  await follow("The 18 pieces");
  await sees("maharajah");
  assert.equal(await page.locator("tbody tr").count(), 18);
  await page.goto(`${server.address}#/geometry/census?atoms=WFN`);
  await sees("Of 26 pieces, 19 always win");
  await page.getByLabel("Wins").selectOption("never");
  await sees("7 match");
});

task(
  "an ending is cancelled, solved, set up and played",
  "#/endgames?material=KRPvKR",
  desk,
  async ({ page, sees, press, square }) => {
    await press("Cancel");
    await sees("Cancelled.");
    await page.getByLabel("Men, White first").fill("KRvK");

    await press("Solve");
    await sees("White to move wins in 16");
    await press("Set up");
    await press("Empty the board");
    for (const [man, at] of [
      ["white king", "b6"],
      ["white rook", "h1"],
      ["black king", "b8"],
    ]) {
      await press(man);
      await page.getByRole("button", { name: man, exact: true, pressed: true }).waitFor();
      await square(at);
      await page.getByRole("button", { name: `${at}, ${man}` }).waitFor();
    }
    await press("Play White");
    await sees("▲ mate");
    await square("h1");
    await square("c1");
    await page.getByRole("button", { name: "a8, black king" }).waitFor();
    await press("Rc8#");
    await sees("Black is checkmated");
  },
);

task(
  "an army is bought, placed and played",
  "#/play?army=MM",
  phone,
  async ({ page, sees, press, square }) => {
    await sees("26 of 39");
    await press("Buy a maharajah");
    await square("d1");
    await square("a2");
    await page.getByRole("button", { name: "a2, white maharajah" }).waitFor();
    await press("Play this army");
    await sees("White to move");
    await square("a2");
    await square("a3");
    await sees(/1\.\sM\w?a3 \w/);
  },
);

task(
  "a pasted variant is checked, learnt and played",
  "#/play/game?engine=none",
  desk,
  async ({ page, sees, press, square }) => {
    await page.getByText("Paste a variant").click();
    await page
      .getByLabel("variants.ini")
      .fill("[mine:chess]\ncustomPiece1 = n:NN\n[bad:chess]\nconnectN = 4");
    await sees("Line 4");
    await press("Use mine");
    await page.locator('.cell[data-key="j1"]').waitFor({ state: "detached" });
    await square("b1");
    await square("d5");
    await sees(/1\.\sNd5/);
    await press("Learn the pieces");
    await sees("N: nightrider");
    await fixGames(page);
    await page.locator(".card", { hasText: "N: nightrider" }).getByText("Measure its value").click();
    await page.getByLabel("Seconds").fill("6");
    await press("Measure");
    await sees(/NN is worth about \d/);
  },
);

task(
  "a blast is played on a board with a hole",
  `#/play/game?${new URLSearchParams({
    engine: "none",
    variant: "mine",
    variants: "[mine:atomic]\nstartFen = 4k3/3n4/8/8/*2R4/8/8/4K3 w",
  })}`,
  desk,
  async ({ page, sees, square }) => {
    await page.getByRole("button", { name: "a4, a hole" }).waitFor();
    await square("d4");
    await square("d7");
    await sees("White wins: extinction");
  },
);

task(
  "game sizes share a chart",
  "#/size?plies=4&seconds=0.3&games=chess,WordChess",
  phone,
  async ({ page, sees }) => {
    await page.getByRole("row", { name: /^chess 10 ?5.30 exact/ }).waitFor();
    await page.getByLabel("Add a game").selectOption("xiangqi");
    await page.locator("svg polyline").nth(2).waitFor();
    await sees("Shannon's number");
  },
);

task(
  "WordChess is played against the computer",
  "#/words",
  desk,
  async ({ page, sees, press, square }) => {
    await sees("1,972,156 legal plays");
    await page.getByLabel("Word", { exact: true }).fill("befalls");
    await square("A1");
    await press("Play");
    await sees("must cover the centre");
    await square("G13");
    await press("Play");
    await sees(/The score is 12 to [1-9]/);
  },
  1,
);

task(
  "soldiers are placed, jumped and found",
  "#/soldiers?row=1",
  phone,
  async ({ page, sees, press, square, follow }) => {
    await square("0,0");
    await sees("1 man weighs exactly φ");
    await square("0,-1");
    await sees("2 men weigh exactly 1.");
    await press("Jump");
    await square("0,-1");
    await press("(0,1)");
    await sees("A man stands on the target");
    await page.getByLabel("Jumps").selectOption("space");
    await page.getByLabel("Row").selectOption("2");
    await press("Find an army");
    await sees("4 men reach row 2, and no fewer do");
    await press("Watch");
    await sees("A man stands on the target");
    await sees("Layers");
    await follow("Row 5, in infinitely many jumps");
    await sees(/0 of \d{3}/);
    await page.getByRole("slider").press("End");
    await page.waitForFunction(() => document.querySelectorAll(".soldier").length === 1);
  },
);
