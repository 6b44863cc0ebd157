// The archbishop, the chancellor and the maharajah.
import { svg } from "./dom.js";
import { signaturePaths } from "./signature_paths.js";

const rows = signaturePaths.split("\n").map((row) => row.split("|"));

/** Nothing for any other piece. @param {string | null | undefined} name @param {boolean} isBlack */
export function signatureMan(name, isBlack) {
  const paths = rows
    .filter(([piece, look]) => piece === name && look)
    .map(([, look, d]) => svg("path", { class: look, d }));
  return (
    paths.length > 0 &&
    svg("g", { class: `drawn ${isBlack ? "black" : ""}`, transform: "scale(0.39)" }, paths)
  );
}
