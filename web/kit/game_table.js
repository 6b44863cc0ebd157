// The board, the record of moves and their controls, as Endgames and Play share them.
import { answer, box, button, html } from "./dom.js";
import { movingBoard } from "./moving_board.js";

/** @import { Content } from "./dom.js" */
/**
 * @typedef {object} Line
 * @property {string} start The FEN before the first move.
 * @property {string[]} moves In UCI.
 * @property {string[]} record The same in SAN.
 * @property {number} ply How many of them the board shows.
 * @property {(side: string) => boolean} isMachines Whether the computer moves for "w", or for "b".
 * @property {(moves: string[], ply: number) => void} show
 */

/** The ply of an address, where an empty one means the last. @param {string} ply @param {string[]} moves */
export function plyIn(ply, moves) {
  return /^\d+$/.test(ply) ? Math.min(Number(ply), moves.length) : moves.length;
}

/** The other way round: the values of an address that shows so many of the moves. @param {string[]} moves */
export function lineValues(moves, ply = moves.length) {
  return { moves: moves.join(" "), ply: ply === moves.length ? "" : String(ply) };
}

/** Counted from White's first move of the game. @param {string} fen */
function firstPlyOf(fen) {
  const number = Number(fen.match(/ \d+ (\d+)(?: |$)/)?.[1] ?? 1);
  return 2 * (Math.max(number, 1) - 1) + (fen.split(" ")[1] === "b" ? 1 : 0);
}

/** @param {Line} line */
function recordOf({ start, moves, record, ply, show }) {
  const first = firstPlyOf(start);
  const parts = record.map((san, place) => {
    const number = Math.floor((first + place) / 2) + 1;
    const isWhites = (first + place) % 2 === 0;
    const isShown = place + 1 === ply;
    const move = button(san, () => show(moves, place + 1), {
      class: isShown && "in-view",
      "data-key": `ply ${place + 1}`,
      "aria-label": `Go to ${number}${isWhites ? "." : "..."} ${san}`,
      "aria-current": isShown && "step",
    });
    return [html("span", {}, isWhites ? `${number}.\u00A0` : place === 0 && `${number}...\u00A0`, move), " "];
  });
  return html(
    "p",
    { class: "record", "data-scroll": "record" },
    parts.length > 0 ? parts : html("span", { class: "faint" }, "No move has been made."),
  );
}

/** @param {Line} line @param {() => void} flip */
function controlsOf({ start, moves, ply, isMachines, show }, flip) {
  const sideAt = (/** @type {number} */ at) => ((firstPlyOf(start) + at) % 2 === 0 ? "w" : "b");
  // To the user's own last move, or else the computer would only play its move again.
  const back = isMachines(sideAt(ply - 1)) && !isMachines(sideAt(ply)) ? ply - 2 : ply - 1;
  return box(
    "row controls",
    button("←", () => show(moves, ply - 1), { "aria-label": "Previous move", disabled: ply === 0 }),
    button("→", () => show(moves, ply + 1), { "aria-label": "Next move", disabled: ply === moves.length }),
    button("Take back", () => show(moves.slice(0, back), back), { disabled: back < 0 }),
    button("Restart", () => show([], 0), { disabled: moves.length === 0 }),
    button("Flip", flip),
  );
}

/** The line with one more move after those that the board shows. @param {Line} line @param {string} uci */
export function withMove({ moves, ply }, uci) {
  return [...moves.slice(0, ply), uci];
}

/**
 * It reads and sets the view's value `flip`.
 * @param {import("./view.js").View} view @param {import("./moving_board.js").Position} position @param {Line} line
 * @param {{ standing: string, play: (uci: string) => void, more: Content }} parts
 */
export function gameTable(view, position, line, { standing, play, more }) {
  const isFlipped = view.values.flip === "1";
  const flipped = (line.isMachines("w") && !line.isMachines("b")) !== isFlipped;
  return box(
    "split table",
    movingBoard({ ...position, last: line.moves[line.ply - 1], flipped }, play),
    box(
      "card",
      answer(standing),
      controlsOf(line, () => view.go({ flip: isFlipped ? "0" : "1" }, true)),
      recordOf(line),
      more,
    ),
  );
}
