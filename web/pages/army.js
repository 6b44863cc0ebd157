// The game Maharajah: buy an army, place it, and take it to a game.
import { chessboard, describeMan, man, manIcon, menOf, nameOf, sizeOf } from "../kit/chessboard.js";
import { answer, box, button, html, items, table } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { addressOf, visit } from "../kit/state.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {import("../kit/view.js").View} View */
/** @typedef {Result<"army/prices">} Prices */

/** @param {View} view */
function shopPanel(view) {
  return view.panel(["army"], async (values, drawing) => {
    const shop = await drawing.call("army/shop", {});
    const { army, cost } = await drawing.call("army/check", { army: values.army });
    const change = (/** @type {string} */ men) => view.go({ army: men, swaps: "", held: "" });
    const rows = shop.pieces.map(({ letter, name, price }) => {
      const count = [...army].filter((each) => each === letter).length;
      const less = button("−", () => change(army.replace(letter, "")), {
        "aria-label": `Sell a ${name}`,
        "data-key": `sell ${letter}`,
        disabled: count === 0,
      });
      const more = button("+", () => change(army + letter), {
        "aria-label": `Buy a ${name}`,
        "data-key": `buy ${letter}`,
        disabled: cost + price > shop.budget,
      });
      return [manIcon(letter, name), name, price, box("stepper", less, html("b", {}, count), more)];
    });
    return box(
      "card",
      answer(`${cost} of ${shop.budget} points spent.`),
      table(["", "Piece", "Price", "Bought"], rows),
    );
  });
}

/** @param {View} view */
function placing(view) {
  return view.panel(
    ["army", "against", "swaps", "held"],
    async ({ army, against, swaps, held }, drawing) => {
      const { valid, fault } = await drawing.call("army/check", { army });
      if (!valid) return box("card", answer(`This army cannot take the field: it ${fault}.`));
      const { variant } = await drawing.call("army/shop", {});
      const { fen } = await drawing.call("army/setup", { army, against, swaps });
      const { board, pieces } = await drawing.call("game", { variant, fen });
      const men = menOf(fen, sizeOf(board));
      const tap = (/** @type {string} */ square) => {
        if (held === "" || held === square)
          return view.go({ held: held === "" && men.has(square) ? square : "" }, true);
        const more = [...items(swaps), `${held}-${square}`].join(" ");
        drawing.change(async () => {
          await drawing.call("army/setup", { army, against, swaps: more });
          return { swaps: more, held: "" };
        });
      };
      const picture = chessboard({ ...sizeOf(board), title: "The two armies", tap }, (square) => {
        const symbol = men.get(square);
        return {
          content: symbol && man(symbol, nameOf(symbol, pieces)),
          says: symbol && describeMan(symbol, pieces),
          ring: square === held ? "chosen" : "",
        };
      });
      const start = (/** @type {string} */ engine) => visit(addressOf("play/game", { variant, fen, engine }));
      return [
        figure(picture, "armies", "Tap one of your men, and then a square of your half."),
        box(
          "row",
          button("Play this army", () => start("black"), { class: "main" }),
          button("Watch a duel", () => start("both")),
        ),
      ];
    },
    { keepsHeight: "100vh" },
  );
}

/** @param {View} view */
function measuredPrices(view) {
  const show = (/** @type {Prices} */ { games, pieces }) =>
    box(
      "card narrow",
      table(
        ["Piece", "Price", "Measured", "95% interval"],
        pieces.map(({ name, price, pawns, low, high }) => [
          name,
          price,
          pawns.toFixed(2),
          `${low.toFixed(2)} to ${high.toFixed(2)}`,
        ]),
      ),
      html("p", { class: "faint" }, `In pawns, from ${games} games.`),
    );
  return view.panel(["measure"], async ({ measure }, drawing) => {
    if (measure === "")
      return box(
        "row",
        button("Measure their values", () => view.go({ measure: "30" })),
        html("span", { class: "faint" }, "It plays games for half a minute."),
      );
    return show(
      await drawing.job(
        "army/prices",
        { seconds: measure },
        { onPartial: (partial) => drawing.show(show(partial)) },
      ),
    );
  });
}

/** @type {import("../kit/view.js").Tab} */
export const armyTab = {
  name: "army",
  title: "Build an army",
  hint: "In the game Maharajah each side buys its men. The king is free. Sell the queen, see what else her price buys, and play.",
  defaults: { army: "MQRAPPPPPP", against: "classic", swaps: "", held: "", measure: "" },
  build: (view) => [
    box(
      "form",
      view.field("army", "Your army", { look: "wide", live: true, resets: { swaps: "", held: "" } }),
      view.field("against", "Against", { look: "wide", live: true }),
    ),
    // The shop is first, so that nothing that changes size can move its buttons.
    box("split", shopPanel(view), placing(view)),
    html("h2", {}, "Are the prices fair?"),
    measuredPrices(view),
  ],
};
