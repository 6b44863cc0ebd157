// Boards of chess and its kin: squares, men and FEN as notation. It knows no rules.
import { svg } from "./dom.js";
import { grid, pitch } from "./grid.js";
import { signatureMan } from "./signature_men.js";

/** @import { Result } from "./api.js" */
/** @typedef {import("./dom.js").Content} Content */
/** @typedef {Result<"game">["pieces"][number]} Meaning */
/** @typedef {{ files: number, ranks: number }} Size */
/** @typedef {Partial<Pick<Result<"game">, "chequered" | "zones">>} Terrain */

/** White's glyph and Black's, by the atlas's name. @type {Map<string | null | undefined, string[]>} */
const glyphs = new Map(
  Object.entries({
    king: ["♔", "♚"],
    queen: ["♕", "♛"],
    rook: ["♖", "♜"],
    bishop: ["♗", "♝"],
    knight: ["♘", "♞"],
    pawn: ["♙", "♟\uFE0E"],
  }),
);

/** A piece with no glyph gets a badge. @param {string} symbol As in a FEN. @param {string | null} [name] */
export function man(symbol, name) {
  const isBlack = symbol !== symbol.toUpperCase();
  const drawn = signatureMan(name, isBlack);
  if (drawn) return [drawn];
  const glyph = glyphs.get(name);
  if (glyph === undefined) {
    const side = isBlack ? "black" : "";
    return [
      svg("circle", { class: `badge ${side}`, r: 15 }),
      svg("text", { class: `badge-letter ${side}` }, symbol.toUpperCase()),
    ];
  }
  const layer = (/** @type {string} */ look, /** @type {string} */ text) =>
    svg("text", { class: `glyph ${look}`, y: 15 }, text);
  return isBlack
    ? [layer("rim", glyph[1]), layer("", glyph[1])]
    : [layer("under", glyph[1]), layer("", glyph[0])];
}

/** @param {string} symbol @param {string | null} [name] */
export function manIcon(symbol, name) {
  return svg("svg", { class: "man", viewBox: "-20 -20 40 40", "aria-hidden": "true" }, man(symbol, name));
}

/** @param {string} symbol @param {Meaning[]} pieces */
export function nameOf(symbol, pieces) {
  return pieces.find((piece) => piece.letter === symbol.toUpperCase())?.name;
}

/** @param {string} board Such as "10x8". @returns {Size} */
export function sizeOf(board) {
  const [files, ranks] = board.split("x").map(Number);
  return { files, ranks };
}

/** Both count from 0. @param {number} file @param {number} rank */
export function squareName(file, rank) {
  return String.fromCharCode(97 + file) + (rank + 1);
}

/** @param {string} square */
export function placeOf(square) {
  return { file: square.charCodeAt(0) - 97, rank: Number(square.slice(1)) - 1 };
}

