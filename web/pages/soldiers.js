import { answer, box, button, html, table, toggled } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { cellsOf, cellsText, jumpsOf, playback, soldierBoard } from "./soldier_board.js";

/** @typedef {import("../kit/view.js").View} View */
/** @typedef {import("./soldier_board.js").Cell} Cell */

const fresh = { army: "", moves: "", at: "0", playing: "0", held: "", solve: "0", layer: "0" };

/** @param {import("../kit/state.js").Values} values */
function gameOf({ game, row }) {
  return game === "space"
    ? { jumps: "orthogonal", dimension: 3, row: Number(row) }
    : { jumps: game, dimension: 2, row: Number(row) };
}

/** Wide and deep enough for all these cells. @param {Cell[]} cells @param {number} row @param {boolean} isHexagonal */
function extentOf(cells, row, isHexagonal) {
  const sideways = cells.map((cell) =>
    Math.ceil(Math.abs(cell[0] - (isHexagonal ? (row - cell[1]) / 2 : 0))),
  );
  return {
    reach: Math.min(Math.max(5, ...sideways) + 1, 30),
    depth: Math.min(Math.max(3, ...cells.map((cell) => -cell[cell.length - 1])) + 1, 30),
  };
}

/** @param {View} view */
function field(view) {
  const { controls, follow } = playback(view);
  const panel = view.panel(
    ["game", "row", "army", "moves", "at", "playing", "held", "tool", "layer"],
    async (values, drawing) => {
      const game = gameOf(values);
      const army = cellsOf(values.army);
      const all = jumpsOf(values.moves);
      const made = follow(drawing, all);
      const isHexagonal = values.game === "hexagonal";
      const { rows } = await drawing.call("soldiers/cells", {
        ...game,
        layer: values.layer,
        ...extentOf([...army, ...all.flat()], game.row, isHexagonal),
      });
      const { men, weight, moves } = await drawing.call("soldiers/position", { ...game, army, moves: made });
      const open = moves.filter(([from]) => String(from) === values.held);
      const jump = (/** @type {Cell[]} */ move) =>
        view.go({
          moves: cellsText([...made, move].flat()),
          at: String(made.length + 1),
          held: "",
          playing: "0",
          solve: "0",
        });
      const tap = (/** @type {Cell} */ cell) => {
        const name = String(cell);
        const move = open.find(([, to]) => String(to) === name);
        if (values.tool === "jump")
          return move ? jump(move) : view.go({ held: name === values.held ? "" : name }, true);
        if (cell[cell.length - 1] <= 0)
          view.go({ ...fresh, layer: values.layer, army: toggled(army.map(String), name).join("_") });
      };
      const picture = soldierBoard(rows, {
        men,
        isHexagonal,
        held: values.held,
        landings: open.map(([, to]) => String(to)),
        last: made.at(-1),
        tap,
      });
      const isThere = men.some((cell) =>
        cell.every((coordinate, axis) => coordinate === (axis === cell.length - 1 ? game.row : 0)),
      );
      const layers = [
        ...new Set([0, -1, 1, Number(values.layer), ...[...army, ...men].map((cell) => cell[1])]),
      ].sort((a, b) => a - b);
      const layerButton = (/** @type {number} */ layer) =>
        button(
          `${layer}: ${men.filter((cell) => cell[1] === layer).length}`,
          () => view.go({ layer: String(layer) }, true),
          { "aria-pressed": String(layer === Number(values.layer)), "data-key": `layer ${layer}` },
        );
      return box(
        "split broad",
        figure(
          picture,
          "soldiers",
          "The ring is the target. A man d steps from it weighs φ to the power d, where φ is about 0.618.",
        ),
        box(
          "card",

          answer(
            isThere
              ? "A man stands on the target."
              : `${men.length} ${men.length === 1 ? "man weighs" : "men weigh"} exactly ${weight.text}.`,
          ),
          html(
            "p",
            {},
            weight.text.includes("φ") && `That is about ${weight.value.toFixed(6)}. `,
            "The target needs 1, and no jump gains weight.",
          ),
          open.length > 0 &&
            box(
              "row",
              "Jump to",
              open.map((move) => button(`(${move[1]})`, () => jump(move))),
            ),
          game.dimension === 3 && [
            html("h2", {}, "Layers, and their men"),
            box("row", layers.map(layerButton)),
          ],
        ),
      );
    },
  );
  return [controls, panel];
}

