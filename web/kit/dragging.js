// Lets a man be dragged. A drag is a tap on his square and one on that where he is dropped, so it takes its turn as taps do.
import { svg } from "./dom.js";

const leastPixels = 6;

/** @param {Element | null | undefined} cell */
const tap = (cell) => cell?.dispatchEvent(new Event("click"));

/** @param {PointerEvent} press On a cell that has a man of class "movable", or on a man in hand. */
export function beginDrag(press) {
  const cell = press.target instanceof Element && press.target.closest(".cell, .in-hand");
  const man = cell && press.button === 0 && cell.querySelector(".movable, .man");
  if (!cell || !man) return;
  const side = cell.getBoundingClientRect().width;
  const ghost = svg(
    "svg",
    { class: "ghost", viewBox: "-20 -20 40 40", width: 1.2 * side },
    [...man.children].map((part) => part.cloneNode(true)),
  );
  const listening = new AbortController();
  const { signal } = listening;
  const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    if (!ghost.isConnected) {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < leastPixels) return;
      document.body.append(ghost);
      if (!cell.querySelector(".ring.chosen")) tap(cell);
    }
    ghost.style.translate = `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`;
  };
  const end = (/** @type {PointerEvent} */ { type, clientX, clientY }) => {
    listening.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    const target = document.elementFromPoint(clientX, clientY)?.closest(".cell");
    if (type === "pointerup" && target?.getAttribute("data-key") !== cell.getAttribute("data-key"))
      tap(target);
  };
  // Otherwise a finger would scroll the page. Its events stay with this element, even once the board is drawn anew.
  press.target?.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false, signal });
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
