import { isSite } from "../kit/backend.js";
import { answer, box, button, counted, html, table, toggled } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { cellsOf, cellsText, jumpedCell, jumpsOf, playback, soldierBoard } from "./soldier_board.js";

/** @typedef {import("../kit/view.js").View} View */
/** @typedef {import("./soldier_board.js").Cell} Cell */

/** The server shows no cell beyond this. */
const farthest = 30;
const fresh = { army: "", moves: "", at: "0", playing: "0", held: "", solve: "0", layer: "0" };

/** @param {import("../kit/state.js").Values} values */
function gameOf({ game, row }) {
  return game === "space"
    ? { jumps: "orthogonal", dimension: 3, row: Number(row) }
    : { jumps: game, dimension: 2, row: Number(row) };
}

/**
 * Wide and deep enough for all these cells. A tap never changes that, so the board stays under the pointer.
 * @param {Cell[]} cells @param {number} row @param {boolean} isHexagonal @param {number} margin Cells beyond the usual.
 */
function extentOf(cells, row, isHexagonal, margin) {
  const sideways = cells.map((cell) =>
    Math.ceil(Math.abs(cell[0] - (isHexagonal ? (row - cell[1]) / 2 : 0))),
  );
  return {
    reach: Math.min(Math.max(6 + margin, ...sideways), farthest),
    depth: Math.min(Math.max(4 + margin, ...cells.map((cell) => -cell[cell.length - 1])), farthest),
  };
}

/** @param {View} view */
function field(view) {
  const { controls, follow } = playback(view);
  const panel = view.panel(
    ["game", "row", "army", "moves", "at", "playing", "held", "tool", "layer", "margin"],
    async (values, drawing) => {
      const game = gameOf(values);
      const army = cellsOf(values.army);
      const all = jumpsOf(values.moves);
      const made = follow(drawing, all);
      const isHexagonal = values.game === "hexagonal";
      const { rows } = await drawing.call("soldiers/cells", {
        ...game,
        layer: values.layer,
        ...extentOf([...army, ...all.flat()], game.row, isHexagonal, Number(values.margin) || 0),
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
      // A cell that no jump touches is the same before and after them, so its man can change and the jumps still hold.
      const place = (/** @type {Cell} */ cell) => {
        const name = String(cell);
        if (cell[cell.length - 1] > 0) return drawing.say("Men start behind the line.");
        if (!all.some((each) => [...each, jumpedCell(each)].map(String).includes(name)))
          return view.go({ army: toggled(army.map(String), name).join("_"), held: "", solve: "0" });
        drawing.say([
          "A jump uses that cell.",
          view.button("Forget the jumps", { moves: "", at: "0", playing: "0", held: "", solve: "0" }),
        ]);
      };
      const tap = (/** @type {Cell} */ cell) => {
        const name = String(cell);
        const move = open.find(([, to]) => String(to) === name);
        if (values.tool === "jump")
          return move ? jump(move) : view.go({ held: name === values.held ? "" : name }, true);
        place(cell);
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
      const nearby = [-1, 0, 1].map((step) => Number(values.layer) + step);
      const layers = [...new Set([0, ...nearby, ...[...army, ...men].map((cell) => cell[1])])]
        .filter((layer) => Math.abs(layer) <= farthest)
        .sort((a, b) => a - b);
      const weighing = `${counted(men.length, "man weighs", "men weigh")} exactly ${weight.text}.`;
      const layerButton = (/** @type {number} */ layer) =>
        button(
          `${layer}: ${men.filter((cell) => cell[1] === layer).length}`,
          () => view.go({ layer: String(layer) }, true),
          { "aria-pressed": String(layer === Number(values.layer)), "data-key": `layer ${layer}` },
        );
      return box(
        "split broad table",
        figure(
          picture,
          "soldiers",
          "The ring is the target. A man d steps from it weighs φ to the power d, where φ is about 0.618.",
        ),
        box(
          "card",
          answer(isThere ? "A man stands on the target." : weighing),
          html(
            "p",
            {},
            isThere && `${weighing} `,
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
  return view.panel(
    ["game", "row", "solve", "seed", ({ solve, army }) => solve === "1" && army === ""],
    async (values, drawing) => {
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
        html(
          "summary",
          {},
          bound.ruled_out || values.solve !== "1" ? bound.summary : "What the weights alone prove",
        ),
        html("ol", {}, steps),
      );
      if (values.solve !== "1" || bound.ruled_out) return proof;
      drawing.show(proof);
      const solution = await drawing.job("soldiers/solve", {
        ...gameOf(values),
        seed: values.seed,
        seconds: isSite ? 8 : "",
      });
      if (!("optimal" in solution)) return proof;
      const { army, moves, optimal, lower_bound: least } = solution;
      if (army.length === 0) return [answer("No army was found in time."), proof];
      if (values.army === "")
        drawing.go({ army: cellsText(army), moves: cellsText(moves.flat()), tool: "jump" }, true);
      return [
        answer(
          `${army.length} men reach row ${values.row}${optimal ? ", and no fewer do." : `. That is not proved least; at least ${least} are needed.`}`,
        ),
        isSite &&
          !optimal &&
          html(
            "p",
            { class: "faint" },
            "A better bound takes the solver CBC, which this site lacks. With Ashtapada installed, ",
            html(
              "code",
              {},
              `ashta soldiers solve ${bound.row} --jumps ${bound.jumps} --dimension ${bound.dimension}`,
            ),
            " has it.",
          ),
        proof,
      ];
    },
    { keepsHeight: "8rem" },
  );
}

/** The same search would find nothing again, so a second try has another seed. @param {View} view */
function findArmy(view) {
  const { solve, army, seed } = view.values;
  const isSecondTry = solve === "1" && army === "";
  view.start({ ...fresh, solve: "1", seed: isSecondTry ? String((Number(seed) || 1) + 1) : seed });
}

/** @type {import("../kit/view.js").Tab} */
const armyTab = {
  name: "army",
  title: "An army",
  hint: "Put men behind the line, and jump them as in peg solitaire. Watch this army reach its row, and then find one for row 4 or 5.",
  defaults: { game: "orthogonal", row: "4", tool: "place", seed: "", margin: "0", ...fresh },
  opening: { row: "3", solve: "1" },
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
      button("Find an army", () => findArmy(view), { class: "main" }),
      view.choice("tool", { place: "Place men", jump: "Jump" }),
      view.button("Clear", { ...fresh, tool: "place" }),
      button("Larger board", () =>
        view.act(() => view.go({ margin: String((Number(view.values.margin) || 0) + 3) })),
      ),
    ),
    verdict(view),
    field(view),
  ],
};

/** @type {import("../kit/view.js").Tab} */
const infiniteTab = {
  name: "infinite",
  title: "Row 5, in infinitely many jumps",
  hint: "No finite army reaches row 5. Simon Tatham and Gareth Taylor did it with the whole half-plane; press Watch to see the part near the target.",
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
        men.delete(String(jumpedCell([from, to])));
        men.set(String(to), to);
      }
      const steps = manoeuvres[manoeuvres.length - 1].steps.map(({ action, weight }) => [
        action,
        weight.text,
      ]);
      return box(
        "split broad table",
        figure(
          soldierBoard(rows, { men: [...men.values()], last: made.at(-1) }),
          "row-5",
          "x counts along the top, and y up the side.",
        ),
        box(
          "card",
          html(
            "p",
            {},
            "A whoosh is infinitely many jumps, which gather an endless line of men into one man two cells past its end. A megawhoosh gathers a quarter of the plane in the same way.",
          ),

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
