// The rules that the tabs of Endgames share, and the links between those tabs.
import { html } from "../kit/dom.js";
import { definitionsIn, variantOf } from "../kit/rules.js";
import { addressOf } from "../kit/state.js";
import { variantChooser } from "../kit/variant_chooser.js";

/** @import { Values } from "../kit/state.js" */
/** @import { View } from "../kit/view.js" */

export const ruleDefaults = { board: "", pieces: "", variant: "", variants: "" };
export const ruleNames = Object.keys(ruleDefaults);

/** @param {Values} values */
export function rulesOf(values) {
  return { board: values.board, pieces: definitionsIn(values.pieces), ...variantOf(values) };
}

/** The fields of a form, and what goes under it. @param {View} view @param {Values} resets @param {boolean} needsTables */
export function ruleFields(view, resets, needsTables = true) {
  const variant = variantChooser(view, { resets, forEndings: true, needsTables });
  const fields = [
    variant.field,
    view.field("board", "Board", { hint: "its own" }),
    view.field("pieces", "Your pieces", { look: "wide yielding", hint: "X=BN Y=nightrider" }),
  ];
  return { fields, details: variant.details };
}

/**
 * To a tab, under the same rules.
 * @param {string} path @param {Values} values @param {Values} own @param {import("../kit/dom.js").Content} content
 */
export function linkTo(path, values, own, content) {
  const rules = ruleNames.map((name) => [name, values[name]]).filter(([, value]) => value !== "");
  return html("a", { href: addressOf(path, { ...own, ...Object.fromEntries(rules) }) }, content);
}
