// The board that Endgames and Play share.
import assert from "node:assert/strict";
import { desk, phone, task } from "../browser.mjs";
import { holdAnswers } from "../network.mjs";

const cell = (page, name) => page.locator(`.cell[data-key="${name}"]`);

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function assertInView(page, target) {
  const { y, height } = await target.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${y} to ${y + height}`);
}

task(
  "a man is dragged and promoted on the board, and the check and the last move are marked",
  "#/play/game?variant=chess&engine=none&fen=7k/P7/8/8/8/8/8/K7 w",
  desk,
  async ({ page, sees, press }) => {
    await sees("White to move");
    await cell(page, "a7").dragTo(cell(page, "a8"));
    await assertInView(page, page.getByRole("group", { name: "Which move?" }));
    await assertInView(page, cell(page, "a1"));
    await press("a8=R+");
    await page.getByRole("button", { name: "h8, black king, in check" }).waitFor();
    assert.equal(await page.locator('[data-key="a7"] .last-move, [data-key="a8"] .last-move').count(), 2);
    await press("Flip");
    await page.locator('.cell[data-key="h1"]:first-child').waitFor();
  },
);

task(
  "a king castles when he is dragged onto his rook",
  "#/play/game?variant=chess&engine=none&fen=r3k2r/8/8/8/8/8/8/RN2K2R w KQkq",
  desk,
  async ({ page, sees }) => {
    await sees("White to move");
    await cell(page, "e1").click();
    await page.getByRole("button", { name: "h1, white rook, can move here" }).waitFor();
    await cell(page, "e1").dragTo(cell(page, "a1"));
    await cell(page, "a1").locator(".ring.chosen").waitFor();
    await cell(page, "e1").dragTo(cell(page, "h1"));
    await sees("Black to move");
    await cell(page, "e8").dragTo(cell(page, "a8"));
    await sees(/1\.\sO-O O-O-O/);
  },
);

task("a finger drags a man", "#/play/game?variant=chess&engine=none", phone, async ({ page, sees }) => {
  await cell(page, "e2").scrollIntoViewIfNeeded();
  const [from, to] = [await centreOf(cell(page, "e2")), await centreOf(cell(page, "e4"))];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const share of [0.25, 0.5, 1])
    await touch("touchMove", { x: to.x, y: from.y + share * (to.y - from.y) });
  await touch("touchEnd");
  await sees(/1\.\se4/);
});

task(
  "a game that Black starts is numbered so, and taking back a mate undoes only that move",
  "#/endgames?material=KRvK&mode=white&fen=k7/8/1K6/8/8/8/8/7R b",
  desk,
  async ({ page, sees, press }) => {
    await sees(/1\.\.\.\sKb8/);
    await press("Rh8#");
    await sees(/1\.\.\.\sKb8 2\.\sRh8#/);
    await press("Take back");
    await sees("White to move wins in 1.");
    await press("Rh7");
    await sees(/2\.\sRh7 K\w+/);
    await press("Go to 1... Kb8");
    await page.getByRole("button", { name: "h1, white rook" }).waitFor();
    await page.reload();
    await press("Next move");
    await page.getByRole("button", { name: "h7, white rook" }).waitFor();
    await press("Study");
    await press("Restart");
    await sees("Black to move loses in 1.");
    await sees("No move has been made.");
  },
);

task(
  "the editor says why a set-up is refused, and stays open when that is mended",
  "#/endgames?material=KRvK&fen=8/8/1K6/8/8/8/8/7R w",
  desk,
  async ({ page, sees, press, square }) => {
    await assertInView(page, page.locator(".card .error"));
    await sees("archbishop");
    await press("black king");
    await square("a8");
    await page.getByRole("button", { name: "a8, black king" }).waitFor();
    await press("Done");
    await sees("White to move wins in 1.");
  },
  1,
);

task(
  "xiangqi has its own names, palaces and river",
  "#/play/game?variant=xiangqi",
  phone,
  async ({ page, press, sees }) => {
    await page.getByRole("button", { name: "e1, white general" }).waitFor();
    assert.equal(await page.locator(".palace").count(), 18);
    assert.equal(await page.locator('.river:not([d=""])').count(), 18);
    assert.equal(await page.locator(".cell > .dark").count(), 0);
    await press("Learn the pieces");
    await sees("A: advisor");
  },
);

task(
  "a drag waits for the engine, and a man in hand can be dragged",
  "#/play/game?variant=crazyhouse&seconds=0.05&fen=k7/8/8/8/8/8/8/K7[N] w",
  desk,
  async ({ page, sees }) => {
    const release = await holdAnswers(page, "engine");
    await page.getByRole("button", { name: "white knight in hand" }).dragTo(cell(page, "e4"));
    await sees("Black to move");
    await cell(page, "e4").dragTo(cell(page, "g3"));
    release();
    await sees(/1\.\sN@e4 K\w+ 2\.\sNg3/);
  },
);

task(
  "a second tap on the king asks before it passes",
  "#/play/game?variant=janggi&engine=none",
  desk,
  async ({ page, sees, press, square }) => {
    for (const name of ["e2", "e2"]) await square(name);
    await page.getByRole("button", { name: "Pass", exact: true }).press("Escape");
    await sees("No move has been made.");
    for (const name of ["e2", "e2"]) await square(name);
    await press("Pass");
    await sees("Black to move");
  },
);
