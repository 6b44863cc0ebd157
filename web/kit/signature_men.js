// Our drawings of the three pieces that add the knight's leap to the bishop, the rook and the queen.
//
// Each has an outline unlike that of any man of chess: a mitre and a crook, a horse on a tower, and a turban with a plume.
import { svg } from "./dom.js";

/** In a square of 100 around (0, 0). The `shapes` are drawn in order, and the `marks` on top of them. */
const drawings = new Map(
  Object.entries({
    archbishop: {
      shapes: [
        "M27 30V-12C27-17 36-20 36-28 36-35 26-35 26-29 26-27 28-26 30-27L31-21C24-19 20-24 20-29 20-43 42-43 42-28 42-17 33-15 33-10V30Z",
        "M-22 2C-34-14-26-30-7-43 12-30 20-14 8 2Z",
        "M-19 9C-20 18-24 26-28 30H14C10 26 6 18 5 9Z",
        "M-24 2H10V9H-24Z",
        "M-33 30H35V39H-33Z",
      ],
      marks: "M-7-30V-6M-16-20H2",
    },
    chancellor: {
      shapes: [
        "M-12 0C-10-6-3-10-2-18L-12-14-18-10-26-17-10-35-9-44-2-38C14-38 22-22 20 0Z",
        "M-33-4H-20V3H-7V-4H7V3H20V-4H33V12L26 17V30H-26V17L-33 12Z",
        "M-34 30H34V39H-34Z",
      ],
      marks: "M-7-28H-6M-24 17H24",
    },
    maharajah: {
      shapes: [
        "M0-20C-10-30-8-42 0-47 8-42 10-30 0-20Z",
        "M-19 0C-21 16-14 26-8 30H8C14 26 21 16 19 0Z",
        "M0-3C-10 3-20 8-27 7-42-4-36-24-14-26-6-26-2-24 0-22 2-24 6-26 14-26 36-24 42-4 27 7 20 8 10 3 0-3Z",
        "M-30 30H30V39H-30Z",
      ],
      marks:
        "M0-4C-6-13-16-18-29-15M0-4C6-13 16-18 29-15M0-19V-13M0 16C-4 21-9 21-12 16M0 16C4 21 9 21 12 16M-8 9H-7M7 9H8",
    },
  }),
);

/** Nothing for any other piece. @param {string | null | undefined} name @param {boolean} isBlack */
export function signatureMan(name, isBlack) {
  const drawing = drawings.get(name ?? "");
  return (
    drawing &&
    svg(
      "g",
      { class: `drawn ${isBlack ? "black" : ""}`, transform: "scale(0.39)" },
      drawing.shapes.map((d) => svg("path", { d })),
      svg("path", { class: "marks", d: drawing.marks }),
    )
  );
}
