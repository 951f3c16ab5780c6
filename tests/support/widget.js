// Looking at an element, and finding places on its board.

export const board = (widget) => widget.locator('[part="board"]');
export const result = (widget) => widget.locator('[part="result"]');
export const spoken = (widget) => widget.getByRole("status").and(widget.locator(".unseen"));
export const messages = (widget) => widget.locator(".message");
export const exerciseIn = (quiz) => quiz.locator("shortway-island, shortway-spider");

export const property = (widget, name) => widget.evaluate((element, key) => element[key], name);
export const assign = (widget, values) =>
  widget.evaluate((element, given) => Object.assign(element, given).updateComplete, values);

/** The map in the attribute's form, with "/" between rows. */
export const mapOf = async (island) => (await property(island, "map")).replaceAll("\n", "/");

export const sea = (rows, columns = rows) => Array(rows).fill(".".repeat(columns)).join("/");

/** The board's corner cells, clockwise from the top left. */
export async function cornersOf(island) {
  const rows = (await mapOf(island)).split("/");
  const bottom = rows.length - 1;
  const right = rows[0].length - 1;
  return [
    [0, 0],
    [0, right],
    [bottom, right],
    [bottom, 0],
  ];
}

/** The centres of cells in the window. */
export async function spotsOf(island, cells) {
  const rows = (await mapOf(island)).split("/");
  const { x, y, width, height } = await board(island).boundingBox();
  return cells.map(([row, column]) => ({
    x: x + ((column + 0.5) * width) / rows[0].length,
    y: y + ((row + 0.5) * height) / rows.length,
  }));
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const pointOf = (spider, name) => centreOf(spider.locator(`[data-point="${name}"]`));

/** The cells at which the strokes of a path start or turn. A cell is 20 wide. */
export function cellsOfPath(path) {
  const spots = [...path.matchAll(/[ML](-?\d+) (-?\d+)/g)];
  return spots.map(([, x, y]) => [Math.floor(y / 20), Math.floor(x / 20)]);
}

export const drawnCells = async (island, selector) =>
  cellsOfPath(await board(island).locator(selector).getAttribute("d"));

/** Waits until what the last input started has been drawn. */
export const settled = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export const ROCK = "...../...../..#../...../.....";
/** The one shortest route round it. */
export const DIAMOND = [
  [1, 2],
  [2, 3],
  [3, 2],
  [2, 1],
];
/** A legal route round it that is 8 long, by its corners. */
export const SQUARE = [
  [1, 1],
  [1, 3],
  [3, 3],
  [3, 1],
];
export const closed = (cells) => [...cells, cells[0]];
