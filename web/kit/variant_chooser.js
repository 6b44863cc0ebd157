// The choice of a variant, with a place to paste one's own.
import { box, button, html, table } from "./dom.js";

/** @import { Result } from "./api.js" */
/** @typedef {Result<"variants/check">["warnings"][number]} Problem */

/** @param {Result<"variants/check"> | void} checked */
export function playableNames(checked) {
  return (checked?.variants ?? []).filter(({ supported }) => supported).map(({ name }) => name);
}

/**
 * The built-in variants, and those pasted in with their problems. For endings a choice waits for its form, since the men must
 * suit it. With `needsTables` it lists only the built-in ones that have tables.
 * @param {import("./view.js").View} view
 * @param {{ resets: import("./state.js").Values, forEndings?: boolean, needsTables?: boolean }} options
 */
export function variantChooser(view, { resets, forEndings = false, needsTables = false }) {
  const list = html("select");
  // Until the list has come, a form that is sent must keep the variant of the address.
  view.watch(["variant"], () => {
    const { variant } = view.values;
    if (![...list.options].some((option) => option.value === variant))
      list.append(html("option", { value: variant }, variant));
  });
  const numbers = html("pre", { class: "line-numbers", "aria-hidden": "true" });
  /** @type {HTMLTextAreaElement} */
  const text = html("textarea", {
    rows: 7,
    wrap: "off",
    scroll: () => numbers.scrollTo({ top: text.scrollTop }),
  });
  view.watch(["variants"], () => {
    numbers.textContent = view.values.variants
      .split("\n")
      .map((_, line) => `${line + 1}\n`)
      .join("");
  });
  const problems = view.panel(["variants"], async ({ variants }, drawing) => {
    const builtIn = await drawing.call("variants/list", {});
    const own =
      variants.trim() === ""
        ? undefined
        : await drawing.call("variants/check", { variants }).catch(drawing.complain);
    const playable = playableNames(own);
    const offered = builtIn.variants
      .filter((variant) => variant.tables || !needsTables)
      .map((variant) => variant.name);
    const chosen = view.values.variant;
    list.replaceChildren(
      ...(forEndings ? [html("option", { value: "" }, "chess, with any pieces")] : []),
      ...[...new Set([...playable, ...offered, ...(forEndings && chosen !== "" ? [chosen] : [])])].map(
        (name) => html("option", {}, name),
      ),
    );
    list.value = chosen;
    if (!own) return null;
    // Once it is in use, the text makes way for the board.
    details.open ||= !playable.includes(chosen);
    const line = (/** @type {string} */ kind) => (/** @type {Problem} */ problem) => [
      html("span", { class: "unbroken" }, `Line ${problem.line}`),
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
        playable.map((name) =>
          button(
            `Use ${name}`,
            () => {
              details.open = false;
              view.go({ variant: name, ...resets });
            },
            { class: "main" },
          ),
        ),
      ),
    ];
  });
  const details = html(
    "details",
    {},
    html("summary", {}, "Paste a variant of your own"),
    box(
      "form",
      view.field("variants", "As in Fairy-Stockfish's variants.ini", {
        look: "full numbered",
        live: true,
        control: text,
        hint: "[mine:chess]\ncustomPiece1 = n:NN",
      }),
    ),
    problems,
  );
  text.before(numbers);
  return {
    field: view.field("variant", "Variant", {
      look: forEndings ? "variant" : "wide",
      live: !forEndings,
      control: list,
      resets,
    }),
    details,
  };
}
