// An island element with a map of the editor's largest size, driven by its public members.

import { mb, percentile } from "./figures.js";
import { mapOf } from "./maps.js";
import { watchWasmMemory } from "./memory.js";

/**
 * @typedef {import("@playwright/test").Browser} Browser
 * @typedef {HTMLElement & { map: string, state: unknown }} Island
 */

const SIDE = 256;
/** The square island has the rows and the columns from `FIRST` to `LAST`. */
const FIRST = 4;
const LAST = 251;
const VERDICTS = 5;
const MAPS = 1000;

const SQUARE = mapOf(
  (row, column) => Math.min(row, column) >= FIRST && Math.max(row, column) <= LAST,
  SIDE,
);

/**
 * @param {Browser} browser
 * @param {string} mode
 */
async function openSquare(browser, mode) {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html><html lang="en">
    <script>const wasmBytes = (${watchWasmMemory})();</script>
    <shortway-island mode="${mode}" map="${SQUARE.replaceAll("\n", "/")}"></shortway-island>`);
  await page.addScriptTag({ path: "dist/shortway.js" });
  await page.locator('[part="board"]').waitFor();
  return { page, island: page.locator("shortway-island") };
}

/** The shortest route, but with its top side one row too far out. Only a long shortcut mends it. */
function wideRoute() {
  const along = Array.from({ length: LAST - FIRST + 1 }, (_, step) => FIRST + step);
  return [
    ...along.map((column) => [column === FIRST || column === LAST ? FIRST - 1 : FIRST - 2, column]),
    ...along.map((row) => [row, LAST + 1]),
    ...along.toReversed().map((column) => [LAST + 1, column]),
    ...along.toReversed().map((row) => [row, FIRST - 1]),
  ];
}

/**
 * Runs in the page.
 * @param {Island} island
 * @param {{ state: unknown, expected: string }} work
 */
async function timeVerdict(island, { state, expected }) {
  const isShown = () => island.shadowRoot?.textContent.includes(expected);
  if (isShown()) throw new Error(`"${expected}" is shown before the verdict`);
  const start = performance.now();
  island.state = state;
  do {
    await new Promise((next) => setTimeout(next));
    if (isShown()) return performance.now() - start;
  } while (performance.now() < start + 60_000);
  throw new Error(`No verdict with "${expected}" was shown`);
}

/**
 * @param {Browser} browser
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
export async function* verdictFigures(browser) {
  const route = wideRoute();
  const state = { version: 1, map: SQUARE, route, checked: true, hints: 0, revealed: false };
  // Only the verdict tells the shortest length.
  const expected = (4 * (LAST - FIRST + Math.SQRT2)).toFixed(2);
  const times = [];
  for (let round = 0; round < VERDICTS; round++) {
    const { page, island } = await openSquare(browser, "practice");
    times.push(await island.evaluate(timeVerdict, { state, expected }));
    await page.close();
  }
  yield {
    work: "The verdict with advice on 256 × 256",
    value: percentile(times),
    unit: " ms",
    target: { most: 50 },
    detail: `A route of ${route.length} cells`,
  };
}

/**
 * Runs in the page. Each map is the first one with another cell of land turned to water.
 * @param {Island} island
 * @param {number} count
 */
async function setMaps(island, count) {
  const first = island.map;
  let place = -1;
  for (let round = 0; round < count; round++) {
    place = first.indexOf("#", place + 1);
    const map = `${first.slice(0, place)}.${first.slice(place + 1)}`;
    island.map = map;
    await new Promise((next) => setTimeout(next));
    if (island.map !== map) throw new Error("The element did not take the map");
  }
}

/**
 * @param {Browser} browser
 * @returns {AsyncGenerator<import("./figures.js").Figure>}
 */
export async function* memoryFigures(browser) {
  const { page, island } = await openSquare(browser, "explore");
  const session = await page.context().newCDPSession(page);
  const inUse = async () => {
    await session.send("HeapProfiler.collectGarbage");
    // Arrays and long strings from wasm keep their bytes beside the heap, as "backing storage".
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return {
      heap: usedSize + backingStorageSize,
      wasm: Number(await page.evaluate("wasmBytes()")),
    };
  };
  const before = await inUse();
  await island.evaluate(setMaps, MAPS);
  const after = await inUse();
  await page.close();
  const heap = after.heap - before.heap;
  const wasm = after.wasm - before.wasm;
  yield {
    work: "Memory kept after setting `map` 1,000 times at 256 × 256",
    value: (heap + wasm) / 1e6,
    unit: " MB",
    target: { most: 10 },
    detail: `${mb(wasm)} in wasm, ${mb(heap)} in JavaScript`,
  };
}
