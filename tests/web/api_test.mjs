import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { jsonFrom, program, startServer } from "./server.mjs";

const server = await startServer("--jobs", "2");
after(async () => assert.equal(await server.stop(), 0));

function send(path, { method = "GET", body, headers, address = server.address, signal } = {}) {
  return new Promise((resolve, reject) => {
    const outgoing = request(address + path, { method, headers, signal }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const isJson = response.headers["content-type"] === "application/json";
      resolve({ status: response.statusCode, json: isJson ? JSON.parse(text) : text });
    });
    outgoing.on("error", reject).end(body);
  });
}

const post = (route, fields, options) =>
  send(`api/${route}`, { method: "POST", body: JSON.stringify(fields), ...options });
const endless = { depth: 30 };

async function endOf(id, options) {
  for (;;) {
    const { json } = await send(`api/jobs/${id}`, options);
    if (json.state !== "running") return json;
  }
}

test("a route returns what --json does", async () => {
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const [path, command] of [
    ["piece?piece=cannon&men=d6&board=7x7", "piece cannon --men d6 --board 7x7"],
    ["orbits?board=10x8", "orbits --board 10x8"],
    ["solve?material=KXvK&pieces=X%3DBN&board=5x5", "solve KXvK --piece X=BN --board 5x5 --no-save"],
    ["perft?depth=2&variant=shogi", "perft 2 --variant shogi"],
    ["army/check?army=MMM", "army check MMM"],
    ["words/count?size=15&hand=EEINOST", "words count --size 15 --hand EEINOST"],
    ["soldiers/bound?row=5", "soldiers bound 5"],
  ])
    assert.deepEqual((await send(`api/${path}`)).json, jsonFrom(...command.split(" ")), path);
  const solution = (await post("soldiers/solve", { row: 3 })).json;
  assert.equal((await post("soldiers/verify", solution)).json.valid, true);
  assert.ok((await send("api/")).json.routes.some(({ route }) => route === "/api/solve"));
});

test("/standard answers as lichess does, with null for what is not held", async () => {
  const path = "standard?fen=k7/8/1K6/8/8/8/8/7R_w_-_-_0_1";
  const unsolved = (await send(path)).json;
  assert.deepEqual([unsolved.category, unsolved.dtm, unsolved.moves[0].san], ["win", null, "Rh8#"]);
  await post("solve", { material: "KRvK" });
  const { category, dtm, dtz, moves } = (await send(path)).json;
  assert.deepEqual([category, dtm, dtz, moves[0].checkmate, moves[0].category], ["win", 1, 1, true, "loss"]);
  assert.ok(moves[1].dtm >= moves[2].dtm && moves[1].dtm < 0);
  const start = (await send("standard?fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq")).json;
  assert.deepEqual([start.moves.length, start.moves.filter((move) => move.zeroing).length], [20, 16]);
  const isDead = async (fen) => (await send(`standard?fen=${fen}`)).json.insufficient_material;
  assert.deepEqual(
    [await isDead("k7/8/8/8/8/8/1b6/2B4K"), await isDead("k7/8/8/8/8/8/2b5/2B4K")],
    [true, false],
  );
});

