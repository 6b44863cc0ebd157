import { answer, box, button, html, items, svg, table } from "../kit/dom.js";
import { chartWidth, figure, tickStep } from "../kit/figure.js";
import { legend, moveDiagram } from "../kit/move_diagram.js";
import { movingBoard } from "../kit/moving_board.js";
import { addressOf } from "../kit/state.js";
import { armyTab } from "./army.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {import("../kit/view.js").View} View */
/** @typedef {import("../kit/view.js").Tab} Tab */
/** @typedef {Result<"variants/check">["warnings"][number]} Problem */
/** @typedef {Result<"game">} Game */
/** @typedef {Result<"value">["pieces"][number] & Pick<Result<"value">, "games">} Estimate */

const newGame = { fen: "", moves: "" };

/** The built-in variants, and those pasted in with their problems. @param {View} view */
function variantChooser(view) {
  const list = html("select");
  const text = html("textarea", { rows: 7 });
  const problems = view.panel(["variants"], async ({ variants }, drawing) => {
    const builtIn = await drawing.call("variants/list", {});
    const own =
      variants.trim() === ""
        ? undefined
        : await drawing.call("variants/check", { variants }).catch(drawing.complain);
    const playable = (own?.variants ?? [])
      .filter((variant) => variant.supported)
      .map((variant) => variant.name);
    list.replaceChildren(
      ...[...new Set([...playable, ...builtIn.variants.map((variant) => variant.name)])].map((name) =>
        html("option", {}, name),
      ),
    );
    list.value = view.values.variant;
    if (!own) return null;
    details.open = true;
    const line = (/** @type {string} */ kind) => (/** @type {Problem} */ problem) => [
      `Line ${problem.line}`,
      kind,
      problem.message,
    ];
    const rows = [
      ...own.variants.flatMap((variant) => [
        ...variant.problems.map(line("error")),
        ...variant.warnings.map(line("warning")),
      ]),
      ...own.warnings.map(line("warning")),
    ];
    return [
      table([], rows),
      box(
        "row",
        playable.map((name) => button(`Use ${name}`, () => view.go({ variant: name, ...newGame }))),
      ),
    ];
  });
  const details = html(
    "details",
    {},
    html("summary", {}, "Paste a variant of your own"),
    box(
      "form",
      view.field("variants", "In the format of variants.ini", {
        look: "full",
        live: true,
        control: text,
        hint: "[mine:chess]\ncustomPiece1 = n:NN",
      }),
    ),
    problems,
  );
  return {
    field: view.field("variant", "Variant", { look: "wide", live: true, control: list, resets: newGame }),
    details,
  };
}

/** Pasted text that is still being mended must not stop a built-in game. @param {import("../kit/state.js").Values} values */
function rulesOf({ variant, variants }) {
  return { variant, variants: variants.includes("[") ? variants : "" };
}

/** @param {Game} game */
function standing({ fen, check, result, reason }) {
  if (result === "*")
    return `${fen.split(" ")[1] === "w" ? "White" : "Black"} to move${check ? ", in check" : ""}.`;
  return `${result === "1/2-1/2" ? "Drawn" : result === "1-0" ? "White wins" : "Black wins"}: ${reason}.`;
}

