// Whole families of pieces: a lattice, its table, and the census.
import { answer, box, button, commas, counted, html, percent, svg, table } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { colourHabit } from "../kit/move_diagram.js";
import { addressOf } from "../kit/state.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {Result<"census">["pieces"][number]} CensusPiece */
/** @typedef {import("../kit/view.js").Tab} Tab */

/** The card opens on the board that the piece was judged on. @param {string} betza @param {string} board @param {string | null} [name] */
export function pieceLink(betza, board, name) {
  return html("a", { href: addressOf("pieces", { piece: betza, board }) }, name ?? betza);
}

/**
 * Commas and spaces part the pieces, except within a leap such as (4,1) or a name such as "dragon horse".
 * @param {string} text @param {import("../kit/panel.js").Drawing} drawing
 */
async function basisIn(text, drawing) {
  // Only the names are needed, and the smallest board gives them soonest.
  const known = /[a-z]{2}\s+[a-z]/i.test(text) ? (await drawing.call("atlas", { board: "3x3" })).pieces : [];
  const names = new Set(known.flatMap(({ name, aliases }) => [name, ...aliases]));
  return text.split(/,(?![^(]*\))/).flatMap((part) => {
    const words = part.match(/(?:\(.*?\)|\S)+/g) ?? [];
    const basis = [];
    while (words.length > 0) {
      let length = words.length;
      while (length > 1 && !names.has(words.slice(0, length).join(" ").toLowerCase())) length -= 1;
      basis.push(words.splice(0, length).join(" "));
    }
    return basis;
  });
}

/** Each piece stands a level above the highest that it covers. @param {Result<"lattice">["pieces"]} pieces */
function hasseDiagram(pieces) {
  const wide =
    20 + 6.5 * Math.max(...pieces.map(({ betza, name }) => Math.max(1.4 * betza.length, name?.length ?? 0)));
  const [across, up] = [wide + 12, 86];
  const placesOf = (/** @type {string[]} */ names) =>
    names.map((name) => pieces.findIndex((piece) => piece.betza === name));
  /** @type {number[]} */
  const levels = [];
  for (const { covers } of pieces)
    levels.push(Math.max(-1, ...placesOf(covers).map((place) => levels[place])) + 1);
  const peers = (/** @type {number} */ level, /** @type {number[]} */ among) =>
    among.filter((each) => each === level).length;
  const width = across * Math.max(...levels.map((level) => peers(level, levels)));
  const top = Math.max(...levels);
  const centres = levels.map((level, place) => ({
    x: width / 2 + across * (peers(level, levels.slice(0, place)) - (peers(level, levels) - 1) / 2),
    y: 26 + up * (top - level),
  }));
  const lines = pieces.flatMap(({ covers }, place) =>
    placesOf(covers).map((below) =>
      svg("path", {
        class: "link-line",
        d: `M${centres[place].x} ${centres[place].y + 21}L${centres[below].x} ${centres[below].y - 21}`,
      }),
    ),
  );
  const boxes = pieces.map(({ betza, name, bare_king }, place) =>
    svg(
      "a",
      {
        href: addressOf("pieces", { piece: betza }),
        transform: `translate(${centres[place].x} ${centres[place].y})`,
      },
      svg("rect", { class: `node ${bare_king?.wins}`, x: -wide / 2, y: -21, width: wide, height: 42, rx: 7 }),
      svg("text", { y: name ? -7 : 0, "font-weight": 700 }, betza),
      svg("text", { class: "quiet", y: 9 }, name),
    ),
  );
  const height = 52 + up * top;
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, role: "group", "aria-label": "The lattice" },
    lines,
    boxes,
  );
}

/** @type {Tab} */
export const latticeTab = {
  name: "lattice",
  title: "Lattice",
  hint: "Every piece that can be made by joining those of a basis. A line leads up to a piece with more moves. Try W F D A, or tap a piece.",
  defaults: { basis: "R B N" },
  build: (view) => [
    view.form("Show", [view.field("basis", "Basis", { look: "wide" })]),
    view.panel(["basis"], async (values, drawing) => {
      const basis = await basisIn(values.basis, drawing);
      const { pieces } = await drawing.job("lattice", { basis });
      return [
        answer(`The basis ${basis.join(", ")} makes ${counted(pieces.length, "piece")}.`),
        box(
          "scroll natural",
          figure(hasseDiagram(pieces), "lattice", "A dashed piece never beats a bare king."),
        ),
      ];
    }),
  ],
};

