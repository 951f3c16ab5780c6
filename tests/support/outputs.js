// What students' programs print.

import { testInput } from "shortway";

/** `solve` takes a map's rows and gives the cells of a route. */
export function islandOutput(solve, options) {
  const maps = testInput("island", options).trim().split("\n\n");
  const drawn = maps.map((map) => {
    const grid = map.split("\n").map((row) => [...row]);
    for (const [row, column] of solve(map.split("\n"))) grid[row][column] = "o";
    return grid.map((row) => row.join("")).join("\n");
  });
  return `${drawn.join("\n\n")}\n`;
}

/** `length` takes the two rings and the number of gaps between the letters. */
export function spiderOutput(length, options) {
  const pairs = testInput("spider", options).trim().split("\n");
  const lengths = pairs.map((pair) =>
    length(+pair[1], +pair[4], Math.abs(pair.charCodeAt(0) - pair.charCodeAt(3))),
  );
  return `${lengths.join("\n")}\n`;
}

export const jump = (a, b, gaps, perGap = Math.PI / 4) =>
  Math.hypot(a - b * Math.cos(gaps * perGap), b * Math.sin(gaps * perGap));
export const jumpInDegrees = (a, b, gaps) => jump(a, b, gaps, 45);
