// The script time of strokes on the largest map of the gallery, in the app.

import { ms, percentile } from "./figures.js";

const STROKES = 100;

/**
 * Runs in the page. The element redraws in a microtask, which ends before the next listener starts.
 * @param {SVGElement} board
 */
function watchStrokes(board) {
  /** @type {{ type: string, time: number, isRedrawn: boolean }[]} */
  const events = [];
  let [start, before] = [0, ""];
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    addEventListener(
      type,
      () => {
        before = board.innerHTML;
        start = performance.now();
      },
      true,
    );
    board.addEventListener(type, () => {
      const time = performance.now() - start;
      events.push({ type, time, isRedrawn: board.innerHTML !== before });
    });
  }
  return events;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
export async function* strokeFigures(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
  await page.goto(site);
  await page.getByRole("button", { name: "Great Britain" }).click();
  const board = page.locator('shortway-island [part="board"]');
  const box = await board.boundingBox();
  if (!box) throw new Error("The board is not shown");
  const watched = await board.evaluateHandle(watchStrokes);
  for (let stroke = 0; stroke < STROKES; stroke++) {
    // Out to sea in the north-east, where every new cell moves the route.
    const y = box.y + box.height * (0.1 + (0.2 * stroke) / STROKES);
    await page.mouse.move(box.x + 0.85 * box.width, y);
    await page.mouse.down();
    await page.mouse.move(box.x + 0.97 * box.width, y, { steps: 4 });
    await page.mouse.up();
    await page.keyboard.press("Control+z");
  }
  const events = await watched.jsonValue();
  await page.close();
  const moves = events.filter(({ type, isRedrawn }) => type !== "pointerup" && isRedrawn);
  const releases = events.filter(({ type }) => type === "pointerup");
  if (moves.length < STROKES) throw new Error("The strokes did not redraw the board in time");
  yield figureOf("A stroke on Great Britain to its new route", moves, 3);
  yield figureOf("The release of that stroke", releases, 4);
}

/**
 * @param {string} work
 * @param {{ time: number }[]} events
 * @param {number} most
 * @returns {import("./figures.js").Figure}
 */
function figureOf(work, events, most) {
  const times = events.map(({ time }) => time);
  return {
    work: `${work}, 95th percentile`,
    value: percentile(times, 0.95),
    unit: " ms",
    target: { most },
    detail: `${times.length} events, median ${ms(percentile(times))}`,
  };
}