/** @param {View} view */
function gamePanel(view) {
  return view.panel(["variant", "variants", "fen", "moves", "engine", "seconds"], async (values, drawing) => {
    const { fen, moves, engine, seconds } = values;
    const position = { ...rulesOf(values), fen, moves };
    const game = await drawing.call("game", position);
    const played = items(moves);
    const isOver = game.result !== "*";
    const isEngines = !isOver && (engine === "both" || engine[0] === game.fen.split(" ")[1]);
    const make = (/** @type {string} */ uci) => view.go({ moves: [...played, uci].join(" ") }, isEngines);
    if (isEngines)
      drawing
        .call("engine", { ...position, seconds })
        .then(({ move }) => move !== null && drawing.after(0, () => make(move)), drawing.complain);
    const back = engine === "none" || isEngines ? 1 : 2;
    const record = game.record
      .map((san, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}.\u00A0${san}` : san))
      .join(" ");
    return box(
      "split",
      movingBoard(
        {
          ...game,
          moves: isOver || isEngines ? [] : game.moves,
          last: played.at(-1),
          flipped: engine === "white",
        },
        (move) => make(move.uci),
      ),
      box(
        "card",
        answer(standing(game)),
        html("p", { class: "list" }, record || "No move has been made."),
        box(
          "row",
          button("Take back", () => view.go({ moves: played.slice(0, -back).join(" ") }), {
            disabled: played.length === 0,
          }),
          button("New game", () => view.go({ moves: "" })),
        ),
        html("p", {}, html("code", {}, game.fen)),
      ),
    );
  });
}

/** @param {View} view */
function learnPanel(view) {
  return view.panel(["variant", "variants"], async (values, drawing) => {
    const { pieces, board: own } = await drawing.call("game", rulesOf(values));
    const { board, diagrams } = await drawing.call("diagrams", {
      each: pieces.map((piece) => piece.betza),
      board: "7x7",
    });
    const cards = pieces.map(({ letter, betza, name }, place) =>
      box(
        "card",
        moveDiagram({ board, name, letter, diagram: diagrams[place] }, { labelled: false }),
        html("b", {}, `${letter}: ${name ?? "a piece of its own"}`),
        html("code", {}, betza),
        !"KP".includes(letter) && [
          html(
            "a",
            { href: addressOf("endgames", { material: "KXvK", pieces: `X=${betza}`, board: own }) },
            "Play the ending",
          ),
          html(
            "a",
            { href: addressOf("play/value", { piece: letter, ...rulesOf(values) }) },
            "Measure its value",
          ),
        ],
      ),
    );
    return [
      box("gallery large", cards),
      html("p", { class: "faint" }, `${legend} A variant may also keep a piece to part of its board.`),
    ];
  });
}

/** @type {Tab} */
const gameTab = {
  name: "game",
  title: "Any variant",
  hint: "Tap a man, and then where he goes.",
  defaults: {
    variant: "capablanca",
    variants: "",
    ...newGame,
    engine: "black",
    seconds: "0.5",
    show: "game",
  },
  build: (view) => {
    const { field, details } = variantChooser(view);
    const panels = { game: gamePanel(view), learn: learnPanel(view) };
    view.watch(["show"], () => {
      panels.learn.hidden = view.values.show !== "learn";
      panels.game.hidden = !panels.learn.hidden;
    });
    return [
      box(
        "form",
        field,
        view.select("engine", "The engine plays", {
          black: "Black",
          white: "White",
          both: "both sides",
          none: "neither",
        }),
        view.select("seconds", "Its time a move", {
          0.05: "a blink",
          0.5: "half a second",
          2.5: "2.5 seconds",
        }),
      ),
      details,
      box("row", view.choice("show", { game: "Game", learn: "Learn the pieces" })),
      panels.game,
      panels.learn,
    ];
  },
};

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

/** @type {Tab} */
const valueTab = {
  name: "value",
  title: "Measure a piece",
  hint: "The engine plays games between unequal armies, and the results show what a piece is worth.",
  defaults: { piece: "BN", variant: "", variants: "", seconds: "20", run: "0" },
  build: (view) => [
    view.form(
      "Measure",
      [
        view.field("piece", "Betza or name", { look: "wide" }),
        view.field("variant", "Variant", { hint: "chess" }),
        view.field("seconds", "Seconds"),
      ],
      { run: "1" },
    ),
    view.panel(["piece", "variant", "variants", "seconds", "run"], async (values, drawing) => {
      const { piece, seconds, run } = values;
      drawing.show(null);
      if (run !== "1") return null;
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
      return withRound(
        await drawing.job("value", { piece, seconds, ...rulesOf(values) }, (partial) =>
          drawing.show(withRound(partial)),
        ),
      );
    }),
  ],
};

/** @type {import("../kit/view.js").Page} */
export const play = { title: "Play", tabs: [armyTab, gameTab, valueTab] };