/** By square, with "*" for a hole. @param {string} fen @param {Size} size */
function symbolsOf(fen, { ranks }) {
  /** @type {Map<string, string>} */
  const men = new Map();
  fen
    .trim()
    .split(/[ _[]/)[0]
    .split("/")
    .forEach((row, down) => {
      let file = 0;
      for (const [part] of row.matchAll(/\d+|\+?[a-z]|\*/gi)) {
        if (!/\d/.test(part)) men.set(squareName(file, ranks - 1 - down), part);
        file += /\d/.test(part) ? Number(part) : 1;
      }
    });
  return men;
}

/** Symbols by square. @param {string} fen @param {Size} size */
export function menOf(fen, size) {
  return new Map([...symbolsOf(fen, size)].filter(([, symbol]) => symbol !== "*"));
}

/** @param {string} fen @param {Size} size */
export function holesOf(fen, size) {
  return [...symbolsOf(fen, size)].filter(([, symbol]) => symbol === "*").map(([square]) => square);
}

/** A FEN's first field. @param {Map<string, string>} men @param {Size} size @param {string[]} holes */
export function placementOf(men, { files, ranks }, holes = []) {
  const symbolOn = (/** @type {string} */ square) =>
    holes.includes(square) ? "*" : (men.get(square) ?? ".");
  const rowOf = (/** @type {number} */ rank) =>
    Array.from({ length: files }, (_, file) => symbolOn(squareName(file, rank))).join("");
  return Array.from({ length: ranks }, (_, down) =>
    rowOf(ranks - 1 - down).replace(/\.+/g, (run) => String(run.length)),
  ).join("/");
}

/**
 * The lines of the zones that cross a square: their edges, such as xiangqi's river, and a palace's diagonals.
 * @param {string} square @param {Size} size @param {NonNullable<Terrain["zones"]>} zones
 */
function zoneLines(square, { files, ranks }, zones) {
  const { file, rank } = placeOf(square);
  // Just inside the square, or its neighbour would paint over the line.
  const half = pitch / 2 - 1;
  return zones
    .filter(({ squares }) => squares.includes(square))
    .map(({ squares, palace }) => {
      const isOnBoard = (/** @type {number[]} */ [x, y]) =>
        file + x >= 0 && file + x < files && rank + y >= 0 && rank + y < ranks;
      const holds = (/** @type {number[]} */ [x, y]) => squares.includes(squareName(file + x, rank + y));
      const edges = [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]
        .filter((step) => isOnBoard(step) && !holds(step))
        .map(([x, y]) =>
          x === 0 ? `M${-pitch / 2} ${-half * y}h${pitch}` : `M${half * x} ${-pitch / 2}v${pitch}`,
        );
      const centre = placeOf(squares[4] ?? square);
      const diagonals = [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ]
        .filter(
          (step) =>
            palace &&
            squares.length === 9 &&
            holds(step) &&
            (file + rank + centre.file + centre.rank) % 2 === 0,
        )
        .map(([x, y]) => `M0 0L${(pitch / 2) * x} ${(-pitch / 2) * y}`);
      return svg("path", { class: palace ? "palace" : "river", d: [...edges, ...diagonals].join("") });
    });
}

/**
 * @param {Size & Terrain & { title: string, flipped?: boolean, labelled?: boolean, holes?: string[], tap?: (square: string) => void }} shape
 * @param {(square: string) => { content?: Content, says?: string, ring?: string }} contentOf
 */
export function chessboard(
  { files, ranks, title, flipped = false, labelled = true, holes = [], chequered = true, zones = [], tap },
  contentOf,
) {
  /** @param {number} column @param {number} row @returns {[number, number]} */
  const placeAt = (column, row) => (flipped ? [files - 1 - column, row] : [column, ranks - 1 - row]);
  const onTap =
    tap &&
    ((/** @type {number} */ column, /** @type {number} */ row) => tap(squareName(...placeAt(column, row))));
  return grid({ columns: files, rows: ranks, title, tap: onTap }, (column, row) => {
    const [file, rank] = placeAt(column, row);
    const name = squareName(file, rank);
    const isHole = holes.includes(name);
    const { content, ...rest } = contentOf(name);
    const labels = labelled && [
      column === 0 && svg("text", { class: "corner start", x: -18.5, y: -14 }, rank + 1),
      row === ranks - 1 && svg("text", { class: "corner end", x: 18.5, y: 14 }, name[0]),
    ];
    return {
      name,
      look: chequered ? ((file + rank) % 2 === 0 ? "dark" : "light") : "lined",
      content: svg(
        "g",
        {},
        zones.length > 0 &&
          svg("g", { transform: flipped && "rotate(180)" }, zoneLines(name, { files, ranks }, zones)),
        content,
        labels,
      ),
      ...rest,
      ...(isHole && { look: "hole", says: "a hole" }),
    };
  });
}

/**
 * A board that takes no taps.
 * @param {{ fen: string, board: string, pieces: Meaning[] }} position @param {{ title: string, labelled?: boolean }} look
 */
export function diagram({ fen, board, pieces }, look) {
  const size = sizeOf(board);
  const men = menOf(fen, size);
  return chessboard({ ...size, ...look, holes: holesOf(fen, size) }, (square) => {
    const symbol = men.get(square);
    return symbol ? { content: man(symbol, nameOf(symbol, pieces)), says: describeMan(symbol, pieces) } : {};
  });
}

/** The game's own name for a piece, or else the atlas's. @param {{ letter: string, called?: string, name?: string | null }} piece */
export function nounOf({ letter, called = letter, name }) {
  return called !== letter && called !== "king" ? called : (name ?? called);
}

/** @param {string} symbol @param {Meaning[]} pieces */
export function describeMan(symbol, pieces) {
  const letter = symbol.toUpperCase();
  return `${symbol === letter ? "white" : "black"} ${nounOf(pieces.find((piece) => piece.letter === letter) ?? { letter })}`;
}
