// An answer is true of the inputs beside it, and a link leads to the same question.
import assert from "node:assert/strict";
import { desk, phone, task } from "../browser.mjs";
import { fixGames, holdAnswers } from "../network.mjs";

const cardOf = (page, title) => page.locator(".card", { hasText: title });

task(
  "an old answer is hidden while the new one is awaited, or refused",
  "#/pieces?piece=R",
  desk,
  async ({ page, sees }) => {
    const rooks = page.getByText("in at most 16 moves");
    await rooks.waitFor();
    const release = await holdAnswers(page);
    await page.getByLabel("Betza or name").fill("Q");
    await rooks.waitFor({ state: "hidden" });
    release();
    await sees("in at most 10 moves");
    await page.getByLabel("Betza or name").fill("Y");
    await sees("unknown atom");
    await page.getByText("queen (Q)").waitFor({ state: "hidden" });
  },
  1,
);

task(
  "a variant's ending keeps its king",
  "#/play/game?variant=knightmate&show=learn",
  desk,
  async ({ page, sees }) => {
    await cardOf(page, "R: rook").getByText("Play the ending").click();
    await sees("generally draws");
    await page.getByRole("button", { name: /black knight/ }).waitFor();
  },
);

// A knight has no mate, but it can stalemate.
task(
  "a pasted variant's ending keeps its stalemate rule",
  `#/play/game?variant=mine&show=learn&variants=${encodeURIComponent("[mine:chess]\nstalemateValue = loss")}`,
  desk,
  async ({ page, sees }) => {
    await cardOf(page, "N: knight").getByText("Play the ending").click();
    await sees(/to move wins in/);
  },
);

task(
  "an ending that no table can keep is not passed off as the variant's",
  "#/play/game?variant=crazyhouse&show=learn",
  phone,
  async ({ page }) => {
    await cardOf(page, "R: rook").getByText("Its ending by the rules of chess").waitFor();
    assert.equal(await page.getByText("Play the ending").count(), 0);
  },
);

task("Solve and Look up leave a board", "#/endgames?board=5x5", desk, async ({ page, sees, press }) => {
  const fen = page.getByLabel("FEN");
  await sees("to move wins in");
  const longest = await fen.inputValue();
  for (const action of ["Solve", "Look up"]) {
    await fen.fill("");
    await press(action);
    await page.waitForFunction((text) => document.querySelector("#fen").value === text, longest);
    await sees("to move wins in");
  }
});

task(
  "the headline and the counts are those of the men on the board",
  "#/endgames?material=KRvK&board=5x5",
  desk,
  async ({ page, sees, press, square }) => {
    await sees("King and rook mate a bare king");
    await press("Set up");
    await press("Empty the board");
    for (const [man, at] of Object.entries({ "white king": "a1", "black king": "e5", "black pawn": "c4" })) {
      await press(man);
      await square(at);
    }
    await page.getByRole("button", { name: "c4, black pawn" }).waitFor();
    await page.getByText("King and rook").waitFor({ state: "hidden" });
    await press("Done");
    await sees("King and pawn against a bare king");
    await sees("All positions of KvKP");
    assert.equal(await page.getByLabel("Men, White first").inputValue(), "KvKP");
    await page.getByLabel("FEN").fill("4k/5/5/5/KR3 w - - 99 80");
    await press("Look up");
    await sees("unless the move-count rule draws first");
    await page.getByLabel("FEN").fill("4k/5/5/5/K4 w");
    await press("Look up");
    await sees("All positions of KvK");
    await sees("White to move draws");
  },
);

task("the colour proof is given only where it holds", "#/geometry/colour", phone, async ({ page, sees }) => {
  const card = page.locator(".card");
  await sees(/N (has no mate|never attacks)/);
  assert.match(await card.innerText(), /colour/);
  await page.getByLabel("Betza or name").fill("nightrider");
  await sees(/NN (has no mate|never attacks)/);
  assert.match(await card.innerText(), /side/);
  assert.doesNotMatch(await card.innerText(), /other colour/);
  await page.getByLabel("Betza or name").fill("Q");
  await card.getByText(/does not apply/).waitFor();
  assert.doesNotMatch(await card.innerText(), /must then guard/);
  assert.equal(await card.locator("svg").count(), 0);
});