/** @type {Tab} */
export const tableTab = {
  name: "table",
  title: "The 18 pieces",
  hint: "A piece lacks, steps or rides the straight line, the same for the diagonal, and has the knight's leap or not: 3 × 3 × 2 pieces. Tap one for its card.",
  defaults: {},
  build: (view) =>
    view.panel([], async (_, drawing) => {
      const cards = [
        await drawing.call("piece", { piece: "-" }),
        ...(await drawing.call("lattice", { basis: "W R F B N" })).pieces,
      ];
      return box(
        "card one-line",
        table(
          ["Betza", "Name", "Moves", "Colour", "Beats a bare king", "Longest mate", "In chess"],
          cards.map((card) => [
            pieceLink(card.betza, card.board),
            card.name,
            card.mobility.mean.toFixed(2),
            colourHabit(card),
            card.bare_king?.wins,
            card.bare_king?.longest_win || "",
            card.games.includes("chess") ? "yes" : "",
          ]),
        ),
      );
    }),
};

/** @type {Record<string, { title: string, compare: (a: CensusPiece, b: CensusPiece) => number }>} */
const columns = {
  betza: { title: "Betza", compare: (a, b) => b.betza.localeCompare(a.betza, "en") },
  won: { title: "Won", compare: (a, b) => a.won / a.legal - b.won / b.legal },
  longest: { title: "Longest mate", compare: (a, b) => a.longest_win - b.longest_win },
};

/** @type {Tab} */
export const censusTab = {
  name: "census",
  title: "Census",
  hint: "Each leap is absent, leaps or rides. Which of all those pieces, with a king, beat a bare king? Try more leaps, up to WFDNAHCZG.",
  defaults: {
    atoms: "WFDNAHCZG",
    board: "8x8",
    sort: "longest",
    order: "down",
    wins: "all",
    has: "",
    shown: "50",
  },
  opening: { atoms: "WFDNA" },
  build: (view) => [
    view.form("Take the census", [
      view.field("atoms", "Leaps", { look: "wide" }),
      view.field("board", "Board"),
    ]),
    box(
      "form",
      view.select("wins", "Wins", { all: "any", always: "always", sometimes: "sometimes", never: "never" }),
      view.field("has", "Betza contains", { live: true }),
    ),
    view.panel(
      ["atoms", "board", "sort", "order", "wins", "has", "shown"],
      async ({ atoms, board, sort, order, wins, has, shown }, drawing) => {
        const census = await drawing.job("census", { atoms, board });
        const { compare } = Object.hasOwn(columns, sort) ? columns[sort] : columns.longest;
        const rows = census.pieces
          .filter(
            (piece) => (wins === "all" || piece.wins === wins) && piece.betza.includes(has.toUpperCase()),
          )
          .sort((a, b) => (order === "up" ? 1 : -1) * compare(a, b));
        const headings = Object.entries(columns).map(([name, { title }]) =>
          button(
            title + (name === sort ? (order === "up" ? " ↑" : " ↓") : ""),
            () => view.go({ sort: name, order: name === sort && order === "down" ? "up" : "down" }),
            { class: "link", "data-key": name },
          ),
        );
        return [
          answer(
            `Of ${counted(census.total, "piece")}, ${counted(census.always, "always wins", "always win")}, ${commas(census.sometimes)} sometimes and ${commas(census.never)} never.`,
          ),
          box(
            "card narrow",
            table(
              headings,
              rows
                .slice(0, Number(shown))
                .map((piece) => [
                  pieceLink(piece.betza, census.board),
                  percent(piece.won, piece.legal),
                  piece.longest_win || "",
                ]),
            ),
          ),
          box(
            "row",
            `${counted(rows.length, "matches", "match")}.`,
            rows.length > Number(shown) &&
              button("Show more", () => view.go({ shown: String(Number(shown) + 200) }, true)),
          ),
        ];
      },
    ),
  ],
};
