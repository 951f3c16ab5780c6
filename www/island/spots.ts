/** A point in the figure's units. */
export type Spot = [x: number, y: number];

/** A spot in the text of a path. */
export const SPOT = /(-?\d+) (-?\d+)/g;

/** The corners of a path of straight lines. Asking the browser would lay out the whole figure. */
export function spotsOf(path: string): Spot[] {
  return [...path.matchAll(SPOT)].map(([, x, y]) => [Number(x), Number(y)]);
}

export function distance([x, y]: Spot, [toX, toY]: Spot): number {
  return Math.hypot(toX - x, toY - y);
}
