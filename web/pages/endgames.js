import { nounOf } from "../kit/chessboard.js";
import { answer, box, button, html, items, table } from "../kit/dom.js";
import { gameTable, lineValues, plyIn, withMove } from "../kit/game_table.js";
import { Refusal } from "../kit/refusal.js";
import { endingCounts, strongerSide } from "./ending_counts.js";
import { editor } from "./ending_editor.js";
import { linkTo, ruleDefaults, ruleFields, ruleNames, rulesOf } from "./ending_rules.js";
import { standing, withoutFlag, worth } from "./ending_words.js";
import { findTab } from "./find.js";
import { problemTab } from "./problem.js";
import { storedTab } from "./stored.js";

/** @import { Result } from "../kit/api.js" */
/** @import { Values } from "../kit/state.js" */
/** @typedef {import("../kit/view.js").View} View */

/** `fen` is the position on the board. These say how it was reached. */
const noLine = { start: "", moves: "", ply: "" };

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

/** One to start with: a piece that chess lacks, if there is one, against a bare king. @param {Result<"rules">} rules */
function firstEnding({ pieces }) {
  const others = pieces.filter(({ letter }) => !"KP".includes(letter));
  const isOrthodox = (/** @type {string | null} */ name) =>
    ["queen", "rook", "bishop", "knight"].includes(name ?? "");
  const { letter } = others.find(({ name }) => !isOrthodox(name)) ?? others[0] ?? pieces[0];
  return pieces.some((piece) => piece.letter === "K") ? `K${letter}vK` : `${letter}v${letter}`;
}

/** It also puts the longest win on an empty board. @param {View} view */
function headline(view) {
  return view.panel(
    ["material", ...ruleNames, "move_rule", showsTheEnding, needsPosition],
    async (values, drawing) => {
      if (!showsTheEnding(values))
        return html("p", { class: "faint" }, "These men are solved once they make a position.");
      if (values.material === "") {
        drawing.go({ material: firstEnding(await drawing.call("rules", rulesOf(values))) }, true);
        return null;
      }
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
      if (!showsTheEnding(values) || values.material === "") return null;
      const ending = await drawing.job("solve", { material: values.material, ...tablesOf(values) });
      return endingCounts(ending, (fen) => view.go({ ...noLine, fen, mode: "study" }));
    },
    { isSilent: true },
  );
}

/** With its clock. @param {{ fen: string, clock: number }} position */
const fullFen = ({ fen, clock }) => fen.replace(/ 0 1(?= |$)/, ` ${clock} 1`);

/**
 * The moves that have led to the position. If the address has none that do, the record starts here.
 * @param {View} view @param {import("../kit/panel.js").Drawing} drawing @param {Result<"probe">} probe
 */
