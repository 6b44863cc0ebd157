// The board of Conway's Soldiers, and the controls that play a march back.
import { box, button, html, svg } from "../kit/dom.js";
import { grid, pitch } from "../kit/grid.js";

/** @import { Result } from "../kit/api.js" */
/** @typedef {number[]} Cell */
/** @typedef {Result<"soldiers/position">["moves"][number]} Jump */
/** @typedef {Result<"soldiers/cells">["rows"]} Rows */

/** Such as "0,-1_2,0". @param {Cell[]} cells */
export const cellsText = (cells) => cells.join("_");

/** @param {string} text @returns {Cell[]} */
export const cellsOf = (text) =>
  text === "" ? [] : text.split("_").map((cell) => cell.split(",").map(Number));

/** A list of cells, taken two at a time. @param {string} text @returns {Jump[]} */
export function jumpsOf(text) {
  const cells = cellsOf(text);
  return cells.flatMap((cell, place) => (place % 2 === 1 ? [[cells[place - 1], cell]] : []));
}

/** The cell that a jump takes its man from. @param {Jump} jump */
export function jumpedCell([from, to]) {
  return from.map((coordinate, axis) => (coordinate + to[axis]) / 2);
}

/**
 * @param {Rows} rows
 * @param {{ men: Cell[], isHexagonal?: boolean, held?: string, landings?: string[], last?: Cell[], tap?: (cell: Cell) => void }} position
 */
export function soldierBoard(rows, { men, isHexagonal = false, held, landings = [], last = [], tap }) {
  const taken = new Set(men.map(String));
  const onTap =
    tap && ((/** @type {number} */ column, /** @type {number} */ row) => tap(rows[row][column].cell));
  const picture = grid(
    { columns: rows[0].length, rows: rows.length, title: "The soldiers", margin: 28, tap: onTap },
    (column, row) => {
      const { cell, distance } = rows[row][column];
      const name = String(cell);
      const hasMan = taken.has(name);
      const weight =
        distance === 0
          ? "1"
          : distance !== null && ["φ", svg("tspan", { dy: -5, "font-size": 10 }, distance)];
      return {
        name,
        look: cell[cell.length - 1] > 0 ? "field-ahead" : "plain",
        says: [
          hasMan && "a man",
          distance === 0 && "the target",
          distance !== null && `weight φ to the ${distance}`,
        ]
          .filter(Boolean)
          .join(", "),
        ring: name === held ? "chosen" : last.map(String).includes(name) ? "last" : "",
        shift: isHexagonal ? (row % 2) / 2 : 0,
        content: [
          hasMan && svg("circle", { class: "soldier", r: 16 }),
          distance === 0 && svg("circle", { class: "capture", r: 18 }),
          landings.includes(name)
            ? svg("circle", { class: "move", r: 8 })
            : svg("text", hasMan ? { class: "on-man" } : { class: "on-board", opacity: 0.6 }, weight),
        ],
      };
    },
  );
  const line = pitch * rows.findIndex(([{ cell }]) => cell[cell.length - 1] === 0);
  const { x, width } = picture.viewBox.baseVal;
  picture.append(
    svg("path", { class: "front", d: `M0 ${line}H${x + width}` }),
    ...rows.map(([{ cell }], row) =>
      svg("text", { class: "edge-label small", x: -14, y: (row + 0.5) * pitch }, cell.at(-1)),
    ),
    // The rows of a hexagonal board are staggered, so its columns have no one x.
    ...(isHexagonal ? [] : rows[0]).map(({ cell }, column) =>
      svg("text", { class: "edge-label small", x: (column + 0.5) * pitch, y: -14 }, cell[0]),
    ),
  );
  return picture;
}

/**
 * Steps through a march by the values `at` and `playing`. Its controls stay outside the panel, where a redrawing cannot swallow a click.
 * @param {import("../kit/view.js").View} view
 */
export function playback(view) {
  const slider = html("input", { type: "range", min: 0, value: 0, disabled: true, "aria-label": "Jump" });
  /** @type {Jump[]} */
  let march = [];
  // In three dimensions the board shows the layer in which the last jump has landed.
  const after = (/** @type {number} */ jumps) => {
    const landing = march[jumps - 1]?.[1];
    return { at: String(jumps), ...(landing?.length === 3 && { layer: String(landing[1]) }) };
  };
  const goTo = (/** @type {number} */ jump) => view.go({ ...after(jump), playing: "0" }, true);
  const stepBy = (/** @type {number} */ jumps) => () => view.act(() => goTo(slider.valueAsNumber + jumps));
  slider.addEventListener("input", () => {
    const jump = slider.valueAsNumber;
    view.act(() => goTo(jump));
  });
  const isAtEnd = () => slider.value === slider.max;
  const isPlaying = () => view.values.playing === "1" && !isAtEnd();
  const toggle = () =>
    view.go(isPlaying() ? { playing: "0" } : { playing: "1", at: isAtEnd() ? "0" : slider.value }, true);
  const back = button("←", stepBy(-1), { "aria-label": "Previous jump" });
  const watch = button("Watch", () => view.act(toggle));
  const forward = button("→", stepBy(1), { "aria-label": "Next jump" });
  const count = html("span");
  const controls = html("div", { class: "narrow" }, box("row", back, watch, forward, slider, count));

  /** Gives the jumps made so far. @param {import("../kit/panel.js").Drawing} drawing @param {Jump[]} jumps */
  const follow = (drawing, jumps) => {
    const at = Math.min(Math.max(Math.floor(Number(view.values.at)) || 0, 0), jumps.length);
    march = jumps;
    watch.disabled = slider.disabled = jumps.length === 0;
    slider.max = String(jumps.length);
    slider.value = String(at);
    back.disabled = at === 0;
    forward.disabled = isAtEnd();
    watch.textContent = isPlaying() ? "Pause" : "Watch";
    count.textContent = `${at} of ${jumps.length}`;
    // Browsers allow only so many changes of address a second.
    if (isPlaying()) drawing.after(jumps.length > 60 ? 150 : 600, () => view.go(after(at + 1), true));
    return jumps.slice(0, at);
  };
  return { controls, follow };
}
