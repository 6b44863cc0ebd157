import { nounOf } from "../kit/chessboard.js";
import { box, html, items } from "../kit/dom.js";
import { gameTable, lineValues, plyIn, withMove } from "../kit/game_table.js";
import { legend, moveDiagram } from "../kit/move_diagram.js";

import { variantOf } from "../kit/rules.js";
import { addressOf } from "../kit/state.js";
import { variantChooser } from "../kit/variant_chooser.js";
import { armyTab } from "./army.js";
import { valueTab } from "./value.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {import("../kit/view.js").View} View */
/** @typedef {import("../kit/view.js").Tab} Tab */
/** @typedef {Result<"game">} Game */

const newGame = { fen: "", moves: "", ply: "" };

/** @param {Game} game */
function standing({ fen, check, result, reason }) {
  if (result === "*")
    return `${fen.split(" ")[1] === "w" ? "White" : "Black"} to move${check ? ", in check" : ""}.`;
  return `${result === "1/2-1/2" ? "Drawn" : result === "1-0" ? "White wins" : "Black wins"}: ${reason}.`;
}

/** @param {View} view */
function gamePanel(view) {
  const inputs = ["variant", "variants", "fen", "moves", "ply", "flip", "engine", "seconds"];
  return view.panel(inputs, async (values, drawing) => {
    const { engine, seconds } = values;
    const moves = items(values.moves);
    const ply = plyIn(values.ply, moves);
    const after = (/** @type {number} */ plies) => ({
      ...variantOf(values),
      fen: values.fen,
      moves: moves.slice(0, plies).join(" "),
    });
    const [start, game, whole] = await Promise.all(
      [0, ply, moves.length].map((plies) => drawing.call("game", after(plies))),
    );
    /** @type {import("../kit/game_table.js").Line} */
    const line = {
      start: start.fen,
      moves,
      record: whole.record,
      ply,
      isMachines: (side) => engine === "both" || engine[0] === side,
      show: (made, at) => view.go(lineValues(made, at)),
    };
    const isOver = game.result !== "*";
    // It waits while an earlier position is shown.
    const isEngines = !isOver && ply === moves.length && line.isMachines(game.fen.split(" ")[1]);
    const content = gameTable(view, { ...game, moves: isOver || isEngines ? [] : game.moves }, line, {
      standing: standing(game),
      play: (uci) => line.show(withMove(line, uci), ply + 1),
      more: html("p", {}, html("code", {}, game.fen)),
    });
    const reply = async () => {
      if (engine === "both") drawing.needsAsking();
      const { move } = await drawing.call("engine", { ...after(ply), seconds });
      if (move !== null) drawing.go(lineValues(withMove(line, move)), true);
    };
    // In a duel the user's turn never comes, so taps cannot wait for it.
    if (isEngines && engine === "both") drawing.after(0, reply);
    else if (isEngines) {
      drawing.preview(content);
      await reply();
    }
    return content;
  });
}

/**
 * The ending by the variant's own rules. Where no table can keep them, the link says that it uses those of chess.
 * @param {import("../kit/panel.js").Drawing} drawing @param {import("../kit/state.js").Values} rules
 * @param {Game["pieces"][number]} piece @param {string} board
 */
async function endingLink(drawing, rules, { letter, betza }, board) {
  const { unsolved } = await drawing.call("piece", { piece: letter, ...variantOf(rules) });
  const link = (/** @type {string} */ label, /** @type {import("../kit/state.js").Values} */ values) =>
    html("a", { href: addressOf("endgames", values), title: unsolved ?? undefined }, label);
  return unsolved === null
    ? link("Play the ending", { material: `K${letter}vK`, board: "", ...rules })
    : link("Its ending by the rules of chess", { material: "KXvK", pieces: `X=${betza}`, board });
}

/** @param {View} view */
function learnPanel(view) {
  return view.panel(["variant", "variants", "show"], async (values, drawing) => {
    if (values.show !== "learn") return null;
    const rules = { variant: values.variant, variants: values.variants };
    const { pieces, board: own } = await drawing.call("game", variantOf(rules));
    const { board, diagrams } = await drawing.call("diagrams", {
      each: pieces.map((piece) => piece.betza),
      board: "7x7",
    });
    const cards = [];
    for (const [place, piece] of pieces.entries()) {
      const { letter, betza, name } = piece;
      const measuring = { piece: letter, ...rules };
      const links = !"KP".includes(letter) && [
        await endingLink(drawing, rules, piece, own),
        html("a", { href: addressOf("play/value", measuring) }, "Measure its value"),
      ];
      cards.push(
        box(
          "card",
          moveDiagram({ board, name, letter, diagram: diagrams[place] }, { labelled: false }),
          html("b", {}, `${letter}: ${nounOf(piece) === letter ? "a piece of its own" : nounOf(piece)}`),
          html("code", {}, betza),
          links,
        ),
      );
    }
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
  hint: "Drag a man, or tap him and then where he goes. Try xiangqi, or a game of your own.",
  defaults: {
    variant: "capablanca",
    variants: "",
    ...newGame,
    flip: "0",
    engine: "black",
    seconds: "0.5",
    show: "game",
  },
  shares: ["variants"],
  adopts: newGame,
  build: (view) => {
    const { field, details } = variantChooser(view, { resets: newGame });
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
        view.button("New game", { moves: "", ply: "", show: "game" }),
        view.choice("show", { game: "Game", learn: "Learn the pieces" }),
      ),
      details,
      panels.game,
      panels.learn,
    ];
  },
};

/** @type {import("../kit/view.js").Page} */
export const play = { title: "Play", tabs: [armyTab, gameTab, valueTab] };
