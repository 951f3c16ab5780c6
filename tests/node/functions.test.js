// The right answers, through the package's exports.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { checkRoute, circumnavigate, countRoutes, readMap, spiderToFly, walkToFly } from "shortway";
import { awkward, coast, coasts, expectedReadings, mapFile, puzzle } from "../support/data.js";

const pair = ({ straight, diagonal }) => [straight, diagonal];

describe("circumnavigate", () => {
  test("draws the six unique examples, from text, rows and bytes", () => {
    assert.equal(puzzle.unique.length, 6);
    for (const { map, solved } of puzzle.unique) {
      const text = map.join("\n");
      for (const input of [map, text, Buffer.from(text)]) {
        assert.equal(circumnavigate(input).text, solved.join("\n"));
      }
    }
  });

  test("returns plain data", () => {
    assert.deepEqual(circumnavigate("...\n.#.\n..."), {
      text: ".o.\no#o\n.o.",
      route: [
        [0, 1],
        [1, 2],
        [2, 1],
        [1, 0],
      ],
      length: { straight: 0, diagonal: 4, value: 4 * Math.SQRT2, text: "4√2" },
      notes: [],
    });
  });

  test("has every known length", () => {
    const real = Object.entries(coasts).map(([name, facts]) => ({ map: coast(name), ...facts }));
    for (const known of [...puzzle.unique, puzzle.example, puzzle.several, ...awkward, ...real]) {
      assert.deepEqual(pair(circumnavigate(known.map).length), pair(known));
    }
  });

  test("keeps the map's symbols, and takes any third", () => {
    assert.equal(circumnavigate("~~~\n~X~\n~~~", { path: "⛵" }).text, "~⛵~\n⛵X⛵\n~⛵~");
    assert.equal(circumnavigate("...\n.o.\n...").text, ".*.\n*o*\n.*.");
    assert.equal(circumnavigate("#", { pad: true }).text, ".o.\no#o\n.o.");
  });

  test("gives each shortest route once by index", () => {
    const { map, fourOfTheSix } = puzzle.several;
    const all = [0, 1n, 2, 3n, 4, 5n].map((index) => circumnavigate(map, { index }).text);
    assert.equal(new Set(all).size, 6);
    for (const rows of fourOfTheSix) assert.ok(all.includes(rows.join("\n")));
    assert.throws(() => circumnavigate(map, { index: 6 }), { code: "bad-option" });
  });

  test("takes an index past 64 bits whole", () => {
    const map = coast("sulawesi.txt");
    const last = BigInt(coasts["sulawesi.txt"].count) - 1n;
    const one = circumnavigate(map, { index: last });
    const other = circumnavigate(map, { index: last - 1n });
    assert.notEqual(one.text, other.text);
    assert.equal(checkRoute(map, one.route).verdict, "shortest");
    assert.throws(() => circumnavigate(map, { index: last + 1n }), { code: "bad-option" });
  });
});

test("countRoutes is exact, and null only where opposite stretches can meet", () => {
  for (const [name, { count }] of Object.entries(coasts)) {
    if (count) assert.equal(countRoutes(coast(name)), BigInt(count), name);
  }
  for (const { name, map, count } of awkward) {
    assert.equal(countRoutes(map), name === "opposite stretches can meet" ? null : BigInt(count));
  }
});

test("checkRoute judges cells and drawings", () => {
  const { map, oneShortest, oneLonger } = puzzle.example;
  assert.equal(checkRoute(map, oneShortest.join("\n")).verdict, "shortest");
  const longer = checkRoute(map, oneLonger.drawn.join("\n"));
  assert.deepEqual([longer.verdict, longer.length.text], ["longer", "22 + 7√2"]);

  const { route, length } = circumnavigate(map);
  assert.deepEqual(checkRoute(map, [...route, route[0]].reverse()), {
    verdict: "shortest",
    length,
    best: length,
  });
  assert.deepEqual(checkRoute(map, [...route, [4, 4]]), {
    verdict: "invalid",
    length: null,
    best: length,
    problem: { code: "on-land", cell: [4, 4] },
  });
  assert.equal(checkRoute(map, [[2 ** 32, 0]]).problem.code, "off-map");
  assert.equal(checkRoute(map, []).problem.code, "gap");
  assert.equal(checkRoute(map, "Segmentation fault").problem.code, "map-changed");
});

test("readMap reads each sample file, or refuses it at the right place", () => {
  const clean = mapFile("clean.txt").toString().trim().split("\n");
  for (const [name, expected] of Object.entries(expectedReadings)) {
    const {
      pad = false,
      rows,
      ...error
    } = typeof expected === "string" ? { rows: clean } : expected;
    const read = () => readMap(mapFile(name), { pad });
    if (rows) assert.deepEqual(read().rows, rows, name);
    else assert.throws(read, { name: "ShortwayError", ...error }, name);
  }
  const codes = (map) => readMap(map).notes.map(({ code }) => code);
  assert.deepEqual(codes(mapFile("header-row.csv")), ["skipped-line"]);
  assert.deepEqual(codes(awkward.find(({ name }) => name === "lake").map), ["lake"]);
});

test("all 33 × 33 jumps agree with plain coordinates", () => {
  const points = [["A0", 0, 0]];
  for (const [radial, letter] of [..."ABCDEFGH"].entries()) {
    for (const ring of [1, 2, 3, 4]) {
      const angle = (radial * Math.PI) / 4;
      points.push([letter + ring, ring * Math.sin(angle), ring * Math.cos(angle)]);
    }
  }
  for (const [spider, x, y] of points) {
    for (const [fly, toX, toY] of points) {
      assert.ok(Math.abs(spiderToFly(spider, fly) - Math.hypot(toX - x, toY - y)) < 1e-12);
    }
  }
  assert.equal(spiderToFly(" z20 ", "m20", { rings: 20, radials: 26 }), 40);
  assert.deepEqual(walkToFly("H3", "E2"), {
    points: ["H3", "H2", "H1", "A0", "E1", "E2"],
    distance: 5,
  });
});

test("a map and a drawn route may be arrays of rows or of characters", () => {
  const map = ["....", ".##.", "...."];
  const drawing = [".oo.", "o##o", ".oo."];
  const cells = (rows) => rows.map((row) => [...row]);
  assert.equal(circumnavigate(cells(map)).text, drawing.join("\n"));
  for (const route of [drawing, cells(drawing)])
    assert.equal(checkRoute(cells(map), route).verdict, "shortest");
  assert.equal(checkRoute(map, cells(drawing.with(0, ".o.."))).verdict, "invalid");
  for (const cell of ["", 1, undefined])
    assert.throws(() => circumnavigate(cells(map).with(1, [".", "#", cell, "."])), /Row 2/);
});
