// Bad arguments and huge inputs give a ShortwayError, and leave the wasm as it was.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as shortway from "shortway";
import { watchWasmMemory } from "../../scripts/bench/memory.js";
import { coast, seededRandom } from "../support/data.js";

const { checkRoute, circumnavigate, countRoutes, readMap, spiderToFly, walkToFly } = shortway;
const wasmBytes = watchWasmMemory();
const ROCK = "...\n.#.\n...";
const ON_A_MAP = [
  readMap,
  circumnavigate,
  countRoutes,
  (map, options) => checkRoute(map, [], options),
  (map, options) => checkRoute(map, ROCK, options),
];

function refuses(code, call) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof shortway.ShortwayError, `${call}: ${error}`);
    assert.equal(error.code, code, `${call}: ${error}`);
    return true;
  });
  assert.equal(circumnavigate(ROCK).length.text, "4√2");
}

// First, since wasm memory never shrinks.
test("too many bytes are refused before any are copied", () => {
  circumnavigate(ROCK);
  const before = wasmBytes();
  const size = 64 * 2 ** 20 + 1;
  const inputs = [
    ".".repeat(size),
    "é".repeat(size / 2 + 1),
    new Uint8Array(size),
    Array(20_000).fill(".".repeat(4000)),
    Array(2 ** 31),
  ];
  for (const map of inputs) refuses("too-large", () => readMap(map));
  refuses("too-large", () => checkRoute(ROCK, inputs[0]));
  assert.equal(wasmBytes(), before);
});

test("repeated calls, good and bad, do not grow memory", () => {
  const map = coast("great-britain-256.txt");
  const { text, route } = circumnavigate(map);
  const round = () => {
    circumnavigate(map);
    circumnavigate("🌊🌊🌊\n🌊🌴🌊\n🌊🌊🌊".padEnd(30_000, "\n"));
    checkRoute(map, route);
    checkRoute(map, text);
    assert.throws(() => readMap(`${map}?`));
    assert.throws(() => checkRoute(`${map}?`, text));
    assert.throws(() => circumnavigate(map, { path: "#" }));
    assert.throws(() => spiderToFly(map, "A1"));
  };
  for (let n = 0; n < 3; n++) round();
  const before = wasmBytes();
  for (let n = 0; n < 30; n++) round();
  assert.equal(wasmBytes(), before);
});

test("4096 cells a side are taken, and 4097 are not", () => {
  const sea = (rows, columns) => Array(rows).fill(".".repeat(columns));
  const withRock = (rows) => rows.with(1, `.#${rows[1].slice(2)}`);
  assert.equal(circumnavigate(withRock(sea(4096, 4096))).text.length, 4096 * 4097 - 1);
  for (const call of ON_A_MAP) {
    refuses("too-large", () => call(withRock(sea(3, 4097))));
    refuses("too-large", () => call(withRock(sea(4097, 3))));
  }
});

test("a flood of brackets and a map past the limit are refused as too large", async (t) => {
  const cells = Array(4096).fill(0);
  const inputs = {
    "4 MiB of [": "[".repeat(4 * 2 ** 20),
    "60 MiB of [": "[".repeat(60 * 2 ** 20),
    "60 MiB of []": "[]".repeat(30 * 2 ** 20),
    "a row too many under a title": `Title\n${`${".".repeat(4096)}\n`.repeat(4097)}`,
    "a column too many in CSV": `${cells},0\n`.repeat(4096),
    "a row too many in JSON": `[${Array(4097).fill(`[${cells}]`)}]`,
  };
  for (const [name, map] of Object.entries(inputs)) {
    await t.test(name, () => refuses("too-large", () => readMap(map)));
  }
});

test("wrong types and bad options are bad-option", () => {
  const maps = [undefined, null, 5, 5n, {}, [1], [[1]], Symbol(), () => {}, new Float32Array(9)];
  const options = [null, 1, "x", [], { land: 1 }, { pad: "yes" }, { path: "" }, { path: "ab" }];
  options.push({ land: "#", water: "#" }, { path: "#" }, { path: "\n" });
  for (const call of ON_A_MAP) {
    for (const map of maps) refuses("bad-option", () => call(map));
    for (const option of options) refuses("bad-option", () => call(ROCK, option));
  }
  for (const index of [-1, -1n, 0.5, Number.NaN, 2 ** 53, 2 ** 32, 2n ** 64n, "0", null]) {
    refuses("bad-option", () => circumnavigate(ROCK, { index }));
  }
  for (const route of [undefined, 7, [7], [[1]], [[1, 2, 3]], [[0.5, 1]], [["0", "1"]], Array(3)]) {
    refuses("bad-option", () => checkRoute(ROCK, route));
  }
  for (const call of [spiderToFly, walkToFly]) {
    for (const point of [undefined, 3, ["A1"]]) refuses("bad-option", () => call(point, "A1"));
    for (const rings of [0, 21, 2.5, Number.NaN, 2 ** 32 + 4, "4"]) {
      refuses("bad-option", () => call("A1", "B1", { rings }));
    }
    for (const radials of [2, 27]) refuses("bad-option", () => call("A1", "B1", { radials }));
    for (const point of ["", "I1", "A5", "A", "1A", "A-1", "\ud800"]) {
      refuses("bad-point", () => call("A1", point));
    }
  }
});

test("an error names the place from 1, and holds it from 0", () => {
  assert.throws(() => readMap("....\n.#?.\n.##.\n...."), {
    code: "unknown-symbol",
    row: 1,
    column: 2,
    message: /"\?" at row 2, column 3/,
  });
});

test("random text gives an answer or a ShortwayError, never a trap", () => {
  const random = seededRandom(5);
  const pieces = [...'....##\n\n\no ,;\t[]"01é🌊…\0\r', "\ud83c", "...\n", ".#.\n"];
  const outcomes = new Set();
  for (let round = 0; round < 3000; round++) {
    const map = Array.from({ length: random(14) }, () => pieces[random(pieces.length)]).join("");
    try {
      ON_A_MAP[random(ON_A_MAP.length)](map, { pad: random(2) === 1 });
      outcomes.add("answer");
    } catch (error) {
      assert.ok(error instanceof shortway.ShortwayError, `${JSON.stringify(map)}: ${error}`);
      outcomes.add(error.code);
    }
  }
  assert.ok(outcomes.has("answer") && outcomes.size > 4, [...outcomes].join());
});
