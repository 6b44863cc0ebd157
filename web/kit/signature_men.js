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
        "M-3-18C-8-34 2-46 22-44 14-40 15-34 9-31 8-26 6-22 3-18Z",
        "M-17 12C-18 20-22 27-26 30H26C22 27 18 20 17 12Z",
        "M-22 16C-42 8-42-16-18-22-8-25 8-25 18-22 42-16 42 8 22 16 10 12-10 12-22 16Z",
        "M0-17 8-7 0 4-8-7Z",
        "M-32 30H32V39H-32Z",
      ],
      marks: "M-30-5C-22-8-18-9-13-9M30-5C22-8 18-9 13-9M-24 7C-18 3-14 2-9 1M24 7C18 3 14 2 9 1M0-10V-4",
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
