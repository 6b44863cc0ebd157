// What the Endgames page says of a position and its moves.
import { counted } from "../kit/dom.js";

/** @import { Result } from "../kit/api.js" */

/** @param {number | null} plies */
const moves = (plies) => Math.ceil(Math.abs(plies ?? 0) / 2);

/** @param {number | null} count */
const plies = (count) => counted(Math.abs(count ?? 0), "ply", "plies");

/** The page has a switch where the command line has a flag. @param {string} sentence */
export const withoutFlag = (sentence) => sentence.replace(/--move-rule \d+ says/, "the switch below says");

/** @param {Result<"probe">} position @param {string} side */
export function standing(
  { category, dtm, dtz, clock, ended_by, move_rule_may_draw, draw_caveat, win_caveat },
  side,
) {
  const verb = { win: "wins", draw: "draws", loss: "loses" }[category];
  if (ended_by === "move count") return "The move-count rule has drawn the game.";
  if (ended_by === "checkmate" && category === "loss") return `${side} is checkmated.`;
  if (ended_by) return `${side} is ${ended_by}d${category === "draw" ? "" : `, and ${verb}`}.`;
  if (category === "draw") return [`${side} to move draws.`, draw_caveat].join(" ").trim();
  if (verb === undefined)
    return `${side} to move has a ${category.replace("-", " ")}: the move-count rule draws it.`;
  if (dtz !== null)
    return `${side} to move ${verb}, with ${plies(dtz)} to a zeroing move or the end, and ${plies(clock)} on the clock.`;
  const caveat = move_rule_may_draw ? ", unless the move-count rule draws first" : "";
  return [`${side} to move ${verb} in ${moves(dtm)}${caveat}.`, win_caveat].join(" ").trim();
}

/** For the side that makes it. @param {Result<"probe">["moves"][number]} move */
export function worth({ category, dtm, dtz, clock, ended_by, move_rule_may_draw }) {
  const [mark, verb] = { loss: ["▲", "wins"], draw: ["=", "draws"], win: ["▼", "loses"] }[category] ?? [];
  if (ended_by === "checkmate" || ended_by === "stalemate") return `${mark} ${ended_by.replace("check", "")}`;
  if (ended_by) return `${mark} ${verb} at once`;
  if (category === "draw") return "= draws";
  if (verb === undefined) return category === "blessed-loss" ? "= cursed win" : "= blessed loss";
  if (dtz !== null)
    return `${mark} ${verb}, ${clock === 0 ? "zeroing" : `${plies(Math.abs(dtz) + 1)} to zeroing`}`;
  const outcome = `${mark} ${verb} in ${moves(Math.abs(dtm ?? 0) + 1)}`;
  return move_rule_may_draw ? `${outcome}, if the clock allows` : outcome;
}
