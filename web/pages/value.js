// What a piece is worth, measured by self-play.
import { example } from "../kit/api.js";
import { answer, box, html, svg, table } from "../kit/dom.js";
import { chartWidth, figure, tickStep } from "../kit/figure.js";
import { variantOf } from "../kit/rules.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {Result<"value">["pieces"][number] & Pick<Result<"value">, "games">} Estimate */

/** One bar for each interval so far. @param {Estimate[]} rounds */
function intervals(rounds) {
  const width = chartWidth(640);
  const top = Math.ceil(1.5 * (rounds.at(-1)?.high ?? 1));
  const x = (/** @type {number} */ pawns) => 12 + ((width - 110) * Math.min(Math.max(pawns, 0), top)) / top;
  const height = 30 + 18 * rounds.length;
  const step = tickStep(top, 8);
  const ticks = Array.from({ length: Math.floor(top / step) + 1 }, (_, tick) => [
    svg("path", { class: "rule", d: `M${x(tick * step)} 20V${height}` }),
    svg("text", { class: "quiet", x: x(tick * step), y: 9 }, tick * step),
  ]);
  const bars = rounds.map(({ pawns, low, high, games }, place) =>
    svg(
      "g",
      { transform: `translate(0 ${32 + 18 * place})` },
      svg("path", { class: "series", d: `M${x(low)} 0H${x(high)}` }),
      svg("circle", { class: "bar", cx: x(pawns), r: 4 }),
      svg("text", { class: "quiet end", x: width }, `${games} games`),
    ),
  );
  return box(
    "natural",
    figure(
      svg(
        "svg",
        {
          viewBox: `0 0 ${width} ${height}`,
          width,
          role: "img",
          "aria-label": "The interval as games are played",
        },
        ticks,
        bars,
      ),
      "value",
      "The 95% interval in pawns, round by round.",
    ),
  );
}

/** @param {Result<"value">} values */
function allPieces({ pieces, games, variant, board }) {
  const rows = pieces.map(({ letter, name, betza, pawns, low, high }) => [
    `${letter}: ${name ?? betza}`,
    pawns.toFixed(2),
    `${low.toFixed(2)} to ${high.toFixed(2)}`,
  ]);
  return [
    answer(`The pieces of ${variant} on ${board}, from ${games} games.`),
    box("card narrow", table(["Piece", "Pawns", "95% interval"], rows)),
  ];
}

/** @type {import("../kit/view.js").Tab} */
export const valueTab = {
  name: "value",
  title: "Measure a piece",
  hint: "Name a piece, such as nightrider: the engine plays games between unequal armies, and the results show what it is worth.",
  defaults: { piece: "BN", variant: "", variants: "", board: "", seconds: "20", run: "0" },
  shares: ["variants"],
  adopts: { piece: "", board: "", run: "0" },
  build: (view) => [
    view.form(
      "Measure",
      [
        view.field("piece", "Betza or name", { look: "wide", hint: "every piece" }),
        view.field("variant", "Variant", { hint: "chess" }),
        view.field("board", "Board", { hint: "its own" }),
        view.field("seconds", "Seconds"),
      ],
      { run: "1" },
    ),
    view.panel(["piece", "variant", variantOf, "board", "seconds", "run"], async (values, drawing) => {
      const { piece, board, seconds, run } = values;
      drawing.show(null);
      if (run !== "1")
        return [
          html(
            "p",
            { class: "faint" },
            "This example was measured beforehand. Press Measure for your piece.",
          ),
          allPieces(await example("value")),
        ];
      /** @type {Estimate[]} */
      const rounds = [];
      const withRound = (/** @type {Result<"value">} */ { pieces: [asked], games }) => {
        const { betza, pawns, low, high } = asked;
        if (rounds.at(-1)?.games !== games) rounds.push({ ...asked, games });
        return [
          answer(
            `${betza} is worth about ${pawns.toFixed(2)} pawns, from ${low.toFixed(2)} to ${high.toFixed(2)}.`,
          ),
          intervals(rounds),
        ];
      };
      const present = piece === "" ? allPieces : withRound;
      const onPartial = (/** @type {Result<"value">} */ partial) => drawing.show(present(partial));
      return present(
        await drawing.job("value", { piece, board, seconds, ...variantOf(values) }, { onPartial }),
      );
    }),
  ],
};
