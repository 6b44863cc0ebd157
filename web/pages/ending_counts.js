// The counts of an ending's positions, as tables and a chart.
import { box, button, commas, counted, html, percent, svg, table } from "../kit/dom.js";
import { chartWidth, figure, tickStep } from "../kit/figure.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {Result<"solve">} Ending */
/** @typedef {(fen: string) => void} Show */

/** @param {number[]} wins By the moves that they take. @param {string} side */
function histogram(wins, side) {
  const [width, height, left] = [chartWidth(560), 150, 10];
  const step = (width - 2 * left) / (wins.length - 1);
  const most = Math.max(...wins.slice(1));
  const bars = wins.slice(1).map((count, place) => {
    const tall = count === 0 ? 0 : Math.max((height - 44) * (count / most), 1);
    const bar = svg(
      "rect",
      {
        class: "bar",
        x: left + step * (place + 0.1),
        y: height - 22 - tall,
        width: step * 0.8,
        height: tall,
      },
      svg("title", {}, `Won in ${place + 1}: ${commas(count)}`),
    );
    return [
      bar,
      (place + 1) % tickStep(wins.length, 10) === 0 &&
        svg("text", { class: "quiet", x: left + step * (place + 0.5), y: height - 10 }, place + 1),
    ];
  });
  const peak = svg(
    "text",
    { class: "quiet start", x: left, y: 9 },
    `Most often won in ${wins.indexOf(most, 1)}: ${counted(most, "position")}`,
  );
  const title = `${side}'s wins, by the moves that they take.`;
  return figure(
    svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title }, bars, peak),
    `${side.toLowerCase()}-wins`,
    title,
  );
}

/** @param {Ending["white"]} side */
const strength = (side) => side.longest_win ?? side.won;

/** @param {Ending} ending */
export const strongerSide = ({ white, black }) => (strength(white) >= strength(black) ? white : black);

/** @param {Ending} ending */
const sidesOf = ({ white, black }) => Object.entries({ White: white, Black: black });

/** @param {string} label @param {string | null} fen @param {Show} show */
const link = (label, fen, show) => fen !== null && button(label, () => show(fen), { class: "link" });

/** @param {Ending} ending @param {Show} show */
function underRule(ending, show) {
  const rows = sidesOf(ending).flatMap(([name, { legal, move_rule: counts }]) => {
    if (counts === null) return [];
    const { won, cursed, drawn, blessed, lost, hardest_fen } = counts;
    const shares = [won, cursed, drawn, blessed, lost].map((count) => percent(count, legal));
    return [[name, ...shares, link(cursed > 0 ? "cursed" : "slowest", hardest_fen, show)]];
  });
  return [
    html("h2", {}, `Under the ${ending.rule_moves}-move rule`),
    box(
      "card",
      table(["To move", "Won", "Cursed", "Drawn", "Blessed", "Lost", "Example"], rows),
      html("p", { class: "faint" }, "A cursed win and a blessed loss are drawn by that rule alone."),
    ),
  ];
}

/** @param {Ending} ending @param {Show} show Opens a position. */
export function endingCounts(ending, show) {
  if (ending.white.already_over && ending.black.already_over) return null;
  const rows = sidesOf(ending).map(([name, { legal, won, drawn, lost, longest_win, longest_win_fen }]) => [
    name,
    commas(legal),
    ...[won, drawn, lost].map((count) => percent(count, legal)),
    link(counted(longest_win ?? 0, "move"), longest_win_fen, show),
  ]);
  const stronger = strongerSide(ending);
  const chart =
    (stronger.longest_win ?? 0) > 0 &&
    histogram(stronger.wins_by_moves, stronger === ending.white ? "White" : "Black");
  return [
    ending.rule_moves !== null && underRule(ending, show),
    html(
      "h2",
      {},
      `All positions of ${ending.material}${ending.rule_moves === null ? "" : ", without that rule"}`,
    ),
    box(
      "split",
      box("card", table(["To move", "Positions", "Won", "Drawn", "Lost", "Longest"], rows)),
      chart,
    ),
  ];
}