async function lineTo(view, drawing, probe) {
  const { values } = view;
  const follow = async (/** @type {string} */ fen, /** @type {string[]} */ moves) => ({
    moves,
    ...(await drawing.call("line", { fen, moves, ...rulesOf(values) })),
  });
  const given =
    values.start === "" ? undefined : await follow(values.start, items(values.moves)).catch(() => undefined);
  const leadsHere = given?.positions[plyIn(values.ply, given.moves)].fen === probe.fen;
  const { moves, positions } = given && leadsHere ? given : await follow(fullFen(probe), []);
  const ply = plyIn(values.ply, moves);
  const start = fullFen(positions[0]);
  /** @type {import("../kit/game_table.js").Line} */
  const line = {
    start,
    moves,
    record: positions.slice(1).map(({ san }) => san),
    ply,
    isMachines: (side) => values.mode === (side === "w" ? "black" : "white"),
    show: (made, at) =>
      view.go({
        fen: fullFen(positions[at]),
        start,
        ...lineValues(made, at),
      }),
  };
  return { line, checked: positions[ply].checked };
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
  const inputs = [...ruleNames, "move_rule", "fen", "start", "moves", "ply", "flip", "mode", "brush"];
  return view.panel(inputs, async (values, drawing) => {
    const { fen, mode } = values;
    const rules = await drawing.call("rules", rulesOf(values));
    if (mode === "setup") return editor(view, rules);
    if (fen === "") return null;
    const probe = await lookUp(values, drawing).catch((error) => {
      if (!(error instanceof Refusal) || error.command !== "") throw error;
      drawing.complain(error);
      return error;
    });
    if (probe instanceof Refusal) return editor(view, rules, view.worded(probe));
    const { line, checked } = await lineTo(view, drawing, probe);
    const side = probe.fen.split(" ")[1];
    // It waits while an earlier position is shown.
    const isMachines = line.isMachines(side) && line.ply === line.moves.length;
    const after = (/** @type {string} */ uci) => ({
      fen: fullFen(probe.moves.find((move) => move.uci === uci) ?? probe),
      start: line.start,
      ...lineValues(withMove(line, uci)),
    });
    const play = (/** @type {string} */ uci) => view.go(after(uci));
    const rows = probe.moves.map((move) => [
      button(move.san, () => play(move.uci), { class: "link", disabled: isMachines }),
      worth(move),
    ]);
    const content = gameTable(
      view,
      { ...rules, fen: probe.fen, moves: isMachines ? [] : probe.moves, checked },
      line,
      {
        standing: standing(probe, side === "w" ? "White" : "Black"),
        play,
        more: [
          box("list", table([], rows)),
          probe.line.length > 0 &&
            html("details", {}, html("summary", {}, "Best play"), probe.line.join(" ")),
          questionsFrom(values, probe),
        ],
      },
    );
    if (isMachines && probe.moves.length > 0) {
      drawing.preview(content);
      await drawing.pause(400);
      drawing.go(after(probe.moves[0].uci), true);
    }
    return content;
  });
}

/** Which letter is which piece. @param {View} view */
function menOfVariant(view) {
  return view.panel(
    ruleNames,
    async (values, drawing) => {
      if (values.variant === "")
        return (
          values.pieces === "" &&
          html("p", { class: "faint" }, "A is the archbishop, C the chancellor and M the maharajah.")
        );
      const { pieces } = await drawing.call("rules", rulesOf(values));
      const men = pieces.map(
        (piece) => `${piece.letter} (${nounOf(piece) === piece.letter ? piece.betza : nounOf(piece)})`,
      );
      return html("p", { class: "faint" }, `The men of ${values.variant} are ${men.join(", ")}.`);
    },
    { isSilent: true },
  );
}

/** @param {View} view */
function study(view) {
  const resets = { ...noLine, fen: "", mode: "study" };
  const rules = ruleFields(view, resets);
  const modes = box(
    "group",
    view.choice("mode", { study: "Study", white: "Play White", black: "Play Black", setup: "Set up" }),
  );
  // On a phone the board would be below the fold.
  modes.addEventListener("click", () => {
    if (modes.getBoundingClientRect().top > innerHeight / 2) modes.scrollIntoView();
  });
  return [
    view.form("Solve", [view.field("material", "Men, White first"), ...rules.fields], resets),
    menOfVariant(view),
    headline(view),
    box(
      "row apart",
      modes,
      box("group", view.choice("move_rule", { "": "Ignore the clock", variant: "Move-count rule" })),
    ),
    position(view),
    view.form("Look up", [view.field("fen", "FEN", { look: "wide" })], { ...noLine, mode: "study" }),
    rules.details,
    counts(view),
  ];
}

/** @type {import("../kit/view.js").Page} */
export const endgames = {
  title: "Endgames",
  tabs: [
    {
      name: "",
      title: "Study",
      hint: "Press Play White to try this win against perfect defence, or solve other men.",
      defaults: {
        material: "KQvKR",
        ...ruleDefaults,
        move_rule: "",
        fen: "",
        ...noLine,
        flip: "0",
        mode: "study",
        brush: "K",
      },
      shares: ["variants"],
      adopts: { ...noLine, material: "", fen: "", board: "", pieces: "", mode: "study" },
      build: study,
    },
    findTab,
    problemTab,
    storedTab,
  ],
};
