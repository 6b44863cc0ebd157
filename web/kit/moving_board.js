// A position in which the library's legal moves can be made, by dragging a man or by tapping him and then a square.
import {
  chessboard,
  describeMan,
  holesOf,
  man,
  manIcon,
  menOf,
  nameOf,
  placeOf,
  sizeOf,
  squareName,
} from "./chessboard.js";
import { box, button, html, replaceKeepingFocus, svg } from "./dom.js";
import { beginDrag } from "./dragging.js";
import { figure } from "./figure.js";

/** @import { Meaning, Terrain } from "./chessboard.js" */
/** @typedef {{ uci: string, san: string }} Move */
/** @typedef {Terrain & { fen: string, board: string, pieces: Meaning[], moves: Move[], checked: string[], last?: string, flipped?: boolean }} Position */

/** A drop starts from its man's symbol and "@". A capture on the way names its square in the middle. @param {string} uci */
function endsOf(uci) {
  const [, from = "", to = ""] = uci.match(/^(.*@|[a-z]\d+)([a-z]\d+)+/) ?? [];
  return { from, to };
}

/**
 * Whether a move castles with the man on that square, who is then the king's nearest on that side.
 * @param {Move} move @param {string} square @param {Map<string, string>} men @param {number} files
 */
function castlesWith({ uci, san }, square, men, files) {
  if (!san.startsWith("O-O")) return false;
  const { file, rank } = placeOf(endsOf(uci).from);
  const step = san.startsWith("O-O-O") ? -1 : 1;
  const beside = Array.from({ length: files }, (_, gap) => squareName(file + step * (gap + 1), rank));
  return beside.find((other) => men.has(other)) === square;
}

/**
 * Asks on the board, beside the square, which of some moves with the same ends is meant.
 * @param {Position} position @param {Move[]} choices @param {(uci: string) => void} onMove
 */
function question({ fen, board, pieces, flipped = false }, choices, onMove) {
  const { files, ranks } = sizeOf(board);
  const { file, rank } = placeOf(endsOf(choices[0].uci).to);
  const sides = [
    rank >= ranks / 2 !== flipped ? "top" : "bottom",
    file >= files / 2 !== flipped ? "right" : "left",
  ];
  const buttons = choices.map(({ uci, san }) => {
    const letter = uci.match(/[a-z]$/)?.[0];
    const symbol = fen.split(" ")[1] === "w" ? letter?.toUpperCase() : letter;
    const { from, to } = endsOf(uci);
    return button(
      uci === from + to && from === to ? "Pass" : san,
      () => onMove(uci),
      {},
      symbol && manIcon(symbol, nameOf(symbol, pieces)),
    );
  });
  return html(
    "div",
    { class: `question ${sides.join(" ")}`, role: "group", "aria-label": "Which move?" },
    buttons,
  );
}

/** @param {Position} position @param {string} from @param {(from: string) => void} choose */
function hands({ fen, pieces, moves }, from, choose) {
  const buttons = [...(fen.match(/\[([a-z]+)\]/i)?.[1] ?? "")].map((symbol, place) => {
    const drop = `${symbol.toUpperCase()}@`;
    const isMovers = (symbol === symbol.toUpperCase()) === (fen.split(" ")[1] === "w");
    const attributes = {
      "aria-label": `${describeMan(symbol, pieces)} in hand`,
      class: "in-hand",
      "data-key": `hand ${place}`,
      "aria-pressed": String(isMovers && from === drop),
      disabled: !isMovers || moves.length === 0,
    };
    return button("", () => choose(drop), attributes, manIcon(symbol, nameOf(symbol, pieces)));
  });
  return buttons.length > 0 && box("row", "In hand:", buttons);
}

/** @param {Position} position @param {(uci: string) => void} onMove */
export function movingBoard(position, onMove) {
  const { fen, board, pieces, moves, checked, last = "", flipped, chequered, zones } = position;
  const size = sizeOf(board);
  const men = menOf(fen, size);
  const holes = holesOf(fen, size);
  // With none, the computer may be thinking, and a drag then waits its turn.
  const movable = new Set(moves.map((move) => endsOf(move.uci).from));
  const holder = html("div", { pointerdown: beginDrag });
  /** @param {string} from @param {Move[]} choices Among moves with the same ends. */
  const draw = (from, choices = []) => {
    const open = moves.filter((move) => endsOf(move.uci).from === from);
    const movesTo = (/** @type {string} */ square) =>
      open.filter((move) => endsOf(move.uci).to === square || castlesWith(move, square, men, size.files));
    const tap = (/** @type {string} */ square) => {
      const meant = movesTo(square);
      // A second tap on a man may only be meant to let go of him, so a pass is asked about.
      if (meant.length === 1 && square !== from) onMove(meant[0].uci);
      else if (meant.length > 0 && choices.length === 0) draw(from, meant);
      else draw(square !== from && men.has(square) ? square : "");
    };
    const picture = chessboard(
      { ...size, title: "The position", flipped, holes, chequered, zones, tap },
      (square) => {
        const symbol = men.get(square);
        const isTarget = movesTo(square).length > 0;
        const wasLast = Object.values(endsOf(last)).includes(square);
        const isChecked = checked.includes(square);
        return {
          content: [
            wasLast && svg("rect", { class: "last-move", x: -20, y: -20, width: 40, height: 40 }),
            isChecked && svg("circle", { class: "checked", r: 18 }),
            symbol &&
              svg(
                "g",
                { class: (movable.size === 0 || movable.has(square)) && "movable" },
                man(symbol, nameOf(symbol, pieces)),
              ),
            isTarget && svg("circle", symbol ? { class: "capture", r: 18 } : { class: "move", r: 6 }),
          ],
          says: [symbol && describeMan(symbol, pieces), isChecked && "in check", isTarget && "can move here"]
            .filter(Boolean)
            .join(", "),
          ring: square === from ? "chosen" : wasLast ? "last" : "",
        };
      },
    );
    const asking = choices.length > 0 && question(position, choices, onMove);
    replaceKeepingFocus(holder, [
      box("over", figure(picture, "position"), asking),
      hands(position, from, draw),
    ]);
    if (!asking) return;
    asking.addEventListener("keydown", ({ key }) => key === "Escape" && draw(""));
    asking.querySelector("button")?.focus({ preventScroll: true });
  };
  draw("");
  return holder;
}
