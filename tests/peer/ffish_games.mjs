// Plays seeded random games with ffish, Fairy-Stockfish's rules library, and prints a line for each position:
// the variant, a space and JSON.
// Usage: node ffish_games.mjs VARIANTS_INI GAMES PLIES VARIANT...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// Its loader would take the path of its own code for a URL.
delete globalThis.fetch;
const ffish = createRequire(import.meta.url)("ffish");
const [ini, games, plies, ...variants] = process.argv.slice(2);

let seed = 1;
function below(bound) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * bound);
}

/** Castling and a step back are too rare in uniform play to test their rules, so they are favoured. */
function choose(moves, sans, played) {
  const castlings = moves.filter((_, place) => sans[place].startsWith("O-O"));
  if (castlings.length > 0 && below(3) === 0) return castlings[below(castlings.length)];
  const back = played.at(-2)?.replace(/^([a-z]\d+)([a-z]\d+)$/, "$2$1");
  return played.length % 64 >= 48 && moves.includes(back) ? back : moves[below(moves.length)];
}

function playGame(variant) {
  const board = new ffish.Board(variant);
  const played = [];
  const lines = [];
  for (let going = true; going; ) {
    const moves = board.legalMoves().split(" ").filter(Boolean);
    const sans = board.legalMovesSan().split(" ");
    const position = {
      last: played.at(-1) ?? "",
      fen: board.fen(),
      moves: moves.map((move, place) => `${move} ${sans[place]}`).sort(),
      result: board.isInsufficientMaterial() ? "" : board.result(true),
    };
    lines.push(`${variant} ${JSON.stringify(position)}`);
    going = moves.length > 0 && played.length < Number(plies);
    if (going) {
      played.push(choose(moves, sans, played));
      board.push(played.at(-1));
    }
  }
  board.delete();
  console.log(lines.join("\n"));
}

ffish.onRuntimeInitialized = () => {
  ffish.loadVariantConfig(readFileSync(ini, "utf8"));
  for (const variant of variants) {
    for (let game = 0; game < Number(games); ++game) playGame(variant);
  }
};
