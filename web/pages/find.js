// Lists an ending's remarkable positions. Each is a link to its board.
import { diagram } from "../kit/chessboard.js";
import { answer, box, button, commas, html } from "../kit/dom.js";
import { linkTo, ruleDefaults, ruleFields, ruleNames, rulesOf } from "./ending_rules.js";

/** @import { Result } from "../kit/api.js" */
/** @import { Values } from "../kit/state.js" */

/** @param {Values} values */
function queryOf({ material, kind, mate, unique, at, no_check, no_capture, seed }) {
  const common = { material, at: [at], no_capture: no_capture === "1", seed, limit: 12 };
  if (kind === "zugzwang") return { ...common, zugzwang: true };
  return {
    ...common,
    goal: kind,
    mate,
    longest: mate === "",
    unique: unique === "key",
    unique_line: unique === "line",
    no_check: no_check === "1",
  };
}

/** A helpmate opens as a problem, and the others on the board of Study. @param {Values} values @param {Result<"find">} found */
function gallery(values, { positions, material, board, pieces }) {
  const cards = positions.map(({ fen, caption, line, black_line }) => {
    const losesWithBlack = line.length === 0 && black_line !== undefined;
    const shown = losesWithBlack ? fen.replace(" w ", " b ") : fen;
    const content = [diagram({ fen, board, pieces }, { title: fen, labelled: false }), caption];
    return values.kind === "helpmate"
      ? linkTo("endgames/problem", values, { fen, stipulation: `h#${line.length / 2}` }, content)
      : linkTo("endgames", values, { material, fen: shown }, content);
  });
  return box("gallery large", cards);
}

/** @type {import("../kit/view.js").Tab} */
export const findTab = {
  name: "find",
  title: "Find positions",
  hint: "Search a whole ending for mutual zugzwangs, or for mates and helpmates that would make problems. Tap one to open it.",
  defaults: {
    material: "KRvKN",
    ...ruleDefaults,
    kind: "zugzwang",
    mate: "",
    unique: "",
    at: "",
    no_check: "0",
    no_capture: "0",
    seed: "1",
  },
  shares: ["variants"],
  adopts: { board: "", pieces: "" },
  build: (view) => {
    const rules = ruleFields(view, {});
    const forMates = [
      view.field("mate", "In so many moves", { hint: "the longest" }),
      view.select("unique", "Solutions", { "": "any number", key: "one key", line: "one line throughout" }),
      view.checkbox("no_check", "Not in check"),
    ];
    view.watch(["kind"], () => {
      for (const field of forMates) field.style.display = view.values.kind === "zugzwang" ? "none" : "";
    });
    return [
      view.form(
        "Find",
        [
          view.field("material", "Men, White first"),
          rules.fields,
          view.select("kind", "Look for", {
            zugzwang: "mutual zugzwangs",
            mate: "mates",
            helpmate: "helpmates",
          }),
          forMates,
          view.checkbox("no_capture", "No capture to start"),
          view.field("at", "Fixed men", { hint: "Kc3 ka1" }),
        ].flat(),
      ),
      rules.details,
      view.panel([...ruleNames, "material", "mate", "at", queryOf], async (values, drawing) => {
        const found = await drawing.job("find", { ...queryOf(values), ...rulesOf(values) });
        const shown = commas(found.positions.length);
        return [
          answer(found.sentence),
          found.count > 0 &&
            box(
              "row",
              html(
                "span",
                { class: "faint" },
                `The count includes mirror images. ${found.is_sample ? `Here are ${shown} at random.` : "Here is one of each set."}`,
              ),
              found.is_sample &&
                button("Show others", () => drawing.go({ seed: String(Number(values.seed) + 1) })),
            ),
          gallery(values, found),
        ];
      }),
    ];
  },
};
