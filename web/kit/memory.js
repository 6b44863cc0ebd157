// How each tab was left, so that neither another tab nor a reload there loses a game.
import { keep, kept } from "./storage.js";

/** @import { Values } from "./state.js" */
/** @import { Tab } from "./view.js" */

/** @param {string | undefined} text In the format of variants.ini. @param {string | undefined} name */
function defines(text, name) {
  return [...(text ?? "").matchAll(/^\s*\[([^:\]]+)/gm)].some(([, section]) => section.trim() === name);
}

export class Memory {
  /**
   * Values by path, tabs by page, and the values that tabs share. `own` is the pasted variant that was chosen last, and `adopted` the one that each path has taken up.
   * @type {{ values: Record<string, Values>, tabs: Values, shared: Values, own: string, adopted: Values }}
   */
  #all = { values: {}, tabs: {}, shared: {}, own: "", adopted: {}, ...kept("tabs") };

  /** @param {string} path @param {Tab} tab @returns {Values} */
  valuesOf(path, tab) {
    const { values, shared, own, adopted } = this.#all;
    // A game that is under way stays.
    const adopts =
      tab.adopts && !values[path]?.moves && adopted[path] !== own && defines(shared.variants, own);
    return { ...values[path], ...this.sharedWith(tab), ...(adopts && { variant: own, ...tab.adopts }) };
  }

  /** @param {string} path */
  knows(path) {
    return path in this.#all.values;
  }

  /** @param {Tab} tab @returns {Values} */
  sharedWith(tab) {
    return Object.fromEntries(
      Object.entries(this.#all.shared).filter(([name]) => tab.shares?.includes(name)),
    );
  }

  /** @param {string} page */
  lastTabOf(page) {
    return this.#all.tabs[page] ?? "";
  }

  /** @param {string} path @param {Tab} tab @param {Values} values Those that differ from their defaults. */
  keepValues(path, tab, values) {
    if (defines(values.variants, values.variant) && values.variant !== this.#all.values[path]?.variant)
      this.#all.own = values.variant;
    this.#all.adopted[path] = this.#all.own;
    const own = { ...values };
    for (const name of tab.shares ?? []) {
      if (name in values) this.#all.shared[name] = values[name];
      else delete this.#all.shared[name];
      delete own[name];
    }
    this.#all.values[path] = own;
    keep("tabs", this.#all);
  }

  /** @param {string} page @param {Tab} tab */
  keepLastTab(page, tab) {
    this.#all.tabs[page] = tab.name;
    keep("tabs", this.#all);
  }
}
