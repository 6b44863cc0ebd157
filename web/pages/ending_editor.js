// Sets a position up, man by man.
import {
  chessboard,
  describeMan,
  man,
  manIcon,
  menOf,
  nameOf,
  nounOf,
  placementOf,
  sizeOf,
} from "../kit/chessboard.js";
import { box, button, html } from "../kit/dom.js";
import { figure } from "../kit/figure.js";

/**
 * @param {import("../kit/view.js").View} view @param {import("../kit/api.js").Result<"rules">} rules
 * @param {string} fault Why the position was refused, if it was.
 */
export function editor(view, { board, pieces, holes, chequered, zones }, fault = "") {
  const { fen, brush } = view.values;
  const size = sizeOf(board);
  const men = menOf(fen, size);
  const turn = fen.split(" ")[1] === "b" ? "b" : "w";
  const checks = fen.match(/ \d+\+\d+/)?.[0];
  // The editor stays open until Done, even if this mends the fault.
  const save = (/** @type {Map<string, string>} */ placed, side = turn) =>
    view.go({
      fen: `${placementOf(placed, size, holes)} ${side}${checks ? ` - -${checks}` : ""}`,
      mode: "setup",
    });
  const tap = (/** @type {string} */ square) => {
    if (holes.includes(square)) return;
    if (men.get(square) === brush) men.delete(square);
    else men.set(square, brush);
    save(men);
  };
  const picture = chessboard({ ...size, title: "The position", holes, chequered, zones, tap }, (square) => {
    const symbol = men.get(square);
    return symbol ? { content: man(symbol, nameOf(symbol, pieces)), says: describeMan(symbol, pieces) } : {};
  });
  const brushFor = (/** @type {string} */ symbol) =>
    button(
      "",
      () => view.go({ brush: symbol, mode: "setup" }, true),
      {
        "aria-label": describeMan(symbol, pieces),
        "aria-pressed": String(symbol === brush),
        "data-key": symbol,
      },
      manIcon(symbol, nameOf(symbol, pieces)),
    );
  const palette = pieces.map((piece) =>
    box("", brushFor(piece.letter), brushFor(piece.letter.toLowerCase()), html("span", {}, nounOf(piece))),
  );
  return box(
    "split table",
    figure(picture, "position"),
    box(
      "card",
      fault === ""
        ? html("p", {}, "Choose a man, and tap a square to put him down or take him off.")
        : html("p", { class: "error" }, fault.replace(/^FEN '.*?': /s, "")),
      box("palette", palette),
      box(
        "row",
        Object.entries({ w: "White to move", b: "Black to move" }).map(([side, label]) =>
          button(label, () => save(men, side), { "aria-pressed": String(side === turn) }),
        ),
        button("Empty the board", () => save(new Map())),
        button("Done", () => view.go({ mode: "study" }), { class: "main" }),
      ),
    ),
  );
}