/** @param {View} view */
function verdict(view) {
  return view.panel(["game", "row", "solve"], async (values, drawing) => {
    const bound = await drawing.call("soldiers/bound", gameOf(values));
    const steps = bound.proof.map(({ text, items }) =>
      html(
        "li",
        {},
        text,
        html(
          "ul",
          {},
          items.map((item) => html("li", {}, item)),
        ),
      ),
    );
    const proof = html(
      "details",
      { open: bound.ruled_out && values.solve === "1" },
      html("summary", {}, bound.summary),
      html("ol", {}, steps),
    );
    if (values.solve !== "1" || bound.ruled_out) return proof;
    const solution = await drawing.job("soldiers/solve", gameOf(values));
    if (!("optimal" in solution)) return proof;
    const { army, moves, optimal, lower_bound: least } = solution;
    if (view.values.army === "")
      view.go({ army: cellsText(army), moves: cellsText(moves.flat()), tool: "jump" }, true);
    if (army.length === 0) return [answer("No army was found in time."), proof];
    return [
      answer(
        `${army.length} men reach row ${values.row}${optimal ? ", and no fewer do." : `. That is not proved least; at least ${least} are needed.`}`,
      ),
      proof,
    ];
  });
}

/** @type {import("../kit/view.js").Tab} */
const armyTab = {
  name: "army",
  title: "An army",
  hint: "Put men behind the line, and jump them as in peg solitaire. How far can one get?",
  defaults: { game: "orthogonal", row: "4", tool: "place", ...fresh },
  build: (view) => [
    box(
      "form",
      view.select(
        "game",
        "Jumps",
        {
          orthogonal: "orthogonal",
          diagonal: "diagonal too",
          skew: "only diagonal",
          hexagonal: "hexagonal",
          space: "in 3-D",
        },
        fresh,
      ),
      view.select(
        "row",
        "Row",
        Object.fromEntries(Array.from({ length: 9 }, (_, row) => [row + 1, String(row + 1)])),
        { solve: "0" },
      ),
      button(
        "Find an army",
        () => {
          view.go(fresh);
          view.go({ solve: "1" }, true);
        },
        { class: "main" },
      ),
    ),
    verdict(view),
    box(
      "row",
      view.choice("tool", { place: "Place men", jump: "Jump" }),
      button("Clear", () => view.go({ ...fresh, tool: "place" })),
    ),
    field(view),
  ],
};

/** @type {import("../kit/view.js").Tab} */
const infiniteTab = {
  name: "infinite",
  title: "Row 5, in infinitely many jumps",
  hint: "No finite army reaches row 5. Simon Tatham and Gareth Taylor did it with the whole half-plane; this is the part near the target.",
  defaults: { at: "0", playing: "0" },
  build: (view) => {
    const { controls, follow } = playback(view);
    const panel = view.panel(["at", "playing"], async (_, drawing) => {
      const reach = 8;
      const { needs, manoeuvres, view: march } = await drawing.call("soldiers/infinite", { reach });
      if (march === undefined) return null;
      const { rows } = await drawing.call("soldiers/cells", { row: 5, reach, depth: reach });
      const made = follow(drawing, march.moves);
      const men = new Map(march.army.map((cell) => [String(cell), cell]));
      for (const [from, to] of made) {
        men.delete(String(from));
        men.delete(String(from.map((coordinate, axis) => (coordinate + to[axis]) / 2)));
        men.set(String(to), to);
      }
      const steps = manoeuvres[manoeuvres.length - 1].steps.map(({ action, weight }) => [
        action,
        weight.text,
      ]);
      return box(
        "split broad",
        figure(soldierBoard(rows, { men: [...men.values()], last: made.at(-1) }), "row-5"),
        box(
          "card",

          table(["Step", "Weight"], steps),
          html("p", { class: "faint" }, needs),
        ),
      );
    });
    return [controls, panel];
  },
};

/** @type {import("../kit/view.js").Page} */
export const soldiers = { title: "Soldiers", tabs: [armyTab, infiniteTab] };
