// The script time of strokes on the largest map of the gallery, in the app.

import { ms, percentile } from "./figures.js";

const STROKES = 100;

/**
 * Runs in the page. The element redraws in a microtask, which ends before the next listener starts.
 * @param {SVGElement} board
 */
function watchStrokes(board) {
  /** @type {{ type: string, time: number, isNewRoute: boolean }[]} */
  const events = [];
  const route = () => board.querySelector(".answer .route")?.getAttribute("d");
  let [start, before] = [0, route()];
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    addEventListener(
      type,
      () => {
        before = route();
        start = performance.now();
      },
      true,
    );
    board.addEventListener(type, () => {
      const time = performance.now() - start;
      events.push({ type, time, isNewRoute: route() !== before });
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
  const redraws = events.filter(({ isNewRoute }) => isNewRoute).map(({ time }) => time);
  const releases = events.filter(({ type }) => type === "pointerup").map(({ time }) => time);
  yield {
    work: "A stroke on Great Britain to its new route, 95th percentile",
    value: percentile(redraws, 0.95),
    unit: " ms",
    target: { most: 8 },
    detail: `${redraws.length} new routes, median ${ms(percentile(redraws))}. The release after it: median ${ms(percentile(releases))}`,
  };
}
