// What strokes cost in the app, on the largest map of the gallery and on the most ragged ones.

import { PROCESSOR_SLOWDOWN } from "./cold.js";
import { ms, percentile } from "./figures.js";
import { mapOf } from "./maps.js";

const STROKES = 100;
const PAINTED_STROKES = 8;
const SCHOOL_STROKES = 30;
const MOVES = 4;
/** A hand takes about this long from one cell to the next. */
const HAND_MS = 50;
const SIDE = 256;
/** The size of the example island's map. */
const EXAMPLE = { rows: 13, columns: 15 };
/** A stroke on it, as the cells to the right and upwards from where it starts. */
const SCHOOL_STROKE = [
  { right: 0, up: 0 },
  { right: 0, up: 1 },
  { right: 0, up: 2 },
  { right: 1, up: 2 },
  { right: 2, up: 2 },
];

/**
 * Runs in the page. The element redraws in a microtask, which ends before the next listener starts.
 * @param {SVGElement} board
 */
function watchStrokes(board) {
  /** @type {{ type: string, time: number, isRedrawn: boolean }[]} */
  const events = [];
  let start = 0;
  let before = "";
  const begin = () => {
    before = board.innerHTML;
    start = performance.now();
  };
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    addEventListener(type, begin, { capture: true });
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
  const { page, board, box } = await open(browser, site, "Great Britain");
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

  const checkerboard = mapOf((row, column) => (row + column) % 2 === 0, SIDE);
  const noise = mapOf((row, column) => (Math.sin(row * SIDE + column) * 1e6) % 2 > 0, SIDE);
  yield paintedFigure(browser, site, "Great Britain", 16);
  yield paintedFigure(browser, site, "a 256 × 256 checkerboard", 100, checkerboard);
  yield paintedFigure(browser, site, "256 × 256 noise", 100, noise);
  yield schoolFigure(browser, site);
}

/**
 * Runs in the page. Each event's time is that of its script and of the frame that paints it, without
 * the wait for that frame. A message that is sent in a frame arrives after its paint.
 * @param {SVGElement} board
 */
function watchPaints(board) {
  /** @type {{ time: number }[]} */
  const events = [];
  let start = 0;
  for (const type of ["pointerdown", "pointermove", "pointerup"]) {
    addEventListener(type, () => (start = performance.now()), { capture: true });
    board.addEventListener(type, (event) => {
      if (type === "pointermove" && !(/** @type {PointerEvent} */ (event).buttons)) return;
      const script = performance.now() - start;
      requestAnimationFrame(() => {
        const frameStart = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => events.push({ time: script + performance.now() - frameStart });
        port2.postMessage(null);
      });
    });
  }
  return events;
}

/**
 * Strokes from the coast of the example island out to sea, each of which moves the route.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./figures.js").Figure>}
 */
async function schoolFigure(browser, site) {
  const { page, board, box } = await open(browser, site, "Example");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: PROCESSOR_SLOWDOWN });
  const watched = await board.evaluateHandle(watchPaints);
  for (let stroke = 0; stroke < SCHOOL_STROKES; stroke++) {
    const startColumn = 5.5 + (stroke % 5);
    const startRow = 3.5;
    for (const [move, { right, up }] of SCHOOL_STROKE.entries()) {
      const x = box.x + ((startColumn + right) / EXAMPLE.columns) * box.width;
      const y = box.y + ((startRow - up) / EXAMPLE.rows) * box.height;
      await page.mouse.move(x, y);
      if (move === 0) await page.mouse.down();
      await page.waitForTimeout(HAND_MS);
    }
    await page.mouse.up();
    await page.waitForTimeout(8 * HAND_MS);
    await page.keyboard.press("Control+z");
    await page.waitForTimeout(8 * HAND_MS);
  }
  const events = await watched.jsonValue();
  await page.close();
  return figureOf("A stroke on the example island with its paint, on a school device", events, 16);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @param {string} card
 * @param {string} [map] In the place of the card's.
 */
async function open(browser, site, card, map) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
  await page.goto(site);
  await page.getByRole("button", { name: card }).click();
  const island = page.locator("shortway-island");
  if (map) await island.evaluate((element, map) => void Object.assign(element, { map }), map);
  const board = island.locator('[part="board"]');
  await board.scrollIntoViewIfNeeded();
  const box = await board.boundingBox();
  if (!box) throw new Error("The board is not shown");
  return { page, board, box };
}

/**
 * Pixels are painted on other threads, which no clock in the page sees. So this takes the processor
 * time of the processes that run and draw the page, less what it takes to send the same events.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @param {string} name
 * @param {number} most
 * @param {string} [map]
 * @returns {Promise<import("./figures.js").Figure>}
 */
async function paintedFigure(browser, site, name, most, map) {
  const { page, box } = await open(browser, site, "Great Britain", map);
  const session = await browser.newBrowserCDPSession();
  const spent = async () => {
    await page.waitForTimeout(500);
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const painters = processInfo.filter(({ type }) => /renderer|gpu/i.test(type));
    return 1000 * painters.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const frame = () => page.evaluate(() => new Promise(requestAnimationFrame));
  const timeOf = async (/** @type {number} */ strokes, /** @type {boolean} */ isDrawing) => {
    const start = await spent();
    for (let stroke = 0; stroke < strokes; stroke++) {
      const y = box.y + box.height * (0.1 + (0.2 * (strokes - stroke - 1)) / PAINTED_STROKES);
      for (let move = 0; move <= MOVES; move++) {
        await page.mouse.move(box.x + (0.85 + (0.12 * move) / MOVES) * box.width, y);
        if (isDrawing && move === 0) await page.mouse.down();
        await frame();
      }
      if (isDrawing) await page.mouse.up();
      await frame();
    }
    return ((await spent()) - start) / strokes;
  };
  // One stroke warms up.
  await timeOf(1, true);
  await page.keyboard.press("Control+z");
  const drawing = await timeOf(PAINTED_STROKES, true);
  const onlyMoving = await timeOf(PAINTED_STROKES, false);
  const perStroke = drawing - onlyMoving;
  await session.detach();
  await page.close();
  return {
    work: `A stroke on ${name} with layout and paint, per event`,
    value: perStroke / (MOVES + 2),
    unit: " ms",
    target: { most },
    detail: `${ms(perStroke)} for a press, ${MOVES} moves and the release`,
  };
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
