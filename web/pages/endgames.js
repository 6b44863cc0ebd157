import {
  chessboard,
  describeMan,
  man,
  manIcon,
  menOf,
  nameOf,
  placementOf,
  sizeOf,
} from "../kit/chessboard.js";
import { answer, box, button, html, table } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { movingBoard } from "../kit/moving_board.js";
import { endingCounts, strongerSide } from "./ending_counts.js";
import { linkTo, ruleDefaults, ruleFields, ruleNames, rulesOf } from "./ending_rules.js";
import { standing, withoutFlag, worth } from "./ending_words.js";
import { findTab } from "./find.js";
import { problemTab } from "./problem.js";

/** @import { Result } from "../kit/api.js" */
/** @import { Values } from "../kit/state.js" */
/** @typedef {import("../kit/view.js").View} View */
/** @typedef {Result<"rules">} Rules */
/** @typedef {Result<"probe">["moves"][number]} AssessedMove */

/** @param {Values} values */
const tablesOf = (values) => ({ ...rulesOf(values), move_rule: values.move_rule });

/** Such as "KRvKN". @param {string} fen */
function materialOf(fen) {
  const symbols = (fen.match(/[^\s_["]*\/[^\s_["]*/)?.[0] ?? "").match(/[a-z]/gi) ?? [];
  const rank = (/** @type {string} */ letter) => `KMQCRABN${letter.replace("P", "")}P`.indexOf(letter);
  const side = (/** @type {RegExp} */ pattern) =>
    symbols
      .filter((symbol) => pattern.test(symbol))
      .map((symbol) => symbol.toUpperCase())
      .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
      .join("");
  return `${side(/[A-Z]/)}v${side(/[a-z]/)}`;
}

/** Whether the board has no other men than those that the counts are for. @param {Values} values */
function showsTheEnding({ fen, material }) {
  const sorted = (/** @type {string} */ men) =>
    String(men.split("v").map((side) => [...side.toUpperCase()].sort().join("")));
  return fen === "" || sorted(materialOf(fen)) === sorted(material);
}

/**
 * The ending follows the board, but only once the server takes the position, so that a slip in a FEN starts no work.
 * @param {Values} values @param {import("../kit/panel.js").Drawing} drawing
 */
async function lookUp(values, drawing) {
  const fields = { fen: values.fen, ...tablesOf(values) };
  if (!showsTheEnding(values)) {
    const { fen } = await drawing.call("probe", { ...fields, no_solve: true });
    drawing.go({ material: materialOf(fen) }, true);
  }
  return drawing.job("probe", fields);
}

/** @param {Values} values */
const needsPosition = ({ fen, mode }) => fen === "" && mode !== "setup";

/** It also puts the longest win on an empty board. @param {View} view */
function headline(view) {
  return view.panel(
    ["material", ...ruleNames, "move_rule", showsTheEnding, needsPosition],
    async (values, drawing) => {
      if (!showsTheEnding(values))
        return html("p", { class: "faint" }, "These men are solved once they make a position.");
      const ending = await drawing.job("solve", { material: values.material, ...tablesOf(values) });
      const { longest_win_fen, move_rule } = strongerSide(ending);
      const fen = move_rule?.hardest_fen ?? longest_win_fen;
      if (needsPosition(values)) drawing.go(fen === null ? { mode: "setup" } : { fen }, true);
      return [
        answer(withoutFlag(ending.sentence)),
        ending.warnings.map((warning) => html("p", { class: "error" }, warning)),
      ];
    },
    { keepsHeight: "12rem" },
  );
}

/** @param {View} view */
function counts(view) {
  return view.panel(
    ["material", ...ruleNames, "move_rule", showsTheEnding],
    async (values, drawing) => {
      if (!showsTheEnding(values)) return null;
      const ending = await drawing.job("solve", { material: values.material, ...tablesOf(values) });
      return endingCounts(ending, (fen) => view.go({ fen, mode: "study" }));
    },
    { isSilent: true },
  );
}

/** With its clock. @param {AssessedMove} move */
const fenAfter = ({ fen, clock }) => fen.replace(/ 0 1(?= |$)/, ` ${clock} 1`);

/** @param {View} view @param {Rules} rules */
function editor(view, { board, pieces, holes }) {
  const { fen, brush } = view.values;
  const size = sizeOf(board);
  const men = menOf(fen, size);
  const turn = fen.split(" ")[1] === "b" ? "b" : "w";
  const checks = fen.match(/ \d+\+\d+/)?.[0];
  const save = (/** @type {string} */ side) =>
    view.go({ fen: `${placementOf(men, size, holes)} ${side}${checks ? ` - -${checks}` : ""}` });
  const tap = (/** @type {string} */ square) => {
    if (holes.includes(square)) return;
    if (men.get(square) === brush) men.delete(square);
    else men.set(square, brush);
    save(turn);
  };
  const picture = chessboard({ ...size, title: "The position", holes, tap }, (square) => {
    const symbol = men.get(square);
    return symbol ? { content: man(symbol, nameOf(symbol, pieces)), says: describeMan(symbol, pieces) } : {};
  });
  const brushes = (/** @type {string[]} */ symbols) =>
    box(
      "row",
      symbols.map((symbol) =>
        button(
          "",
          () => view.go({ brush: symbol }, true),
          {
            "aria-label": describeMan(symbol, pieces),
            "aria-pressed": String(symbol === brush),
            "data-key": symbol,
          },
          manIcon(symbol, nameOf(symbol, pieces)),
        ),
      ),
    );
  const letters = pieces.map((piece) => piece.letter);
  return box(
    "split",
    figure(picture, "position"),
    box(
      "card",
      html("p", {}, "Choose a man, and tap a square to put him down or take him off."),
      brushes(letters),
      brushes(letters.map((letter) => letter.toLowerCase())),
      box(
        "row",
        Object.entries({ w: "White to move", b: "Black to move" }).map(([side, label]) =>
          button(label, () => save(side), { "aria-pressed": String(side === turn) }),
        ),
        button("Empty the board", () => view.go({ fen: `${placementOf(new Map(), size, holes)} ${turn}` })),
        button("Done", () => view.go({ mode: "study" }), { class: "main" }),
      ),
    ),
  );
}

/** Links to the other tabs. @param {Values} values @param {Result<"probe">} probe */
function questionsFrom(values, { fen, category, dtm }) {
  const stipulation = `#${category === "win" && dtm !== null ? Math.ceil(dtm / 2) : 2}`;
  return box(
    "row",
    linkTo("endgames/problem", values, { fen, stipulation }, "Solve it as a problem"),
    linkTo("endgames/find", values, { material: materialOf(fen) }, "Find positions with these men"),
  );
}

/** @param {View} view */
function position(view) {
  return view.panel([...ruleNames, "move_rule", "fen", "mode", "brush"], async (values, drawing) => {
    const { fen, mode } = values;
    const rules = await drawing.call("rules", rulesOf(values));
    if (mode === "setup") return editor(view, rules);
    if (fen === "") return null;
    const probe = await lookUp(values, drawing).catch(drawing.complain);
    if (!probe) return editor(view, rules);
    const side = probe.fen.split(" ")[1] === "w" ? "White" : "Black";
    const isMachines = mode !== "study" && mode !== side.toLowerCase();
    const make = (/** @type {AssessedMove} */ move) => view.go({ fen: fenAfter(move) });
    const rows = probe.moves.map((move) => [
      button(move.san, () => make(move), { class: "link", disabled: isMachines }),
      worth(move),
    ]);
    const content = box(
      "split",
      movingBoard(
        { ...rules, fen: probe.fen, moves: isMachines ? [] : probe.moves, flipped: mode === "black" },
        make,
      ),
      box(
        "card",
        answer(standing(probe, side)),
        box("list", table([], rows)),
        probe.line.length > 0 && html("details", {}, html("summary", {}, "Best play"), probe.line.join(" ")),
        questionsFrom(values, probe),
      ),
    );
    if (isMachines && probe.moves.length > 0) {
      drawing.preview(content);
      await drawing.pause(400);
      drawing.go({ fen: fenAfter(probe.moves[0]) }, true);
    }
    return content;
  });
}

/** Which letter is which piece, in a variant. @param {View} view */
function menOfVariant(view) {
  return view.panel(
    ruleNames,
    async (values, drawing) => {
      if (values.variant === "") return null;
      const { pieces } = await drawing.call("rules", rulesOf(values));
      const men = pieces.map(
        ({ letter, called, name, betza }) => `${letter} (${called === letter ? (name ?? betza) : called})`,
      );
      return html("p", { class: "faint" }, `The men of ${values.variant} are ${men.join(", ")}.`);
    },
    { isSilent: true },
  );
}

/** @param {View} view */
function question(view) {
  const resets = { fen: "", mode: "study" };
  const rules = ruleFields(view, resets);
  const fields = [view.field("material", "Men, White first"), ...rules.fields];
  return [view.form("Solve", fields, resets), rules.details, menOfVariant(view)];
}

/** @type {import("../kit/view.js").Page} */
export const endgames = {
  title: "Endgames",
  tabs: [
    {
      name: "",
      title: "Study",
      hint: "With no variant, the men are K Q R B N P, A (archbishop), C (chancellor), M (maharajah) and any that you define.",
      defaults: {
        material: "KQvKR",
        ...ruleDefaults,
        move_rule: "",
        fen: "",
        mode: "study",
        brush: "K",
      },
      shares: ["variants"],
      build: (view) => [
        question(view),
        headline(view),
        box("row", view.choice("move_rule", { "": "Ignore the clock", variant: "Move-count rule" })),
        box(
          "row",
          view.choice("mode", {
            study: "Study",
            white: "Play White",
            black: "Play Black",
            setup: "Set up",
          }),
        ),
        position(view),
        view.form("Look up", [view.field("fen", "FEN", { look: "wide" })], { mode: "study" }),
        counts(view),
      ],
    },
    findTab,
    problemTab,
  ],
};
