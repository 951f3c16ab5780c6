// Run: node island.mjs < input.txt > output.txt
// In PowerShell: cat input.txt | node island.mjs > output.txt
import { readFileSync } from "node:fs";

/**
 * @param {string[]} rows
 * @returns {[row: number, column: number][]} The cells of a shortest route round the land.
 */
function shortestRoute(rows) {
  throw new Error(`Write this, for a map of ${rows.length} rows.`);
}

for (const block of readFileSync(0, "utf8")
  .trim()
  .split(/\r?\n\r?\n/)) {
  const rows = block.split(/\r?\n/);
  const cells = rows.map((row) => [...row]);
  for (const [row, column] of shortestRoute(rows)) cells[row][column] = "o";
  console.log(`${cells.map((row) => row.join("")).join("\n")}\n`);
}
