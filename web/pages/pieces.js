import { placeOf } from "../kit/chessboard.js";
import { answer, box, button, html, items, table, toggled } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { legend, moveDiagram } from "../kit/move_diagram.js";
import { addressOf } from "../kit/state.js";

/** @typedef {import("../kit/api.js").Result<"piece">} Card */
/** @typedef {import("../kit/view.js").View} View */

/** A pawn promotes and is taken en passant only under its own letter. @param {Card} card */
function endingAddress({ name, betza, board }) {
  const men = name === "pawn" ? { material: "KPvK" } : { material: "KXvK", pieces: `X=${betza}` };
  return addressOf("endgames", /** @type {import("../kit/state.js").Values} */ ({ ...men, board }));
}

/** @param {Card["orbits"][number]} orbit */
function stepText({ leap, rides, range, hops }) {
  return `(${leap})${rides ? " riding" : ""}${range ? ` up to ${range} steps` : ""}${hops ? ", with hops" : ""}`;
}

/** The side of a board with room for its longest leap, for two steps of a ride, and for the end of a short one. @param {Card["orbits"]} orbits */
function thumbnailSide(orbits) {
  const reaches = orbits.map(
    ({ leap, rides, range }) => Math.max(...leap) * (range ? range + 1 : rides ? 2 : 1),
  );
  return 2 * Math.min(Math.max(3, ...reaches), 7) + 1;
}

/** @param {Card} card */
function cardOf(card) {
  const { mean, min, max } = card.mobility;
  const links = [
    card.bare_king !== null && html("a", { href: endingAddress(card) }, "Play the ending"),
    html(
      "a",
      { href: addressOf("play/value", { piece: card.betza, board: card.board }) },
      "Measure its value",
    ),
  ];
  return box(
    "card",
    html("h2", {}, (card.called ?? card.name) ? `${card.called ?? card.name} (${card.betza})` : card.betza),
    answer(card.sentences.verdict),
    card.sentences.proof.length > 0 && html("p", {}, card.sentences.proof[0]),
    card.warnings.map((warning) => html("p", { class: "error" }, warning)),
    table(
      [],
      [
        ["Moves", `${mean.toFixed(2)} on average, from ${min} to ${max}`],
        ["Steps", card.orbits.map(stepText).join("; ") || "none"],
        ["Colour", card.sentences.colour],
        ["Reach", card.sentences.reach],
        ["Symmetries", card.symmetries.length],
        ["Seen in", card.games.join(", ") || "no game of the atlas"],
      ],
    ),
    box("row", links),
  );
}

/** @param {View} view */
function pieceBoard(view) {
  return view.panel(
    ["piece", "board", "from", "men", "heat"],
    async ({ piece, board, from, men, heat }, drawing) => {
      const card = await drawing.call("piece", { piece, board, from, men });
      const tap = (/** @type {string} */ square) => {
        const { tool, symmetric } = view.values;
        if (square === card.diagram.from) return;
        if (tool === "block") return view.go({ men: toggled(items(men, ","), square).join(",") });
        if (tool === "move")
          return view.go({
            from: square,
            men: items(men, ",")
              .filter((each) => each !== square)
              .join(","),
          });
        const [start, end] = [placeOf(card.diagram.from), placeOf(square)];
        const step = { right: end.file - start.file, up: end.rank - start.rank };
        drawing.change(async () => ({
          piece: (await drawing.call("betza", { piece: card.betza, symmetric, ...step })).betza,
        }));
      };
      const picture = moveDiagram(card, {
        tap,
        mobility: heat === "1" ? card.mobility.by_square : undefined,
      });
      const caption = heat === "1" ? `${legend} A number counts the moves from its square.` : legend;
      return box("split table", figure(picture, "piece", caption), cardOf(card));
    },
  );
}

/** @param {View} view */
function atlas(view) {
  return view.panel(["search"], async ({ search }, drawing) => {
    const { pieces } = await drawing.call("atlas", {});
    const boardOf = (/** @type {(typeof pieces)[number]} */ { orbits }) =>
      `${thumbnailSide(orbits)}x${thumbnailSide(orbits)}`;
    /** @type {Map<string, import("../kit/move_diagram.js").Diagram>} */
    const diagrams = new Map();
    for (const board of new Set(pieces.map(boardOf))) {
      const each = pieces.filter((piece) => boardOf(piece) === board).map((piece) => piece.betza);
      const drawn = await drawing.call("diagrams", { each, board });
      for (const [place, betza] of each.entries()) diagrams.set(betza, drawn.diagrams[place]);
    }
    const entries = pieces.flatMap((piece) => {
      const { name, betza, games, aliases } = piece;
      const known = [name, betza, ...games, ...aliases].join(" ").toLowerCase();
      const diagram = diagrams.get(betza);
      if (!diagram || !items(search.toLowerCase()).every((word) => known.includes(word))) return [];
      const choose = () => {
        view.go({ piece: betza });
        scrollTo({ top: 0 });
      };
      const picture = moveDiagram(
        { board: boardOf(piece), name, diagram, letter: name?.[0].toUpperCase() },
        { labelled: false },
      );
      return [button(name ?? betza, choose, { "aria-label": name ?? betza }, picture)];
    });
    return entries.length > 0 ? box("gallery", entries) : html("p", {}, "No known piece matches that.");
  });
}

/** @type {import("../kit/view.js").Page} */
export const pieces = {
  title: "Pieces",
  tabs: [
    {
      name: "",
      title: "",
      hint: "Tap a square to give this piece a leap, again to make it ride, and again to remove it; or type a piece, or pick one from the atlas.",
      defaults: {
        piece: "BN",
        board: "8x8",
        from: "",
        men: "",
        heat: "0",
        tool: "draw",
        symmetric: "1",
        search: "",
      },
      build: (view) => [
        box(
          "form",
          view.field("piece", "Betza or name", { look: "wide", live: true }),
          view.field("board", "Board", { live: true, resets: { from: "", men: "" } }),
          view.choice("tool", { draw: "Draw", move: "Move it", block: "Add blockers" }),
          view.button("Clear", { piece: "-", men: "", tool: "draw" }),
          view.checkbox("symmetric", "Draw in all directions"),
          view.checkbox("heat", "Heat map"),
        ),
        pieceBoard(view),
        html("h2", {}, "The atlas"),
        box("form", view.field("search", "Name or game", { look: "wide", live: true })),
        atlas(view),
      ],
    },
  ],
};
