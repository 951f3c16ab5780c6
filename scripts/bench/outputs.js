// The outputs of students' programs that take longest to mark, within the limits.

const MOST_BYTES = 8 * 2 ** 20;
const MOST_LINES = 20_000;
/** So many bytes a line reach both limits at once. */
const WIDTH = Math.floor(MOST_BYTES / MOST_LINES) - 1;

/** @typedef {Record<string, () => string>} Outputs */

/**
 * As many lines as are allowed.
 * @param {(number: number) => string} line
 */
function filled(line) {
  const lines = [];
  for (let bytes = 0; lines.length < MOST_LINES; ) {
    const text = line(lines.length);
    bytes += Buffer.byteLength(text) + 1;
    if (bytes > MOST_BYTES) break;
    lines.push(text);
  }
  return lines.join("\n");
}

/**
 * The text, repeated to fill a line of `WIDTH` bytes.
 * @param {string} text
 */
const wide = (text) => text.repeat(Math.floor(WIDTH / Buffer.byteLength(text)));

/**
 * The text, repeated to fill a whole output.
 * @param {string} text
 */
const oneLine = (text) => text.repeat(Math.floor(MOST_BYTES / Buffer.byteLength(text)));

/**
 * A number that looks random, but is the same in every run.
 * @param {number} number
 */
const scrambled = (number) => (Math.imul(number + 1, 0x9e3779b1) >>> 8) % 9973;

/**
 * @param {number} count
 * @param {(place: number) => unknown} item
 */
const row = (count, item) => Array.from({ length: count }, (_, place) => item(place)).join(" ");

/** @type {Outputs} */
const FOR_BOTH = {
  "8 MiB of line ends": () => oneLine("\n"),
  "one line of 8 MiB": () => oneLine("a "),
  "colour codes": () => filled(() => wide("\u001b[31m.\u001b[0m")),
  "one colour code and one accent in each line": () =>
    filled(() => `\u001b[mé${wide("a,").slice(6)}`),
  "Arabic letters": () => filled(() => wide("ع")),
  spaces: () => filled(() => `${wide(" ").slice(1)}1`),
  "ellipses and invisible marks": () => filled(() => wide("…\u200e")),
  emoji: () => filled(() => wide("🌊")),
  "a word in each line": () => filled((n) => `${wide("a").slice(20)}${n} 1.5`),
};

/**
 * @param {string[]} maps
 * @param {string[]} solved
 * @returns {Outputs}
 */
export function islandOutputs(maps, solved) {
  /**
   * All the maps, with an "o" on these cells of water.
   * @param {(row: number, column: number, rows: string[]) => boolean} isMarked
   */
  const marked = (isMarked) => {
    const drawings = maps.map((map) => {
      const rows = map.split("\n");
      const drawn = rows.map((text, r) =>
        text.replace(/\./g, (_, c) => (isMarked(r, c, rows) ? "o" : ".")),
      );
      return drawn.join("\n");
    });
    return drawings.join("\n\n");
  };
  /**
   * Marks all water within so many cells of land.
   * @param {number} reach
   */
  const near = (reach) =>
    marked((r, c, rows) =>
      rows
        .slice(Math.max(r - reach, 0), r + reach + 1)
        .some((text) => text.slice(Math.max(c - reach, 0), c + reach + 1).includes("#")),
    );
  /**
   * @param {string} text
   * @param {(line: string) => string} dress
   */
  const repeated = (text, dress = (line) => line) => {
    const lines = text.split(/\n+/);
    return filled((n) => dress(lines[n % lines.length] ?? ""));
  };
  const flood = () => marked(() => true);
  return {
    ...FOR_BOTH,
    "a flood fill": flood,
    "a flood fill without one corner": () => marked((r, c) => r + c > 0),
    "a flood fill with holes": () => marked((r, c) => scrambled(64 * r + c) % 20 > 0),
    "a chessboard": () => marked((r, c) => (r + c) % 2 === 0),
    "a band two wide": () => near(2),
    "a band four wide": () => near(4),
    "flood fills behind long prompts": () => repeated(flood(), (line) => line.padStart(WIDTH, "x")),
    "flood fills in wide cells": () => repeated(flood(), (line) => [...line].join("    , ")),
    "the largest drawing again and again": () => repeated(solved.at(-1) ?? ""),
    "the smallest drawing again and again": () => repeated(solved[0] ?? ""),
    "the largest map's first rows": () => repeated((maps.at(-1) ?? "").slice(0, -600)),
    "one stripe of land": () => filled(() => `${".".repeat(30)}#${".".repeat(33)}`),
    digits: () => filled((n) => row(80, (place) => scrambled(80 * n + place) % 10)),
    "39,000 random rows, and then flood fills": () => {
      const rows = filled((n) => `${row(80, (c) => ".#o"[scrambled(n * n + c) % 3])}]`.repeat(2));
      return [...rows.split("\n").slice(500), flood()].join("\n");
    },
    "commas and brackets": () => filled(() => wide("],")),
  };
}

/**
 * @param {string[]} pairs
 * @param {number[]} lengths
 * @returns {Outputs}
 */
export function spiderOutputs(pairs, lengths) {
  /** @param {number} n */
  const length = (n) => lengths[n % lengths.length];
  /** @param {number} n */
  const word = (n) => `w${n}`;
  return {
    ...FOR_BOTH,
    "eighteen runs": () => filled((n) => `${length(n)}`),
    "eighteen runs with their pairs": () =>
      filled((n) => `${pairs[n % pairs.length]} ${length(n)}`),
    "lines that nearly form a run": () => filled((n) => `${scrambled(n * n) % 4}`),
    "a hundred numbers in each line": () =>
      filled((n) => row(100, (c) => scrambled(n * n + c) % 900)),
    "a hundred constants in each line": () => filled(() => row(100, () => "1.5")),
    "a hundred counters in each line": () => filled((n) => row(100, () => n % 999)),
    "the same in 500 kinds": () =>
      filled((n) => `${word(n % 500)} ${row(100, () => (n / 500) | 0)}`),
    "the same in 17 kinds": () => filled((n) => `${word(n % 17)} ${row(100, () => (n / 25) | 0)}`),
    "four branches": () =>
      filled((n) => `${word(scrambled(n) % 4)} ${row(99, () => scrambled(n * n) % 4)}`),
    "numbers of 400 digits": () => filled((n) => `${scrambled(n)}.${wide("7").slice(5)}`),
    "points and words": () => filled((n) => `${wide("H3 a ").slice(20)} ${length(n)}`),
    "a list on one line": () => row(MOST_LINES, length),
    "a lost start": () => lengths.slice(545).join("\n"),
  };
}