test("bad requests get a 4xx that names the cause and the field", async () => {
  const refuses = async (reply, status, cause, field = null) => {
    const { status: given, json } = await reply;
    assert.deepEqual([given, json.field], [status, field], json.error);
    assert.match(json.error, cause);
  };
  await refuses(send("api/nothing"), 404, /no route/);
  await refuses(send("api/jobs/1"), 404, /no such job/);
  await refuses(send("api/piece", { method: "DELETE" }), 405, /DELETE/);
  await refuses(post("piece", { piece: "N(" }), 400, /column/, "piece");
  await refuses(post("piece", { piece: "N", board: "99x2" }), 400, /board/, "board");
  await refuses(post("piece", { piece: ["N"] }), 400, /one value/, "piece");
  await refuses(post("perft", { depth: "1e999" }), 400, /a number from/, "depth");
  await refuses(post("game", { moves: "e4 e4" }), 400, /e4/, "moves");
  await refuses(post("army/setup", { army: "MMM", swaps: "d1-d8" }), 400, /White's half/, "army");
  await refuses(
    post("soldiers/position", { jumps: "skew", dimension: 2, row: 1, army: [[0, 1]], moves: [] }),
    400,
    /above the line/,
    "army",
  );
  for (const field of ["variants_file", "tables", "words"])
    await refuses(post("game", { [field]: "mine" }), 400, /no field/, field);
  for (const body of ["{", "[1]", "\xff"])
    await refuses(send("api/piece", { method: "POST", body }), 400, /JSON object/);
  await refuses(send("api/piece", { method: "POST", body: "[".repeat(100_000) }), 400, /nested/);
  await refuses(post("piece", { piece: "N".repeat(3_000_000) }), 413, /too large/);
  await refuses(send(`api/piece?piece=${"N".repeat(9000)}`), 414, /too large/);
  await refuses(post("orbits", {}, { headers: { "Transfer-Encoding": "chunked" } }), 411, /Content-Length/);
  await refuses(send("", { headers: { Host: "example.test" } }), 403, /Host/);
  await refuses(send("api/orbits", { headers: { Host: "127.0.0.1.example.test" } }), 403, /Host/);
  await refuses(send("api/orbits", { headers: { Origin: "http://example.test" } }), 403, /other sites/);
  await refuses(send("api/orbits", { headers: { "Sec-Fetch-Site": "cross-site" } }), 403, /other sites/);
  assert.equal(
    (await send("api/orbits", { headers: { Origin: server.address.slice(0, -1), Range: "bytes=9-2000000" } }))
      .json.orbits,
    35,
  );
  const second = spawnSync(program, ["serve", "--port", new URL(server.address).port], { timeout: 60_000 });
  assert.match(String(second.stderr), /in use/);
});

test("jobs are limited in number, and cancelling frees a place", async () => {
  const ids = [(await post("start/perft", endless)).json.id, (await post("start/perft", endless)).json.id];
  assert.equal((await post("start/perft", endless)).status, 429);
  assert.equal((await post("orbits", {})).status, 200);
  for (const id of ids) await send(`api/jobs/${id}`, { method: "DELETE" });
  for (const id of ids) assert.equal((await endOf(id)).state, "cancelled");
  assert.equal((await endOf((await post("start/perft", { depth: 3 })).json.id)).result.nodes, "8902");
});

test("jobs are limited in time and memory, and stop with the server", async () => {
  const small = await startServer("--job-seconds", "3", "--memory", "40M");
  const options = { address: small.address };
  const failureOf = async (route, fields) =>
    (await endOf((await post(`start/${route}`, fields, options)).json.id, options)).failure.error;
  assert.match(await failureOf("value", { piece: "N", games: 1_000_000 }), /limit of 3 seconds/);
  assert.match(await failureOf("perft", endless), /--hash|memory/);
  await post("start/value", { piece: "N", games: 1_000_000 }, options);
  assert.equal(await small.stop(), 0);
});

test("fifty clients, some hanging up mid-job, leave it serving", async () => {
  const replies = await Promise.all(
    Array.from({ length: 50 }, (_, client) => {
      if (client % 5 === 0) return post("start/perft", endless);
      if (client % 5 === 1)
        return post("engine", { seconds: 0.2 }, { signal: AbortSignal.timeout(50) }).catch(() => ({
          status: 0,
        }));
      return post("orbits", { board: "5x5" });
    }),
  );
  const count = (status) => replies.filter((reply) => reply.status === status).length;
  assert.deepEqual([count(200), count(202), count(429)], [30, 2, 8]);
  // Nobody asks after those two jobs, so they end by themselves.
  let reply = { status: 429 };
  for (let tries = 0; reply.status === 429 && tries < 60; await sleep(100), ++tries)
    reply = await post("start/perft", { depth: 1 });
  assert.equal((await endOf(reply.json.id)).result.nodes, "20");
});

test("a request removes an unfinished table, and no finished one", async () => {
  await post("solve", { material: "KRvK", board: "3x3" });
  const listed = async () => (await post("tables/stored", {})).json.tables;
  const { name } = (await listed()).find(({ contents, board }) => contents === "KRvK" && board === "3x3");
  assert.equal((await post("tables/discard", { name })).status, 400);
  const work = `${server.tables}/${name.replace("KRvK", "KQvK").replace(".ashta", ".work")}`;
  mkdirSync(work);
  writeFileSync(`${work}/lock`, "");
  const left = (await listed()).find(({ unfinished }) => unfinished);
  const { tables } = (await post("tables/discard", { name: left.name })).json;
  assert.ok(tables.some((table) => table.name === name) && !tables.some(({ unfinished }) => unfinished));
});

test("a line keeps its clock, and names a move that is not legal", async () => {
  const fen = "k7/8/1K6/8/8/8/P7/7R w - - 7 9";
  const { positions } = (await post("line", { fen, moves: "a2a3 a8b8 h1h8" })).json;
  assert.deepEqual(
    positions.map(({ san, clock, checked }) => [san, clock, checked]),
    [
      ["", 7, []],
      ["a3", 0, []],
      ["Kb8", 1, []],
      ["Rh8#", 2, ["b8"]],
    ],
  );
  assert.equal((await post("line", { fen, moves: "a2a5" })).json.field, "moves");
});

test("a job that cannot fit is refused with its command", async () => {
  const { json } = await post("solve", { material: "KQRXvKQR", pieces: ["X=B N"], move_rule: "50" });
  assert.equal(json.command, "ashta solve KQRXvKQR --piece 'X=B N' --move-rule 50");
});
