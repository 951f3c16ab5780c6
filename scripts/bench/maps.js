// Large maps of simple shapes.

/** @typedef {(row: number, column: number, side: number) => boolean} Shape */

/** @type {Record<"disc" | "spiral" | "noise" | "staircase", Shape>} */
export const shapes = {
  disc: (row, column, side) => Math.hypot(row - side / 2, column - side / 2) < side / 2 - 2,
  spiral(row, column, side) {
    const y = row - side / 2;
    const x = column - side / 2;
    const turns = Math.hypot(y, x) / 8 + Math.atan2(y, x) / (2 * Math.PI) + 1;
    return shapes.disc(row, column, side) && turns % 1 < 0.5;
  },
  /** The top bit of a hash of the cell. */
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

/**
 * The map's rows, written with other signs.
 * @param {string} map
 * @param {string} land
 * @param {string} water
 * @param {string} between
 */
function rowsIn(map, land, water, between) {
  const cellsOf = (/** @type {string} */ row) =>
    Array.from(row, (cell) => (cell === "#" ? land : water));
  return map.split("\n").map((row) => cellsOf(row).join(between));
}

/** @typedef {(map: string, solved: string) => string} Form */

/**
 * Forms that the reader has to take apart.
 * @type {Record<string, Form>}
 */
export const forms = {
  "under a title": (map) => `My island\n${map}`,
  "followed by its solution": (map, solved) => `${map}\n\n${solved}`,
  "in a fence": (map) => ["```", map, "```"].join("\n"),
  "in emoji": (map) => `My island\n${rowsIn(map, "🏝️", "🌊", "").join("\n")}`,
  "with spaces between": (map) => rowsIn(map, "#", ".", " ").join("\n"),
  "as CSV": (map) => rowsIn(map, "1", "0", ",").join("\n"),
  "as a sheet of empty cells": (map) => rowsIn(map, "x", "", "\t").join("\n"),
  "as JSON numbers": (map) => `[[${rowsIn(map, "1", "0", ", ").join("], [")}]]`,
  "as JSON strings": (map) => JSON.stringify(map.split("\n")),
};
