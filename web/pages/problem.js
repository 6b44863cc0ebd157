// Solves one position as a problem.
import { diagram } from "../kit/chessboard.js";
import { answer, box, html } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { ruleDefaults, ruleFields, ruleNames, rulesOf } from "./ending_rules.js";

/** @type {import("../kit/view.js").Tab} */
export const problemTab = {
  name: "problem",
  title: "Solve a problem",
  hint: "Give a mate (#2), a helpmate (h#2 or h#2.5) or a selfmate (s#2), and a FEN or a list of the men. Every key is found.",
  defaults: {
    stipulation: "#2",
    fen: "white Kc8 Ra1 b6 black Ka8 Bb8 a7 b7",
    composer: "0",
    ...ruleDefaults,
  },
  shares: ["variants"],
  adopts: { board: "", pieces: "" },
  build: (view) => {
    const rules = ruleFields(view, {}, false);
    return [
      view.form("Solve", [
        view.field("stipulation", "Stipulation"),
        view.field("fen", "Position", { look: "wide long" }),
        ...rules.fields,
        view.checkbox("composer", "Composers' letters: S, N, G"),
      ]),
      rules.details,
      view.panel(["stipulation", "fen", "composer", ...ruleNames], async (values, drawing) => {
        const { stipulation, fen, composer } = values;
        const solved = await drawing.job("problem", {
          stipulation,
          fen,
          composer: composer === "1",
          ...rulesOf(values),
        });
        return [
          answer(solved.sentence),
          solved.warnings.map((warning) => html("p", { class: "error" }, warning)),
          box(
            "split table",
            figure(diagram(solved, { title: "The problem" }), "problem", solved.legend),
            solved.text !== "" &&
              box("card", html("pre", { class: "scroll" }, solved.text.replace(/^\n/, ""))),
          ),
        ];
      }),
    ];
  },
};
