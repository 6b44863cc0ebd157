import { call } from "../kit/api.js";
import { answer, box, button, counted, html, items, svg, table, withKey } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { grid, heat, pitch } from "../kit/grid.js";
import { Refusal } from "../kit/refusal.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {import("../kit/view.js").View} View */
/** @typedef {Result<"words/play">} Game */
/** @typedef {Result<"words/count">} Count */

/** @param {number} column */
const columnName = (column) => String.fromCharCode(65 + column);

/** The squares of the word that a play has made, named as in "K13". @param {string} play @param {string[][]} squares */
function squaresOf(play, squares) {
  const start = play.match(/^(\d+[A-Z]|[A-Z]\d+) /)?.[1];
  if (start === undefined) return [];
  const isAcross = /^\d/.test(start);
  let [column, row] = [start.replace(/\d+/, "").charCodeAt(0) - 65, Number(start.replace(/\D/, "")) - 1];
  const names = [];
  for (; squares[row]?.[column]; isAcross ? column++ : row++) names.push(`${columnName(column)}${row + 1}`);
  return names;
}

/** @param {View} view @param {Game} game @param {Count} count */
function wordBoard(view, { squares, plays: made }, { by_square: counts }) {
  const last = squaresOf(made.at(-1)?.play ?? "", squares);
  const { start } = view.values;
  const most = Math.log(Math.max(2, ...counts.flat()));
  /** @param {number} column @param {number} row */
  const startsAt = (column, row) => ({
    across: `${row + 1}${columnName(column)}`,
    down: `${columnName(column)}${row + 1}`,
  });
  /** @param {number} column @param {number} row */
  const tap = (column, row) => {
    const { across, down } = startsAt(column, row);
    view.go({ start: start === across ? down : across }, true);
    document.getElementById("word")?.focus({ preventScroll: true });
  };
  const picture = grid(
    { columns: squares.length, rows: squares.length, title: "The board", margin: 34, tap },
    (column, row) => {
      const { across, down: name } = startsAt(column, row);
      const [tile, plays] = [squares[row][column], counts[row][column]];
      const ring = start === across || start === name ? "chosen" : "";
      if (tile !== "") {
        const letter = svg("text", { class: `letter ${tile === tile.toUpperCase() ? "" : "blank"}` }, tile);
        return {
          name,
          look: "plain",
          ring,
          says: last.includes(name) ? `${tile}, of the last word` : tile,
          content: [
            svg("rect", {
              class: last.includes(name) ? "tile fresh" : "tile",
              x: -18,
              y: -18,
              width: 36,
              height: 36,
              rx: 4,
            }),
            letter,
          ],
        };
      }
      const isWarm = view.values.heat === "1" && plays > 0;
      const label =
        ring === ""
          ? isWarm && svg("text", { class: "on-board", opacity: 0.7 }, String(plays).length)
          : svg("text", { class: "letter" }, start === across ? "→" : "↓");
      return {
        name,
        look: "plain",
        ring,
        says: counted(plays, "play"),
        content: [isWarm && heat((Math.log(plays) / most) ** 3), label],
      };
    },
  );
  squares.forEach((_, line) => {
    const middle = (line + 0.5) * pitch;
    picture.append(
      svg("text", { class: "edge-label", x: middle, y: -16 }, columnName(line)),
      svg("text", { class: "edge-label", x: -18, y: middle }, line + 1),
    );
  });
  // On a phone the board is wider than the screen. After each play it opens on the middle of that word.
  withKey(picture, last[Math.floor(last.length / 2)] ?? "M13")?.classList.add("in-view");
  const caption = "A number is the digits in the count of plays on its square: 3 is from 100 to 999.";
  return html(
    "div",
    { class: "scroll word-board", "data-scroll": `after ${made.length}` },
    figure(picture, "wordchess", view.values.heat === "1" ? caption : ""),
  );
}

/** @param {string} hand */
function tilesInHand(hand) {
  const tiles = hand.match(/\[.*?\]|./gu) ?? [];
  return box(
    "tiles",
    [...new Set(tiles)].map((tile) =>
      html("span", {}, tile, html("small", {}, `×${tiles.filter((each) => each === tile).length}`)),
    ),
  );
}

/** @param {string[]} made The plays so far. @param {string} rival */
function isComputersTurn(made, rival) {
  return made.length % 2 === 1 && rival !== "friend";
}

