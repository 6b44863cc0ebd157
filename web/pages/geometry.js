import { chessboard, man } from "../kit/chessboard.js";
import { answer, box, button, html, svg } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { grid } from "../kit/grid.js";
import { legend, moveDiagram } from "../kit/move_diagram.js";
import { censusTab, latticeTab, pieceLink, tableTab } from "./families.js";

/** @typedef {import("../kit/view.js").Tab} Tab */

/** @type {Tab} */
const vectorsTab = {
  name: "vectors",
  title: "Vectors",
  hint: "Every move on a chessboard is one of these vectors. Turning and mirroring sorts them into orbits. Tap one.",
  defaults: { vector: "2,1" },
  build: (view) =>
    view.panel(["vector"], async ({ vector }, drawing) => {
      const all = await drawing.call("orbits", {});
      const { pieces } = await drawing.call("atlas", {});
      const orbitOf = (/** @type {string} */ name) =>
        all.orbit_list.find(({ members }) => members.some((member) => String(member) === name));
      const nameAt = (/** @type {number} */ column, /** @type {number} */ row) => `${column - 7},${7 - row}`;
      const chosen = orbitOf(vector) ?? all.orbit_list[0];
      const picture = grid(
        {
          columns: 15,
          rows: 15,
          title: "Vectors",
          tap: (column, row) => view.go({ vector: nameAt(column, row) }),
        },
        (column, row) => {
          const name = nameAt(column, row);
          const orbit = orbitOf(name);
          if (orbit === undefined)
            return { name, look: "plain", content: svg("circle", { class: "soldier", r: 9 }) };
          const label = orbit.betza.length === 1 ? orbit.betza : String(orbit.leap);
          return {
            name,
            look: orbit.kind,
            says: orbit.kind,
            ring: orbit === chosen ? "chosen" : "",
            content: svg("text", { class: "on-board" }, label),
          };
        },
      );
      const users = pieces.filter((piece) =>
        piece.orbits.some(({ leap }) => String(leap) === String(chosen.leap)),
      );
      return box(
        "split",
        figure(picture, "vectors"),
        box(
          "card",
          answer(
            `The orbit of (${chosen.leap}) is ${chosen.kind}, and has ${chosen.members.length} vectors.`,
          ),
          html(
            "p",
            {},
            "Its leaper is ",
            pieceLink(chosen.betza, all.board),
            chosen.rideable ? ". The board has room to ride it." : ". The board has no room to repeat it.",
          ),
          html("h2", {}, "Pieces that step by it"),
          users.length === 0
            ? html("p", {}, "None in the atlas.")
            : box(
                "row",
                users.map((piece) => pieceLink(piece.betza, piece.board, piece.name)),
              ),
          html(
            "p",
            { class: "faint" },
            `The ${all.vectors} vectors make ${all.orbits} orbits: ${all.straight} straight, ${all.diagonal} diagonal and ${all.oblique} oblique.`,
          ),
        ),
      );
    }),
};

/** @type {Tab} */
const symmetryTab = {
  name: "symmetry",
  title: "Symmetry",
  hint: "A square has eight symmetries. A piece that none of them changes is made of whole orbits. Turn this one, or try N.",
  defaults: { piece: "WfF" },
  build: (view) => [
    box("form", view.field("piece", "Betza or name", { look: "wide", live: true })),
    view.panel(["piece"], async ({ piece }, drawing) => {
      const card = await drawing.call("piece", { piece, board: "9x9" });
      const { symmetries } = await drawing.call("orbits", {});
      const turn = (/** @type {string} */ symmetry) =>
        drawing.change(async () => ({ piece: (await drawing.call("betza", { piece, symmetry })).betza }));
      return box(
        "split",
        figure(moveDiagram(card), "piece", legend),
        box(
          "card",
          answer(
            `${card.betza} is left as it is by ${card.symmetries.length} of the ${symmetries.length} symmetries.`,
          ),
          html("p", { class: "faint" }, card.symmetries.join(", ")),
          box(
            "row",
            symmetries.slice(1).map(({ name }) => button(name, () => turn(name))),
          ),
        ),
      );
    }),
  ],
};

/** @type {Tab} */
const colourTab = {
  name: "colour",
  title: "Colour",
  hint: "A piece that attacks one colour at a time can never mate a bare king. This is why; try camel, nightrider or Q.",
  defaults: { piece: "N" },
  build: (view) => [
    box("form", view.field("piece", "Betza or name", { look: "wide", live: true })),
    view.panel(["piece"], async ({ piece }, drawing) => {
      const card = await drawing.call("piece", { piece });
      const label = (/** @type {string} */ text) => svg("text", { class: "letter" }, text);
      /** @type {Record<string, import("../kit/dom.js").Content>} */
      const corner = {
        b2: [man("k", "king"), svg("circle", { class: "capture", r: 18 })],
        c2: label("x"),
        b3: label("y"),
        c3: svg("path", { class: "cross", d: "M-8-8 8 8M-8 8 8-8" }),
      };
      const proof = chessboard(
        { files: 4, ranks: 4, title: "The king in check", labelled: false },
        (square) => ({ content: corner[square] }),
      );
      const { proof: steps, no_proof: whyNot } = card.sentences;
      const isDrawn = steps.length > 0 && card.bare_king?.proof !== "no_attacks";
      return box(
        "split",
        figure(moveDiagram(card), "colour", `Its colour: ${card.sentences.colour}.`),
        box(
          "card",
          answer(whyNot ?? `${card.betza} has no mate against a bare king.`),
          isDrawn && box("inset", figure(proof, "argument")),
          steps.map((step) => html("p", {}, step)),
        ),
      );
    }),
  ],
};

/** @type {import("../kit/view.js").Page} */
export const geometry = {
  title: "Geometry",
  tabs: [vectorsTab, symmetryTab, latticeTab, colourTab, tableTab, censusTab],
};
