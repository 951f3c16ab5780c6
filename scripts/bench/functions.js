// The built package in Node.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { greatest, mb, ms, percentile, timeOf } from "./figures.js";
import { forms, mapOf, shapes } from "./maps.js";
import { watchWasmMemory } from "./memory.js";

const SIDE = 4096;
/** The side of a map with a tenth of those cells. */
const TENTH_SIDE = Math.round(SIDE / Math.sqrt(10));
const EDITOR_SIDE = 256;
/** The side of a map with ten times the editor's cells. */
const TENFOLD_SIDE = Math.round(EDITOR_SIDE * Math.sqrt(10));
const WARM_UPS = 3;
const ROUNDS = 21;

/**
 * The ratio of the median times. The two take turns, so that a busy machine slows both alike.
 * @param {() => unknown} one
 * @param {() => unknown} other
 * @returns {{ value: number, unit: string, detail: string }}
 */
function ratioOf(one, other) {
  const timesOfOne = [];
  const timesOfOther = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    timesOfOne.push(timeOf(one));
    timesOfOther.push(timeOf(other));
  }
  const medianOfOne = percentile(timesOfOne.slice(WARM_UPS));
  const medianOfOther = percentile(timesOfOther.slice(WARM_UPS));
  return {
    value: medianOfOne / medianOfOther,
    unit: "×",
    detail: `${ms(medianOfOne)} against ${ms(medianOfOther)}`,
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
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  const bytes = new Uint8Array(disc.length);
  const copy = () => {
    encoder.encodeInto(disc, bytes);
    return decoder.decode(bytes);
  };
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
    const large = mapOf(shapes[name], SIDE);
    const small = mapOf(shapes[name], TENTH_SIDE);
    yield {
      work: `Ten times the cells: ${name}`,
      ...ratioOf(
        () => circumnavigate(large),
        () => circumnavigate(small),
      ),
      target: { most: 12 },
    };
  }

  const withinASecond = { unit: " ms", target: { most: 1000 } };
  const staircase = mapOf(shapes.staircase, 1024);
  yield {
    work: "`countRoutes`, a staircase on 1024 × 1024",
    value: timeOf(() => countRoutes(staircase)),
    detail: `${`${countRoutes(staircase)}`.length} digits`,
    ...withinASecond,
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
  const row = ".".repeat(SIDE);
  const cells = Array(SIDE).fill(0);
  const tooLarge = {
    "64 MiB and a byte": () => ".".repeat(2 ** 26 + 1),
    "one row of 64 MiB": () => ".".repeat(2 ** 26),
    "4 MiB of `[`": () => "[".repeat(4 * 2 ** 20),
    "60 MiB of `[`": () => "[".repeat(60 * 2 ** 20),
    "60 MiB of `[]`": () => "[]".repeat(30 * 2 ** 20),
    "a column too many": () => `${row}.\n`.repeat(SIDE),
    "a row too many under a title": () => `Title\n${`${row}\n`.repeat(SIDE + 1)}`,
    "a column too many in CSV": () => `${cells},0\n`.repeat(SIDE),
    "a column too many in a sheet of empty cells": () => `${",".repeat(SIDE)}\n`.repeat(SIDE),
    "a column too many in emoji": () => `${"🌊".repeat(SIDE + 1)}\n`.repeat(4000),
    "a row too many in emoji": () => `${"🌊".repeat(4000)}\n`.repeat(SIDE + 1),
    "a column too many in JSON": () => JSON.stringify(Array(SIDE).fill([...cells, 0])),
    "a row too many in JSON": () => JSON.stringify(Array(SIDE + 1).fill(cells)),
  };
  const refusals = Object.entries(tooLarge).map(([detail, write]) => {
    const map = write();
    return { detail, value: timeOf(() => refuse(map)) };
  });
  yield {
    work: "`too-large`, the slowest of thirteen inputs",
    ...greatest(refusals),
    ...withinASecond,
  };
}

/**
 * By how much reading a map grows the wasm's memory. That never shrinks, so it takes a new process.
 * @param {string} map
 */
function memoryFor(map) {
  const script = fileURLToPath(new URL("growth.js", import.meta.url));
  return Number(execFileSync(process.execPath, [script], { input: map }));
}

/** @returns {AsyncGenerator<import("./figures.js").Figure>} */
export async function* readerFigures() {
  const { circumnavigate } = await builtPackage();
  /**
   * @param {import("./maps.js").Form} write
   * @param {number} side
   */
  const discIn = (write, side) => {
    const disc = mapOf(shapes.disc, side);
    const solved = circumnavigate(disc);
    const text = write(disc, solved.text);
    if (circumnavigate(text).length.text !== solved.length.text)
      throw new Error(`Misread: ${write}`);
    return text;
  };
  const times = [];
  const growths = [];
  const memories = [];
  for (const [name, write] of Object.entries(forms)) {
    const small = discIn(write, EDITOR_SIDE);
    const large = discIn(write, TENFOLD_SIDE);
    const growth = ratioOf(
      () => circumnavigate(large),
      () => circumnavigate(small),
    );
    const rounds = Array.from({ length: ROUNDS }, () => timeOf(() => circumnavigate(small)));
    const more = memoryFor(large);
    const less = memoryFor(small);
    times.push({ value: percentile(rounds), detail: name });
    growths.push({ value: growth.value, detail: `${name}: ${growth.detail}` });
    memories.push({ value: more / less, detail: `${name}: ${mb(more)} against ${mb(less)}` });
  }
  const tenfold = { unit: "×", target: { most: 12 } };
  const inEmoji = times.filter(({ detail }) => detail.includes("emoji"));
  const others = times.filter((time) => !inEmoji.includes(time));
  const work = `The slowest of ${others.length} other forms at 256 × 256`;
  yield { work, ...greatest(others), unit: " ms", target: { most: 16 } };
  yield { work: "The same in emoji", ...greatest(inEmoji), unit: " ms" };
  yield { work: "Ten times the cells in those forms, time", ...greatest(growths), ...tenfold };
  yield { work: "Ten times the cells in those forms, memory", ...greatest(memories), ...tenfold };
}
