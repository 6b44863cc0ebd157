// Boards of chess and its kin: squares, men and FEN as notation. It knows no rules.
import { svg } from "./dom.js";
import { grid } from "./grid.js";

/** @import { Result } from "./api.js" */
/** @typedef {import("./dom.js").Content} Content */
/** @typedef {Result<"game">["pieces"][number]} Meaning */
/** @typedef {{ files: number, ranks: number }} Size */

/** White's glyph and Black's, by the atlas's name. @type {Map<string | null | undefined, string[]>} */
const glyphs = new Map(
  Object.entries({
    king: ["♔", "♚"],
    queen: ["♕", "♛"],
    rook: ["♖", "♜"],
    bishop: ["♗", "♝"],
    knight: ["♘", "♞"],
    pawn: ["♙", "♟\uFE0E"],
    maharajah: ["\u{1FA4E}", "\u{1FA51}"],
    chancellor: ["\u{1FA4F}", "\u{1FA52}"],
    archbishop: ["\u{1FA50}", "\u{1FA53}"],
  }),
);

/** A piece with no glyph gets a badge. @param {string} symbol As in a FEN. @param {string | null} [name] */
export function man(symbol, name) {
  const isBlack = symbol !== symbol.toUpperCase();
  const glyph = glyphs.get(name);
  if (glyph === undefined) {
    const side = isBlack ? "black" : "";
    return [
      svg("circle", { class: `badge ${side}`, r: 15 }),
      svg("text", { class: `badge-letter ${side}` }, symbol.toUpperCase()),
    ];
  }
  const layer = (/** @type {string} */ look, /** @type {string} */ text) =>
    svg(
      "text",
      { class: `glyph ${look} ${glyph[0].length > 1 ? "tall" : ""}`, y: name === "archbishop" ? 12 : 15 },
      text,
    );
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
 * @param {Size & { title: string, flipped?: boolean, labelled?: boolean, holes?: string[], tap?: (square: string) => void }} shape
 * @param {(square: string) => { content?: Content, says?: string, ring?: string }} contentOf
 */
export function chessboard(
  { files, ranks, title, flipped = false, labelled = true, holes = [], tap },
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
      look: (file + rank) % 2 === 0 ? "dark" : "light",
      content: svg("g", {}, content, labels),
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

/** @param {string} symbol @param {Meaning[]} pieces */
export function describeMan(symbol, pieces) {
  const letter = symbol.toUpperCase();
  const { called = letter, name } = pieces.find((piece) => piece.letter === letter) ?? {};
  const isOwnName = called !== letter && called !== "king";
  return `${symbol === letter ? "white" : "black"} ${isOwnName ? called : (name ?? called)}`;
}
