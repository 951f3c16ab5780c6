// The built package in Node.

import { ms, percentile, timeOf } from "./figures.js";
import { mapOf, shapes } from "./maps.js";
import { watchWasmMemory } from "./memory.js";

const SIDE = 4096;
const TENTH_SIDE = Math.round(SIDE / Math.sqrt(10));
const WARM_UPS = 3;
const ROUNDS = 21;
const SLOW_ROUNDS = 5;

/**
 * Median times. The two take turns, so that a busy machine slows both alike.
 * @param {() => unknown} one
 * @param {() => unknown} other
 * @param {number} [count] The rounds that are measured.
 * @returns {{ value: number, unit: string, detail: string }}
 */
function ratioOf(one, other, count = ROUNDS) {
  const rounds = Array.from({ length: WARM_UPS + count }, () => [timeOf(one), timeOf(other)]);
  const median = (/** @type {number} */ side) =>
    percentile(rounds.slice(WARM_UPS).map((times) => times[side] ?? NaN));
  return {
    value: median(0) / median(1),
    unit: "×",
    detail: `${ms(median(0))} against ${ms(median(1))}`,
  };
}

/** @returns {Promise<typeof import("../../www/index.js")>} */
export function builtPackage() {
  return import(new URL("../../dist/package/index.js", import.meta.url).href);
}

/** @returns {AsyncGenerator<import("./figures.js").Figure>} */
export async function* functionFigures() {
  const wasmMemory = watchWasmMemory();
  const { circumnavigate, countRoutes, ShortwayError } = await builtPackage();

  const disc = mapOf(shapes.disc, SIDE);
  const [encoder, decoder, bytes] = [
    new TextEncoder(),
    new TextDecoder(),
    new Uint8Array(disc.length),
  ];
  const copy = () => encoder.encodeInto(disc, bytes) && decoder.decode(bytes);
  yield {
    work: "`circumnavigate`, 4096 × 4096, against copying its text",
    ...ratioOf(() => circumnavigate(disc), copy),
    target: { most: 2 },
  };
  yield {
    work: "Wasm memory for that, per cell",
    value: wasmMemory() / SIDE ** 2,
    unit: " bytes",
    target: { most: 4 },
  };

  for (const name of /** @type {const} */ (["disc", "spiral", "noise"])) {
    const [large, small] = [mapOf(shapes[name], SIDE), mapOf(shapes[name], TENTH_SIDE)];
    yield {
      work: `Ten times the cells: ${name}`,
      ...ratioOf(
        () => circumnavigate(large),
        () => circumnavigate(small),
      ),
      target: { most: 12 },
    };
  }

  const second = { unit: " ms", target: { most: 1000 } };
  const staircase = mapOf(shapes.staircase, 1024);
  yield {
    work: "`countRoutes`, a staircase on 1024 × 1024",
    value: timeOf(() => countRoutes(staircase)),
    detail: `${`${countRoutes(staircase)}`.length} digits`,
    ...second,
  };

  /** @param {string} map */
  const refuse = (map) => {
    try {
      circumnavigate(map);
    } catch (error) {
      if (error instanceof ShortwayError && error.code === "too-large") return;
    }
    throw new Error("The map was not refused as too large");
  };
  const [row, cells] = [".".repeat(SIDE), Array(SIDE).fill(0)];
  const tooLarge = [
    ".".repeat(2 ** 26 + 1),
    ".".repeat(2 ** 26),
    `${row}.\n`.repeat(SIDE),
    `Title\n${`${row}\n`.repeat(SIDE + 1)}`,
    `${cells},0\n`.repeat(SIDE),
    `${"🌊".repeat(SIDE + 1)}\n`.repeat(4000),
    JSON.stringify(Array(SIDE + 1).fill(cells)),
  ];
  yield {
    work: "`too-large`, the slowest of seven inputs",
    value: Math.max(...tooLarge.map((map) => timeOf(() => refuse(map)))),
    ...second,
  };
}

/** @returns {AsyncGenerator<import("./figures.js").Figure>} */
export async function* readerFigures() {
  const { circumnavigate } = await builtPackage();
  const disc = mapOf(shapes.disc, SIDE);
  const solved = circumnavigate(disc);
  const rows = disc.split("\n").map((row) => Array.from(row, (cell) => +(cell === "#")).join());
  const forms = [
    { name: "with a title", text: `My island\n${disc}`, most: 3 },
    { name: "with a caption", text: `${disc}\nDrawn on Monday`, most: 3 },
    { name: "with a route on it", text: solved.text, most: 3 },
    { name: "as CSV", text: rows.join("\n"), most: 25, rounds: SLOW_ROUNDS },
    { name: "as JSON", text: `[[${rows.join("],[")}]]`, most: 25, rounds: SLOW_ROUNDS },
  ];
  for (const { name, text, most, rounds } of forms) {
    if (circumnavigate(text).length.text !== solved.length.text) {
      throw new Error(`The map ${name} was misread`);
    }
    yield {
      work: `4096 × 4096 ${name}, against the plain form`,
      ...ratioOf(
        () => circumnavigate(text),
        () => circumnavigate(disc),
        rounds,
      ),
      target: { most },
    };
  }
}
