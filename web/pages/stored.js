// The tables that have been solved and kept, and the room that they take.
import { isSite, removeTable } from "../kit/backend.js";
import { answer, box, button, counted, html, table } from "../kit/dom.js";

/** @param {number} bytes */
const sizeText = (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/** @type {import("../kit/view.js").Tab} */
export const storedTab = {
  name: "stored",
  title: "Stored tables",
  hint: isSite
    ? "Solved endings are kept in this browser, so that they open at once. One that is removed is solved again when it is wanted."
    : "Solved endings are kept in the server's folder. A cancelled job leaves its work there to go on from, unless you remove it.",
  defaults: {},
  build: (view) => {
    let changes = 0;
    // The list is read again at each visit.
    return view.panel([() => changes + view.visits], async (_, drawing) => {
      const { tables } = await drawing.call("tables/stored", {});
      const removable = tables.filter(({ unfinished }) => isSite || unfinished).map(({ name }) => name);
      const remove = (/** @type {string[]} */ names) =>
        drawing.change(async () => {
          for (const name of names) await removeTable(name);
          changes += 1;
          return {};
        });
      const rows = tables.map(({ name, contents, board, bytes }) => [
        html(
          "span",
          { title: name },
          board === "" ? `${name.split("-")[0]}, ${contents}` : `${contents} on ${board}`,
        ),
        sizeText(bytes),
        removable.includes(name) &&
          button("Remove", () => remove([name]), { class: "link", "data-key": name }),
      ]);
      const total = tables.reduce((sum, { bytes }) => sum + bytes, 0);
      return [
        answer(
          tables.length === 0
            ? "No table is stored."
            : `${counted(tables.length, "table")}, in ${sizeText(total)}.`,
        ),
        removable.length > 0 &&
          box(
            "row",
            button(isSite ? "Remove all" : "Remove all unfinished", () => remove(removable)),
          ),
        rows.length > 0 && box("card narrow", table([], rows)),
        !isSite &&
          html(
            "p",
            { class: "faint" },
            "The command ",
            html("code", {}, "ashta tables remove"),
            " removes finished ones.",
          ),
      ];
    });
  },
};