/** @param {View} view */
function playForm(view) {
  const word = html("input");
  /** @param {string} typed @param {AbortSignal} signal */
  const play = async (typed, signal) => {
    const { plays, start, rival } = view.values;
    try {
      const made = (
        await legalPart(plays, { call: (route, fields) => call(route, fields, signal), complain: () => {} })
      ).plays.map((each) => each.play);
      // In lower case, the server spends a blank only where it must.
      const game = await call("words/play", { plays: [...made, `${start} ${typed}`.toLowerCase()] }, signal);
      // Its reply has failed, or this would have waited for it.
      if (isComputersTurn(made, rival)) throw new Refusal({ error: "the computer has yet to play" });
      view.go({ plays: game.plays.map((each) => each.play).join(",") });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      word.value ||= typed;
      view.mark("word", view.worded(error));
    }
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = word.value.trim();
    if (typed === "") return word.focus();
    word.value = "";
    view.actWhenDrawn((signal) => {
      view.mark("word", "");
      return play(typed, signal);
    });
  };
  view.watch(["plays"], () => view.mark("word", ""));
  return html(
    "form",
    { class: "form pinned", submit },
    view.field("start", "From", { live: true }),
    view.field("word", "Word", { look: "wide", control: word }),
    html("button", { class: "main" }, "Play"),
  );
}

/** The game as far as its plays are legal. @param {string} plays @param {Pick<import("../kit/panel.js").Drawing, "call" | "complain">} drawing */
async function legalPart(plays, drawing) {
  const all = items(plays, ",");
  for (let kept = all.length; ; kept -= 1) {
    try {
      return await drawing.call("words/play", { plays: all.slice(0, kept).join(",") });
    } catch (error) {
      if (kept === 0 || !(error instanceof Refusal) || error.field !== "plays") throw error;
      if (kept === all.length) drawing.complain(error);
    }
  }
}

/** @param {number[]} scores */
function ending([first, second]) {
  return `The game is over: ${first === second ? "it is a tie" : `player ${first > second ? 1 : 2} wins`}.`;
}

/** The best place for each of the five best words. @param {Result<"words/moves">["plays"]} plays Best first. */
function bestWords(plays) {
  const wordOf = (/** @type {{ word: string | null }} */ { word }) => word?.toUpperCase();
  return plays
    .filter((play, place) => plays.findIndex((other) => wordOf(other) === wordOf(play)) === place)
    .slice(0, 5);
}

/** @param {View} view */
function gamePanel(view) {
  return view.panel(["plays", "start", "heat", "rival"], async (values, drawing) => {
    const { rival } = values;
    const game = await legalPart(values.plays, drawing);
    const made = game.plays.map((each) => each.play);
    const plays = made.join(",");
    const [count, best] = await Promise.all([
      drawing.call("words/count", { plays }),
      drawing.call("words/moves", { plays, best: 250 }),
    ]);
    const player = (made.length % 2) + 1;
    // The computer waits, or it would write over the address before its fault could be read.
    const isCut = made.length < items(values.plays, ",").length;
    const isMachines = isComputersTurn(made, rival) && !game.over && !isCut;
    const after = (/** @type {string} */ play) => ({ plays: [...made, play].join(",") });
    const make = (/** @type {string} */ play) => view.go(after(play));
    const hints = bestWords(best.plays).map(({ play, score }) => [
      button(play, () => make(play), { class: "link" }),
      score,
    ]);
    const content = box(
      "split broad",
      wordBoard(view, game, count),
      box(
        "card",
        answer(
          game.over
            ? ending(game.scores)
            : `Player ${player} has ${counted(count.placements, "legal play")}.`,
        ),
        html("p", {}, `The score is ${game.scores.join(" to ")}.`),
        tilesInHand(game.hand),
        box(
          "row",
          isCut && button("Go on from here", () => view.go({ plays }), { class: "main" }),
          !game.over && count.placements === 0 && button("Pass", () => make("pass"), { class: "main" }),
          button(
            "Take back",
            () => view.go({ plays: made.slice(0, rival === "friend" || isMachines ? -1 : -2).join(",") }),
            { disabled: made.length === 0 },
          ),
        ),
        !isMachines &&
          hints.length > 0 &&
          html("details", {}, html("summary", {}, "The best plays"), table([], hints)),
        box("list", table([], game.plays.map(({ play, score }, ply) => [ply + 1, play, score]).reverse())),
      ),
    );
    if (!isMachines) return content;
    drawing.preview(content);
    const seed = Math.floor(Math.random() * 1e9);
    const reply =
      rival === "best"
        ? best.plays[0]
        : (await drawing.call("words/play", { plays, random_plies: 1, seed })).plays.at(made.length);
    await drawing.pause(300);
    drawing.go(after(reply?.play ?? "pass"), true);
    return content;
  });
}

/** @type {import("../kit/view.js").Page} */
export const words = {
  title: "WordChess",
  tabs: [
    {
      name: "",
      title: "",
      hint: "A crossword game in which each player holds all 100 tiles. Tap where your word starts, again to go down, and type it.",
      defaults: { plays: "", start: "13K", heat: "1", rival: "best" },
      build: (view) => [
        playForm(view),
        gamePanel(view),
        box(
          "form",
          view.select("rival", "Player 2", {
            best: "computer, strong",
            random: "computer, at random",
            friend: "a friend",
          }),
          view.checkbox("heat", "Heat map"),
          button("New game", () =>
            view.act(() => {
              view.mark("word", "");
              view.go({ plays: "" });
            }),
          ),
        ),
      ],
    },
  ],
};
