// What only the static site has. scripts/long-checks builds it and runs this, and the page's other tests against it too.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { jsonFrom } from "./server.mjs";
import { startHost } from "./static_host.mjs";

const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
after(() => browser.close());

/** Each has a host and a store of its own. `prepare` runs in the page before its scripts. */
function visit(name, address, body, prepare = () => {}) {
  test(name, async () => {
    const host = await startHost();
    const context = await browser.newContext();
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.addInitScript(prepare);
    try {
      await page.goto(host.address + address);
      const sees = (text) => page.getByText(text).first().waitFor();
      const press = (label) => page.getByRole("button", { name: label, exact: true }).first().click();
      const ask = (route, fields) =>
        page.evaluate(
          async (asked) => (await import("./site/backend.js")).runJob(...asked, undefined, () => {}),
          [route, JSON.stringify(fields)],
        );
      await body({ page, host, context, sees, press, ask });
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
      host.stop();
    }
  });
}

const flagsOf = (fields) =>
  Object.entries(fields).flatMap(([name, value]) =>
    [value]
      .flat()
      .flatMap((each) => [`--${name.replace("pieces", "piece").replace("_", "-")}`, String(each)]),
  );

/** The same on every run. */
function seededEndings(count) {
  let state = 2026;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  const betza = () =>
    pick(["W", "F", "R", "B", "N", "NN", "mRcpR", "nN", "gQ", "fWbF", "R2", "C"]) +
    pick(["", "W", "F", "D", "A", "N"]);
  return Array.from({ length: count }, () => ({
    material: pick(["KXvK", "KXYvK", "KXvKY", "KPvKX", "KXPvK", "KXXvK", "KPvKP"]),
    board: pick(["4x4", "5x5", "6x5", "4x7", "7x7", "8x8", "9x5", "3x10"]),
    pieces: [`X=${betza()}`, `Y=${betza()}`],
    promote: "X",
    ...pick([{}, {}, { stalemate: "loss" }, { move_rule: "5" }, { goal: "helpmate" }]),
  }));
}

visit("endings are solved as natively", "#/geometry", async ({ ask }) => {
  const named = [
    { material: "KRBvKR" },
    { material: "KNvKA", variant: "xiangqi" },
    { material: "RvN", variant: "antichess" },
    { material: "KQvKR", variant: "atomic" },
    { material: "KRvK", variant: "3check" },
    { material: "KRvK", board: "26x26" },
  ];
  for (const { material, ...rules } of [...named, ...seededEndings(40)])
    assert.deepEqual(
      await ask("solve", { material, ...rules }),
      jsonFrom("solve", material, "--no-save", ...flagsOf(rules)),
    );
});

visit("games, words, pieces and weights are counted as natively", "#/geometry", async ({ ask }) => {
  for (const [variant, depth] of Object.entries({
    chess: 5,
    capablanca: 4,
    xiangqi: 4,
    shogi: 4,
    atomic: 4,
    crazyhouse: 4,
    grand: 3,
  }))
    assert.equal(
      (await ask("perft", { depth, variant })).nodes,
      jsonFrom("perft", depth, "--variant", variant).nodes,
    );
  const { position } = await ask("words/play", { random_plies: 6, seed: 3 });
  assert.equal(position, jsonFrom("words", "play", "--random-plies", 6, "--seed", 3).position);
  for (const fields of [{}, { position }, { size: 15, hand: "AEINRST?" }]) {
    const [there, here] = [await ask("words/count", fields), jsonFrom("words", "count", ...flagsOf(fields))];
    assert.deepEqual(
      [there.placements, there.moves, there.by_square],
      [here.placements, here.moves, here.by_square],
    );
  }
  assert.deepEqual(
    (await ask("census", { atoms: "WFDN" })).pieces,
    jsonFrom("census", "--atoms", "WFDN", "--no-save").pieces,
  );
  assert.deepEqual(await ask("orbits", { board: "26x26" }), jsonFrom("orbits", "--board", "26x26"));
  assert.deepEqual(
    await ask("soldiers/bound", { row: 40, dimension: 15 }),
    jsonFrom("soldiers", "bound", 40, "--dimension", 15),
  );
});

visit(
  "the word list comes only when it is wanted, and all works with the host gone",
  "",
  async ({ page, host, context, sees }) => {
    await sees("in at most 17 moves");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.ok(!host.sent.some(({ name }) => name.endsWith("words.txt")));
    await page.getByRole("link", { name: "WordChess" }).click();
    await sees("1,972,156 legal plays");
    host.stop();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await sees("1,972,156 legal plays");
    await page.getByRole("link", { name: "Endgames" }).click();
    await sees("White to move wins in 35");
  },
);

visit(
  "tables are kept, listed and removed",
  "#/endgames?material=KRvK",
  async ({ page, host, sees, press, ask }) => {
    const isStored = async () => (await ask("solve", { material: "KRvK", plan: true })).tables === 0;
    await sees("White to move wins in 16");
    await page.goto(`${host.address}#/endgames/stored`);
    await page.reload();
    await sees("KRvK on 8x8");
    assert.ok(await isStored());
    await press("Remove all");
    await sees("No table is stored.");
    assert.ok(!(await isStored()));
  },
);

visit(
  "a job too large for a tab is refused with its command",
  "#/endgames?material=KRXvKNN&pieces=X=B N",
  async ({ sees }) => {
    await sees("a job in this tab may use");
    await sees("ashta solve KRXvKNN --piece 'X=B N'");
  },
);

visit(
  "a full store is said, and the answer stands",
  "#/endgames?material=KRvK",
  async ({ sees }) => {
    await sees("The browser's storage is full");
    await sees("White to move wins in 16");
  },
  () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
);

visit(
  "a browser without WebAssembly is told so",
  "#/pieces?piece=WD",
  async ({ page, sees }) => {
    await sees("this browser cannot run the site");
    assert.equal(await page.getByLabel("Betza or name").inputValue(), "WD");
  },
  () => {
    delete globalThis.WebAssembly;
  },
);

test("a tab short of memory says so, and goes on", async () => {
  const host = await startHost();
  // 96 MiB, in pages of 64 KiB.
  const small = await chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: ["--js-flags=--wasm-max-mem-pages=1536"],
  });
  try {
    const page = await small.newPage();
    await page.goto(`${host.address}#/endgames`);
    const men = page.getByLabel("Men, White first");
    await men.fill("KRBvKR");
    await men.press("Enter");
    await page.getByText(/out of memory/).waitFor({ timeout: 90_000 });
    assert.equal(await men.inputValue(), "KRBvKR");
    await men.fill("KRvK");
    await men.press("Enter");
    await page.getByText("White to move wins in 16").waitFor();
  } finally {
    await small.close();
    host.stop();
  }
});