task(
  "a census links to cards on its own board",
  "#/geometry/census?atoms=WFN&board=5x5",
  desk,
  async ({ page, sees, follow }) => {
    const top = page.locator("tbody tr").first();
    const longest = await top.locator("td").last().innerText();
    await top.getByRole("link").click();
    await sees(`in at most ${longest} moves`);
    assert.equal(await page.getByLabel("Board").inputValue(), "5x5");
    await follow("Measure its value");
    await page.getByLabel("Seconds").waitFor();
    assert.equal(await page.getByLabel("Board").inputValue(), "5x5");
  },
);

task(
  "a basis may have commas, and names of two words",
  "#/geometry/lattice?basis=dragon horse N",
  desk,
  async ({ page, sees, press }) => {
    await sees("makes 3 pieces");
    for (const [basis, pieces] of Object.entries({ "R,B,N": 7, "(4,1), Dragon King": 3, "W F D A": 15 })) {
      await page.getByLabel("Basis").fill(basis);
      await press("Show");
      await sees(`makes ${pieces} pieces`);
    }
  },
);

task(
  "Measure with no piece measures them all",
  "#/play/value?piece=&board=5x5",
  phone,
  async ({ page, press }) => {
    await fixGames(page);
    await press("Measure");
    for (const name of ["knight", "bishop", "rook", "queen"])
      await page.getByRole("row", { name: new RegExp(`${name} -?\\d`) }).waitFor();
  },
);

// The longest mates of KPK and of king and archbishop are published.
for (const [piece, moves] of Object.entries({ pawn: 28, "B N": 17 })) {
  task(`the ending of ${piece} can be played`, `#/pieces?piece=${piece}`, desk, async ({ sees, follow }) => {
    await follow("Play the ending");
    await sees(`White to move wins in ${moves}`);
  });
}

// A side can advance 88 times before a man must reach the last rank, so no game of breakthrough has 180 plies.
task(
  "a curve ends where the games do",
  "#/size?games=breakthrough&plies=200&seconds=0.1",
  phone,
  async ({ page, sees }) => {
    await sees("none found");
    const points = await page.locator("svg polyline").getAttribute("points");
    assert.ok(points.split(" ").length <= 180, points);
  },
);

task(
  "a large solve is announced, and a slip in its FEN starts nothing",
  "#/endgames?material=KRvK&board=8x8",
  desk,
  async ({ page, sees, press }) => {
    await sees("White to move wins in 16");
    const started = [];
    const note = (request) => request.url().includes("api/start/") && started.push(request.postData());
    page.on("request", note);
    await page.getByLabel("FEN").fill("8/1p3k2/8/8/8/PP1K4/8 w");
    await press("Look up");
    await sees("it has 7 ranks");
    page.off("request", note);
    assert.deepEqual(started, []);
    await page.getByLabel("FEN").fill("8/1r3k2/8/8/8/8/PR1K4/8 w");
    await press("Look up");
    await sees(/tables for KRPvKR, with about .* of memory/);
    // The headline and the board each wait for a job, and the later one's button hides the other's.
    await page.locator('[data-key="Cancel"]').nth(1).waitFor({ state: "attached" });
    await press("Cancel");
    await sees("Cancelled.");
  },
  1,
);

task(
  "an ending warns of a name with two meanings, and its clock runs on",
  `#/endgames?material=KRvK&board=5x5&pieces=X%3Dlion&fen=${encodeURIComponent("4k/5/5/5/KR3 w - - 97 80")}`,
  desk,
  async ({ sees, press }) => {
    await sees("the name also means KNAD");
    await press("Ka2");
    await sees(/Black to move loses in \d+, unless the move-count rule draws first/);
  },
);
