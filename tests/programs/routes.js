// Students' ways round an island, right and wrong. They know only the puzzle's rules.

const STEPS = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

function landOf(rows) {
  return rows.flatMap((text, row) =>
    [...text].flatMap((cell, column) => (cell === "#" ? [[row, column]] : [])),
  );
}

/**
 * Dijkstra's search for a loop that crosses the line above the topmost land once.
 * `cost` prices a step, given whether it is diagonal and the cell that it leads to.
 */
export function search(rows, cost = (isDiagonal) => (isDiagonal ? Math.SQRT2 : 1)) {
  const [[top, cut]] = landOf(rows);
  const start = `${top - 1},${cut}`;
  const open = [{ length: 0, row: top - 1, column: cut, laps: 0 }];
  const seen = new Set();
  for (;;) {
    const here = open.pop();
    const key = `${here.row},${here.column},${here.laps}`;
    if (seen.has(key)) continue;
    seen.add(key);
    if (key === `${start},1`) {
      const cells = [];
      for (let at = here.before; at; at = at.before) cells.push([at.row, at.column]);
      return cells;
    }
    for (const [down, right] of STEPS) {
      const [row, column] = [here.row + down, here.column + right];
      const crossed = Math.min(row, here.row) < top ? (column >= cut) - (here.column >= cut) : 0;
      const laps = here.laps + crossed;
      if (rows[row]?.[column] !== "." || laps < 0 || laps > 1) continue;
      const length = here.length + cost(down && right, row, column);
      const place = open.findLastIndex((other) => other.length > length) + 1;
      open.splice(place, 0, { length, row, column, laps, before: here });
    }
  }
}

export function box(rows) {
  const [[top, bottom], [left, right]] = [0, 1].map((axis) => {
    const places = landOf(rows).map((cell) => cell[axis]);
    return [Math.min(...places) - 1, Math.max(...places) + 1];
  });
  const cells = [];
  for (let row = top; row <= bottom; row++) cells.push([row, left], [row, right]);
  for (let column = left; column <= right; column++) cells.push([top, column], [bottom, column]);
  return cells;
}

export function coast(rows) {
  const isCoast = (row, column) => STEPS.some(([d, r]) => rows[row + d]?.[column + r] === "#");
  return search(rows, (isDiagonal, row, column) =>
    isCoast(row, column) ? (isDiagonal ? Math.SQRT2 : 1) : 1000,
  );
}

/** Every water cell that shares an edge with land, which need not be a loop. */
export function shore(rows) {
  const beside = ([row, column]) =>
    STEPS.filter(([d, r]) => !(d && r)).map(([d, r]) => [row + d, column + r]);
  return landOf(rows)
    .flatMap(beside)
    .filter(([row, column]) => rows[row][column] !== "#");
}

/** It takes the map's upper half for the whole. */
export function half(rows) {
  const isSeen = (row) => row <= (landOf(rows)[0][0] + landOf(rows).at(-1)[0]) / 2;
  return search(rows.map((text, row) => (isSeen(row) ? text : ".".repeat(text.length))));
}
