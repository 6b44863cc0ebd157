// Every tap counts, in the order of tapping, however late the answers are.
import assert from "node:assert/strict";
import { desk, phone, task } from "../browser.mjs";
import { holdAnswers, slowAnswers } from "../network.mjs";

const valueIn = (page, name) => new URLSearchParams(page.url().split("?")[1]).get(name);

/** Where it is on the screen, once it is in sight. */
async function centreOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const [name, device] of Object.entries({ desk, phone })) {
  task(
    `the shop holds still under the pointer, on a ${name}`,
    "#/play?army=MQRNNPPPPPP",
    device,
    async ({ page, sees }) => {
      await sees("Play this army");
      const spot = await centreOf(page.getByLabel("Sell a pawn"));
      await page.mouse.click(...spot);
      await sees("it costs 38, which is 1 under the budget of 39");
      await page.mouse.click(...spot);
      await sees("37 of 39");
      assert.equal(await page.getByLabel("Your army").inputValue(), "MQRNNPPPP");
      await page.getByLabel("Your army").fill("39P");
      await sees("it has 39 men besides the king, where 31 fit");
    },
  );
}

task("a purchase waits for the sales that pay for it", "#/play", desk, async ({ page, sees }) => {
  await sees("39 of 39");
  const release = await holdAnswers(page);
  for (const label of ["Sell a pawn", "Sell a pawn", "Sell a pawn", "Buy a knight", "Buy a knight"])
    await page.getByLabel(label).click({ force: true });
  release();
  await page.getByRole("button", { name: /white knight/ }).waitFor();
  assert.equal(await page.getByLabel("Your army").inputValue(), "MQRAPPPN");
});

task(
  "taps and changes of tool apply in order",
  "#/pieces?piece=-&tool=draw",
  desk,
  async ({ page, sees, press, square }) => {
    await sees("immobile (-)");
    const release = await holdAnswers(page);
    await square("e5");
    await square("e5");
    await press("Add blockers");
    await square("f6");
    await square("b2");
    release();
    await sees("bishop (B)");
    await page.getByRole("button", { name: "b2, blocker" }).waitFor();
    assert.equal(valueIn(page, "men"), "f6,b2");
  },
);

task(
  "men are placed and jumped faster than a slow server answers",
  "#/soldiers?row=2",
  phone,
  async ({ page, sees, press, square }) => {
    await sees("0 men weigh");
    await slowAnswers(page, 200);
    for (const cell of ["0,0", "0,-1", "1,0", "2,0"]) await square(cell);
    await press("Jump");
    for (const cell of ["0,-1", "0,1", "2,0", "0,0", "0,0", "0,2"]) await square(cell);
    await sees("A man stands on the target");
    await sees("3 of 3");
  },
);

task(
  "a press outlives the answer that arrives under it",
  "#/soldiers?row=4",
  desk,
  async ({ page, sees, square }) => {
    await sees("0 men weigh");
    const release = await holdAnswers(page);
    await square("0,0");
    await page.mouse.move(...(await centreOf(page.locator('[data-key="1,0"]'))));
    await page.mouse.down();
    const answered = page.waitForEvent("requestfinished", (request) => request.url().endsWith("position"));
    release();
    await answered;
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.mouse.up();
    await sees("2 men weigh");
  },
);

task(
  "a move made while the engine thinks follows its reply",
  "#/play/game?variant=chess&seconds=0.05",
  desk,
  async ({ page, sees, square }) => {
    const release = await holdAnswers(page, "engine");
    for (const name of ["a2", "a3"]) await square(name);
    await sees("Black to move");
    for (const name of ["h2", "h3"]) await square(name);
    release();
    await sees(/1\.\sa3 \w+ 2\.\sh3/);
  },
);

task(
  "a word sent while the computer thinks is the sender's",
  "#/words?heat=0&start=13K&rival=random",
  desk,
  async ({ page, press }) => {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    // The computer's first reply is fixed, so that the second word is sure to fit.
    await page.route("**/api/words/play", async (route) => {
      const { plays, random_plies } = route.request().postDataJSON();
      if (!random_plies || plays.includes(",")) return route.fallback();
      await released;
      await route.fallback({ postData: { plays: `${plays},K13 CUP` } });
    });
    const send = async (from, word) => {
      await page.getByLabel("From").fill(from);
      await page.getByLabel("Word", { exact: true }).fill(word);
      await press("Play");
    };
    const thinking = page.waitForRequest((request) => request.postData()?.includes("random_plies"));
    await send("13K", "cat");
    await thinking;
    await send("M13", "top");
    release();
    await page.getByRole("row", { name: /^3 M13 TOP/ }).waitFor();
    await page.getByRole("row", { name: /^2 K13 CUP/ }).waitFor();
  },
);

task(
  "the computer's random replies differ",
  "#/words?rival=random&plays=13K CAT",
  desk,
  async ({ page, press }) => {
    const replies = new Set();
    // There are over a hundred thousand replies.
    for (let game = 0; game < 3 && replies.size < 2; game += 1) {
      replies.add(await page.getByRole("row", { name: /^2 / }).innerText());
      await page.evaluate(() => {
        location.hash = "#/words?rival=friend&plays=13K CAT";
      });
      await page.getByRole("row", { name: /^2 / }).waitFor({ state: "detached" });
      await page.getByLabel("Player 2").selectOption("random");
    }
    assert.equal(replies.size, 2);
    await press("New game");
    await page.getByRole("row").first().waitFor({ state: "detached" });
  },
);

task(
  "placing a man keeps the jumps",
  "#/soldiers?row=1&army=0,0_0,-1&moves=0,-1_0,1&at=1",
  desk,
  async ({ page, sees, press, square }) => {
    await sees("A man stands on the target");
    // One step below the target weighs 0.618034, so four steps from it weigh 0.145898.
    await square("3,0");
    await sees("That is about 1.145898");
    await sees(/2 men weigh exactly .*φ.*\. That is about/);
    assert.equal(valueIn(page, "moves"), "0,-1_0,1");
    await square("0,0");
    await sees("A jump uses that cell");
    assert.equal(valueIn(page, "army"), "0,0_0,-1_3,0");
    await press("Forget the jumps");
    await sees("3 men weigh");
  },
);

task(
  "every layer of space can be reached",
  "#/soldiers?game=space",
  desk,
  async ({ page, press, square }) => {
    for (const layer of [1, 2, 3]) await press(`${layer}: 0`);
    await square("0,3,0");
    await page.getByRole("button", { name: "3: 1" }).waitFor();
  },
);
