import { example } from "../kit/api.js";
import { answer, box, button, counted, html, items, svg, table, toggled } from "../kit/dom.js";
import { chartWidth, figure, tickStep } from "../kit/figure.js";
import { playableNames } from "../kit/variant_chooser.js";

/** @import { Fields, Result } from "../kit/api.js" */
/** @typedef {Result<"size">["plies"][number]} Ply */
/** @typedef {{ name: string } & Pick<Result<"size">, "atoms_log10" | "plies">} Curve */

const mostGames = 5;
/** @type {Map<string, Fields<"words/size">>} */
const wordGames = new Map([
  ["WordChess", {}],
  ["seven-tiles", { size: 15, rack: 7 }],
]);

/** @param {number | string} exponent */
const power = (exponent) => ["10", svg("tspan", { dy: -5, "font-size": 10 }, exponent)];

/** A log scale has no place for a ply at which no game was found, so the line breaks there. @param {Ply[]} plies */
function stretchesOf(plies) {
  /** @type {Ply[][]} */
  const stretches = [[{ ply: 0, log10: 0, log10_low: 0, log10_high: 0, branching: 1, shannon_log10: 0 }]];
  for (const ply of plies) {
    if (ply.log10 === null) stretches.push([]);
    else stretches[stretches.length - 1].push(ply);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

/** @param {Curve[]} curves */
function chart(curves) {
  const width = chartWidth(720);
  // The legend stands above the plot, where it can cover nothing.
  const across = Math.floor(width / 160);
  const legend = 8 + 20 * Math.ceil(curves.length / across);
  const [left, right, height] = [44, width - 12, legend + Math.max(0.55 * width, 300)];
  const { plies, atoms_log10: atoms } = curves[0];
  // Shannon's number is his figure for 80 plies.
  const shannon = 80 * plies[0].shannon_log10;
  const top =
    1.08 * Math.max(shannon, ...curves.flatMap((curve) => curve.plies.map((ply) => ply.log10_high ?? 0)));
  const x = (/** @type {number} */ ply) => left + ((right - left) * ply) / plies.length;
  const y = (/** @type {number | null} */ log10) =>
    legend + (height - legend - 40) * (1 - Math.max(log10 ?? 0, 0) / top);
  const ticks = (/** @type {number} */ end) =>
    Array.from({ length: Math.floor(end / tickStep(end, 8)) + 1 }, (_, tick) => tick * tickStep(end, 8));
  const level = (/** @type {number} */ log10, /** @type {string} */ look) =>
    svg("path", { class: look, d: `M${left} ${y(log10)}H${right}` });
  const points = (/** @type {Ply[]} */ list, /** @type {"log10" | "log10_low" | "log10_high"} */ key) =>
    list.map((ply) => `${x(ply.ply)},${y(ply[key])}`).join(" ");
  const stretchOf = (/** @type {Ply[]} */ stretch, /** @type {number} */ place) => [
    svg("polygon", {
      class: "band",
      points: `${points(stretch, "log10_high")} ${points([...stretch].reverse(), "log10_low")}`,
    }),
    svg("polyline", { class: `series s${place}`, points: points(stretch, "log10") }),
  ];
  const landmarks = Object.entries({ "Atoms in the universe": atoms, "Shannon's number": shannon });
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Games by ply, on a log scale" },
    ticks(top).map((log10) => [
      level(log10, "rule"),
      svg("text", { class: "quiet end", x: left - 6, y: y(log10) }, power(log10)),
    ]),
    ticks(plies.length).map((ply) => svg("text", { class: "quiet", x: x(ply), y: height - 28 }, ply)),
    svg("text", { class: "quiet", x: (left + right) / 2, y: height - 9 }, "Plies"),
    landmarks.map(([label, log10]) => [
      level(log10, "mark-line"),
      svg("text", { class: "quiet start", x: left + 4, y: y(log10) - 9 }, label),
    ]),
    curves.map(({ name, plies: own }, place) => [
      ...stretchesOf(own).flatMap((stretch) => stretchOf(stretch, place)),
      svg(
        "g",
        { transform: `translate(${10 + 160 * (place % across)} ${10 + 20 * Math.floor(place / across)})` },
        svg("path", { class: `series s${place}`, d: "M0 0h30" }),
        svg("text", { class: "start", x: 36 }, name),
      ),
    ]),
  );
}

/** @param {Curve[]} curves */
function results(curves) {
  const rows = curves.map(({ name, plies }) => {
    const { log10, log10_low: low, log10_high: high, exact } = plies[plies.length - 1];
    if (log10 === null) return exact ? [name, "none", "exact"] : [name, "none found", ""];
    return [
      name,
      html("span", {}, "10", html("sup", {}, log10.toFixed(2))),
      exact ? "exact" : `${low?.toFixed(2)} to ${high?.toFixed(2)}`,
    ];
  });
  return box(
    "split broad",
    figure(
      chart(curves),
      "game-size",
      "A band is a 95% interval; most are thinner than their line. A line stops where no game was found.",
    ),
    box(
      "card",
      answer(`Games after ${counted(curves[0].plies.length, "ply", "plies")}`),
      table(["Game", "Games", "95%, as powers"], rows),
    ),
  );
}

/** Those that can be played. Their own page says what is wrong with the rest. @param {string} variants @param {import("../kit/panel.js").Drawing} drawing */
async function pastedNames(variants, drawing) {
  const checked = variants.includes("[")
    ? await drawing.call("variants/check", { variants }).catch(() => undefined)
    : undefined;
  return playableNames(checked);
}

/** What the seconds leave out. @param {string[]} chosen */
function costNote(chosen) {
  const slow = chosen.some((name) => wordGames.has(name));
  return html(
    "p",
    { class: "faint" },
    "An interval needs eight runs, even if they take longer than the seconds given.",
    slow && " For each word game that is about half a minute of processor time at 40 plies.",
  );
}

/** @type {import("../kit/view.js").Page} */
export const size = {
  title: "Game size",
  tabs: [
    {
      name: "",
      title: "",
      hint: "How many different games there are after each ply. Add a game, or give more seconds to narrow the intervals.",
      defaults: {
        games: "chess,shogi,WordChess,seven-tiles",
        plies: "40",
        seconds: "2",
        run: "0",
        variants: "",
      },
      shares: ["variants"],
      build: (view) => [
        view.form("Measure", [view.field("plies", "Plies"), view.field("seconds", "Seconds each")], {
          run: "1",
        }),
        view.panel(["games", "variants"], async ({ games, variants: pasted }, drawing) => {
          const chosen = items(games, ",");
          const { variants } = await drawing.call("variants/list", {});
          const toggle = (/** @type {string} */ name) =>
            view.go({ games: toggled(items(view.values.games, ","), name).join(",") });
          const others = [
            ...(await pastedNames(pasted, drawing)),
            ...wordGames.keys(),
            ...variants.map((variant) => variant.name),
          ].filter((name) => !chosen.includes(name));
          /** @type {HTMLSelectElement} */
          const more = html(
            "select",
            {
              "aria-label": "Add a game",
              "data-key": "add",
              disabled: chosen.length >= mostGames,
              change: () => {
                const name = more.value;
                view.act(() => toggle(name));
              },
            },
            ["Add a game", ...others].map((name) => html("option", {}, name)),
          );
          const removers = chosen.map((name) =>
            button(`${name} ×`, () => toggle(name), { "aria-label": `Remove ${name}` }),
          );
          return [box("row", removers, more), costNote(chosen)];
        }),
        view.panel(
          ["games", "plies", "seconds", "run", "variants"],
          async ({ games, plies, seconds, run, variants }, drawing) => {
            const own = await pastedNames(variants, drawing);
            /** @type {Record<string, Result<"size">>} */
            const known = run === "0" && plies === "40" && seconds === "2" ? await example("size") : {};
            /** @type {Curve[]} */
            const curves = [];
            const names = items(games, ",").slice(0, mostGames);
            for (const [place, name] of names.entries()) {
              const title = `${name}, ${place + 1} of ${names.length}`;
              const rules = wordGames.get(name);
              const measure = () =>
                rules
                  ? drawing.job("words/size", { plies, seconds, ...rules }, { title })
                  : drawing.job(
                      "size",
                      { plies, seconds, variant: name, variants: own.includes(name) ? variants : "" },
                      { title },
                    );
              const tree = Object.hasOwn(known, name) ? known[name] : await measure();
              curves.push({ name, ...tree });
              drawing.show(results(curves));
            }
            const stored = names.filter((name) => Object.hasOwn(known, name));
            return (
              curves.length > 0 && [
                results(curves),
                stored.length > 0 &&
                  html(
                    "p",
                    { class: "faint" },
                    `Measured beforehand: ${stored.join(", ")}. Press Measure to repeat it here.`,
                  ),
              ]
            );
          },
        ),
      ],
    },
  ],
};
