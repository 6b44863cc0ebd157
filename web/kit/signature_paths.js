// Our drawings of the three pieces that add the knight's leap to the bishop, the rook and the queen. Each has an outline
// unlike that of any man of chess: a mitre and a crook, a horse on a tower, and a turban with a plume.
//
// A row is a piece, a look and an SVG path, in a square of 100 around (0, 0). They are drawn in order.
// The program's own pictures read these rows too, in src/operations/pieces/position_drawing.cpp.
export const signaturePaths = `
archbishop|shape|M27 30V-12C27-17 36-20 36-28 36-35 26-35 26-29 26-27 28-26 30-27L31-21C24-19 20-24 20-29 20-43 42-43 42-28 42-17 33-15 33-10V30Z
archbishop|shape|M-22 2C-34-14-26-30-7-43 12-30 20-14 8 2Z
archbishop|shape|M-19 9C-20 18-24 26-28 30H14C10 26 6 18 5 9Z
archbishop|shape|M-24 2H10V9H-24Z
archbishop|shape|M-33 30H35V39H-33Z
archbishop|marks|M-7-30V-6M-16-20H2
chancellor|shape|M-12 0C-10-6-3-10-2-18L-12-14-18-10-26-17-10-35-9-44-2-38C14-38 22-22 20 0Z
chancellor|shape|M-33-4H-20V3H-7V-4H7V3H20V-4H33V12L26 17V30H-26V17L-33 12Z
chancellor|shape|M-34 30H34V39H-34Z
chancellor|marks|M-7-28H-6M-24 17H24
maharajah|shape|M-8-22C-8-40 12-50 38-44 28-40 30-35 20-33 18-26 8-24 2-18Z
maharajah|shape|M-21-2C-24 16-16 26-9 30H9C16 26 24 16 21-2Z
maharajah|shape|M-25 3C-42-6-34-28-4-28 28-28 40-6 25 3 10-3-10-3-25 3Z
maharajah|shape|M-30 30H30V39H-30Z
maharajah|marks|M-27-9C-14-10-2-16 6-24M-6-5C6-8 16-13 21-19M0 16C-4 22-11 22-14 15M0 16C4 22 11 22 14 15M-9 8H-8M8 8H9
`;
