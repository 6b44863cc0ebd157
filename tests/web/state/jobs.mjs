// A job that was cancelled or failed can be started again, and a finished one is not.
import assert from "node:assert/strict";
import { desk, server, task } from "../browser.mjs";
import { fixGames, watchJobs } from "../network.mjs";

const starters = [
  ["Solve", "#/endgames?material=KRvK", "White to move wins in 16"],
  ["Measure", "#/play/value?board=5x5&run=1", "BN is worth about"],
  ["Find an army", "#/soldiers?row=2&solve=1", "4 men reach row 2"],
  ["Take the census", "#/geometry/census?atoms=WFN", "Of 26 pieces"],
];

for (const [starter, address, result] of starters) {
  task(
    `${starter} works after Cancel and after a failure, and once is enough`,
    "#/soldiers?row=4",
    desk,
    async ({ page, sees, press }) => {
      await fixGames(page);
      const jobs = await watchJobs(page);
      jobs.fate = "running";
      await page.goto(server.address + address);
      await press("Cancel");
      await sees("Cancelled.");
      jobs.fate = "failed";
      await press(starter);
      await sees("out of memory");
      jobs.fate = "real";
      await press(starter);
      await sees(result);
      await page.getByRole("progressbar").first().waitFor({ state: "detached" });
      jobs.started.length = 0;
      await page.reload();
      await sees(result);
      assert.deepEqual(
        jobs.started.filter((fields) => !("fen" in fields)),
        [],
      );
    },
  );
}

task(
  "Cancel keeps the finished curves",
  "#/size?plies=3&seconds=0.1&games=chess",
  desk,
  async ({ page, sees, press }) => {
    const chess = page.getByRole("row", { name: /^chess 10 ?3.95 exact/ });
    await chess.waitFor();
    const jobs = await watchJobs(page);
    jobs.fate = "running";
    await page.getByLabel("Add a game").selectOption("xiangqi");
    await press("Cancel");
    await sees("Cancelled.");
    await chess.waitFor();
    jobs.fate = "real";
    await press("Run again");
    await page.getByRole("row", { name: /^xiangqi/ }).waitFor();
    assert.deepEqual(
      jobs.started.map((fields) => fields.variant),
      ["xiangqi", "xiangqi"],
    );
  },
);

task("a filter does not start the census again", "#/soldiers?row=4", desk, async ({ page, sees, press }) => {
  const jobs = await watchJobs(page);
  jobs.fate = "running";
  await page.goto(`${server.address}#/geometry/census`);
  await sees("working");
  await page.getByLabel("Wins").selectOption("never");
  const stopped = page.waitForRequest((request) => request.method() === "DELETE");
  await press("Cancel");
  await stopped;
  assert.equal(jobs.started.length, 1);
});

task(
  "the cost of a word game's size is said before it is paid",
  "#/soldiers?row=4",
  desk,
  async ({ page, sees }) => {
    const jobs = await watchJobs(page);
    jobs.fate = "running";
    await page.goto(`${server.address}#/size?games=WordChess,seven-tiles&run=1`);
    await sees(/longer than the seconds given.*half a minute/);
    await sees("WordChess, 1 of 2");
  },
);

task(
  "the stored tables are told apart by their pieces",
  "#/endgames?material=KXvK&pieces=X=WD&board=4x4",
  desk,
  async ({ sees, follow }) => {
    await sees("to move wins in");
    await follow("Stored tables");
    await sees(/KXvK X=WD.* on 4x4/);
  },
);
