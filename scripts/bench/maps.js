// Large maps of simple shapes.

/** @typedef {(row: number, column: number, side: number) => boolean} Shape */

/** @type {Record<"disc" | "spiral" | "noise" | "staircase", Shape>} */
export const shapes = {
  disc: (row, column, side) => Math.hypot(row - side / 2, column - side / 2) < side / 2 - 2,
  spiral(row, column, side) {
    const [y, x] = [row - side / 2, column - side / 2];
    const turns = Math.hypot(y, x) / 8 + Math.atan2(y, x) / (2 * Math.PI) + 1;
    return shapes.disc(row, column, side) && turns % 1 < 0.5;
  },
  noise(row, column) {
    const mixed = Math.imul(row, 0x9e3779b1) ^ Math.imul(column, 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) < 0;
  },
  /** A band of slope ½, which leaves the most freedom to order straight and diagonal steps. */
  staircase: (row, column) => Math.abs(2 * row - column) <= 2,
};

/**
 * A square map with a border of water.
 * @param {Shape} shape
 * @param {number} side
 */
export function mapOf(shape, side) {
  const bytes = Buffer.alloc(side * (side + 1) - 1, `${".".repeat(side)}\n`);
  for (let row = 1; row < side - 1; row++) {
    for (let column = 1; column < side - 1; column++) {
      if (shape(row, column, side)) bytes.write("#", row * (side + 1) + column);
    }
  }
  return bytes.toString();
}
