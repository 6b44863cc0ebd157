// A report on a game, as the library words it. It fills in while the job runs.
import { example } from "../kit/api.js";
import { box, button, html, table } from "../kit/dom.js";
import { saveFile } from "../kit/figure.js";
import { variantOf } from "../kit/rules.js";
import { addressOf } from "../kit/state.js";
import { variantChooser } from "../kit/variant_chooser.js";

/** @import { Result } from "../kit/api.js" */
/** @import { Values } from "../kit/state.js" */
/** @typedef {NonNullable<Result<"report">["document"]>["chapters"][number]} Chapter */
/** @typedef {Chapter["blocks"][number]} Block */

/** @param {Block["rows"][number][number]} entry @param {Values} values */
function cell({ text, ending, is_win }, values) {
  if (!ending) return text;
  const { variant, variants } = variantOf(values);
  const href = addressOf("endgames", { material: ending, variant, ...(variants !== "" && { variants }) });
  return html("a", { href, title: ending, class: is_win && "win", "data-key": ending }, text);
}

/** As an image, nothing in it can run. @param {Block["pictures"][number]} picture */
function picture({ svg, kind, title, caption }) {
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: title });
  return html(
    "figure",
    { class: kind },
    image,
    html("figcaption", {}, title && html("b", {}, title), caption),
  );
}

/** @param {Block} block @param {Values} values */
function block({ text, command, items, rows, pictures, note }, values) {
  const [headings, ...body] = rows.map((row) => row.map((entry) => cell(entry, values)));
  return box(
    "",
    text && html("p", {}, text),
    command && html("p", {}, html("code", {}, command)),
    items.length > 0 &&
      html(
        "ul",
        {},
        items.map((item) => html("li", {}, item)),
      ),
    headings && table(headings, body),
    pictures.length > 0 && box("pictures", pictures.map(picture)),
    note && html("p", { class: "faint" }, note),
  );
}

/** A chapter that has not changed keeps its elements, so that its pictures do not flicker. @param {Values} values */
function presenter(values) {
  /** @type {Map<string, { source: string, element: HTMLElement }>} */
  const drawn = new Map();
  const chapter = (/** @type {Chapter} */ { title, certainty, blocks }) => {
    const source = JSON.stringify(blocks);
    if (drawn.get(title)?.source !== source) {
      const heading = html("h3", {}, title, " ", html("small", { class: "faint" }, certainty));
      drawn.set(title, {
        source,
        element: html(
          "section",
          {},
          heading,
          blocks.map((each) => block(each, values)),
        ),
      });
    }
    return drawn.get(title)?.element;
  };
  return (/** @type {Result<"report">} */ { document, html: file }) =>
    document &&
    box(
      "report",
      html("h2", {}, document.title),
      file &&
        button("Download as one HTML file", () => saveFile(`${document.title}.html`, file, "text/html"), {
          class: "main",
        }),
      document.chapters.map(chapter),
    );
}

/** @type {import("../kit/view.js").Page} */
export const report = {
  title: "Report",
  tabs: [
    {
      name: "",
      title: "",
      hint: "What a game is like: its rules, values, mating power, balance and size. Choose a variant, or paste your own.",
      defaults: { variant: "capablanca", variants: "", seconds: "60", run: "0" },
      shares: ["variants"],
      adopts: { run: "0" },
      build: (view) => {
        const chooser = variantChooser(view, { resets: { run: "0" } });
        return [
          view.form("Make the report", [chooser.field, view.field("seconds", "Seconds")], { run: "1" }),
          chooser.details,
          view.panel([variantOf, "seconds", "run"], async (values, drawing) => {
            drawing.show(null);
            if (values.run !== "1")
              return [
                html(
                  "p",
                  {},
                  values.variant === "capablanca"
                    ? "This example was made beforehand."
                    : `No report on ${values.variant} is made yet. Here is an example of another game's.`,
                ),
                presenter({ variant: "capablanca", variants: "" })(await example("report")),
              ];
            const present = presenter(values);
            const onPartial = (/** @type {Result<"report">} */ partial) => drawing.show(present(partial));
            return present(
              await drawing.job("report", { seconds: values.seconds, ...variantOf(values) }, { onPartial }),
            );
          }),
        ];
      },
    },
  ],
};
