// However an output is dressed, it gets the marks of its clean form.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { markOutput, testInput } from "shortway";
import { box, search } from "../programs/routes.js";
import { islandOutput, jump, spiderOutput } from "../support/outputs.js";
import { importSource } from "../support/source.js";

const PAIRS = testInput("spider").trim().split("\n");
const MAPS = testInput("island").trim().split("\n\n");
const LENGTHS = spiderOutput(jump).trim().split("\n").map(Number);
const SOLVED = islandOutput(search).trim().split("\n\n");
const BOXED = islandOutput(box).trim().split("\n\n");

const passes = (puzzle, output) => markOutput(puzzle, output).cases.map(({ passed }) => passed);
const fill = (form, values) => form.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function drawn(map, symbols = ["#", ".", "o"], between = "") {
  const cells = (row) => [...row].map((cell) => symbols["#.o".indexOf(cell)]).join(between);
  return map.split("\n").map(cells);
}

for (const sample of JSON.parse(readFileSync("tests/data/cases/outputs.json", "utf8")).outputs) {
  const { name, puzzle, each, join = "\n", before = "", after = "", symbols, between } = sample;
  test(`${puzzle}: ${name}`, () => {
    const ofJump = (pair, place) => {
      const [spider, fly] = pair.split(" ");
      return { spider, fly, length: LENGTHS[place].toFixed(3) };
    };
    const ofMap = (map, place) => ({
      solved: drawn(SOLVED[place], symbols, between).join("\n"),
      rows: `['${SOLVED[place].split("\n").join("', '")}']`,
      marked: `x${map.slice(1)}`,
      stray: ".o".padEnd(map.indexOf("\n"), "."),
    });
    const cases = (puzzle === "spider" ? PAIRS.map(ofJump) : MAPS.map(ofMap)).slice(
      0,
      sample.cases,
    );
    const output = before + cases.map((values) => fill(each, values)).join(join) + after;
    assert.equal(passes(puzzle, output).filter(Boolean).length, sample.passes ?? cases.length);
  });
}

function seeded(seed) {
  let state = seed;
  const chance = (share) => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647 < share;
  };
  return { chance, pick: (...all) => all.find((_, place) => chance(1 / (all.length - place))) };
}

function framed({ pick }, body) {
  const head = pick("", "Group 7\n", "PS C:\\> python main.py\nWorking...\n", "Version 1.5\n");
  const foot = pick("", "\n", "\nTime: 0.02\n", "\nDone.\n1089 cases\n");
  return (head + body + foot).replaceAll("\n", pick("\n", "\r\n", " \n", "\n\n"));
}

test("right and wrong lengths in random dress get the marks of the clean form", () => {
  const random = seeded(1);
  const { chance, pick } = random;
  for (let round = 0; round < 150; round++) {
    const share = pick(0, 0.1, 0.5, 1);
    const isRight = LENGTHS.map(() => !chance(share));
    const digits = pick(3, 6, 15);
    const mark = pick(".", ".", ",");
    const notation = pick("toFixed", "toFixed", "toExponential");
    const printed = (value) => value[notation](digits + 1).replace(".", mark);
    const answer = pick(
      ..."{d}|{s} {f} {d}|{s} {f}\n{d}|Distance: {d}|{n}: {d}|{d} cm|('{s}', '{f}', {d})".split(
        "|",
      ),
      ..."{s};{f};{d}|\u001b[33m{d}\u001b[39m|Jump {n} from {s} to {f} is {d} long.".split("|"),
    );
    // A debugging line has the right number, which must earn nothing.
    const debug = pick(
      "",
      "",
      "raw = {r}\n",
      "a 1 b 2\nso far {r}\n",
      `${answer.replace("{d}", "{r}")}\n`,
    );
    const aside = pick("", "same radial\n", "special case 0\n");
    const lines = PAIRS.map((pair, n) => {
      const [s, f] = pair.split(" ");
      const right = LENGTHS[n];
      const values = {
        s,
        f,
        n,
        r: printed(right),
        d: printed(isRight[n] ? right : right + 0.0123),
      };
      return (s[0] === f[0] ? aside : "") + fill(debug + answer, values);
    });
    const output = framed(random, lines.join("\n"));
    assert.deepEqual(passes("spider", output), isRight, output.slice(0, 200));
  }
});

test("right and wrong drawings in random dress get the marks of the clean form", () => {
  const random = seeded(2);
  const { chance, pick } = random;
  for (let round = 0; round < 80; round++) {
    const share = pick(0, 0.3, 1);
    const isRight = MAPS.map(() => !chance(share));
    const symbols = [...pick("#.o", "#.*", "102", "X~•", "🟩🟦🟥", "#-+")];
    const between = pick("", "", " ", "\t", ", ", " | ");
    const form = pick(
      (rows) => rows.join("\n"),
      (rows) => `Map:${rows.join("\n")}`,
      (rows) => rows.map((row) => `║${row}║`).join("\n"),
      (rows) => rows.map((row, number) => `row ${number}: ${row}`).join("\n"),
      (rows) => `[[${rows.join("], [")}]]`,
    );
    const show = (map) => form(drawn(map, symbols, between));
    const first = pick(undefined, MAPS, SOLVED);
    const gap = pick("\n\n", "\n", "\nNext map\n");
    const all = isRight.flatMap((right, n) =>
      [first?.[n] ?? [], (right ? SOLVED : BOXED)[n]].flat(),
    );
    const output = framed(random, all.map(show).join(gap));
    assert.deepEqual(passes("island", output), isRight, output.slice(0, 200));
  }
});

test("answers count in whatever words, wrapped like a list, or on blank water", () => {
  const worded = LENGTHS.map((length, n) => `${n % 3 ? "By the cosine" : "Straight"}: ${length}`);
  const wrapped = LENGTHS.map((length, n) => length + (n % 8 === 7 ? "\n" : " "));
  for (const output of [`${worded.join("\n")}\nTime: 0.02`, `[${wrapped.join("")}]`])
    assert.equal(markOutput("spider", output).score, 1);
  assert.equal(markOutput("island", SOLVED.join("\n\n").replaceAll(".", " ")).score, 1);
});

test("joined points, a quoted map, and a crash in a terminal that lost the start", () => {
  const joined = PAIRS.map((pair, n) => `${pair.replace(" ", "")} = ${LENGTHS[n]}`);
  assert.equal(markOutput("spider", joined.join("\n")).score, 1);
  assert.equal(markOutput("island", SOLVED.map((map) => JSON.stringify(map)).join("\n")).score, 1);
  const middle = LENGTHS.map((_, n) => n >= 200 && n < 700);
  assert.deepEqual(passes("spider", LENGTHS.slice(200, 700).join("\n")), middle);
});

test("an island output whose start is lost only lacks those maps", () => {
  const { cases } = markOutput(
    "island",
    SOLVED.slice(11).join("\n\n").split("\n").slice(3).join("\n"),
  );
  const codes = cases.map(({ problem }) => problem?.code);
  assert.deepEqual(codes, [...Array(12).fill("missing"), ...Array(8).fill(undefined)]);
});

test("a later drawing counts, even if it runs over land", () => {
  const guesses = SOLVED.map((map) => `${map}\n\n${map.replace("#", "o")}`);
  // Of the smallest islands, too little is left to recognise.
  const cases = markOutput("island", guesses.join("\n\n")).cases.slice(3);
  assert.deepEqual(
    cases.map(({ problem }) => problem?.code),
    Array(17).fill("on-land"),
  );
});

const codesOf = (puzzle, output) =>
  new Set(markOutput(puzzle, output).cases.map(({ problem }) => problem?.code));
const each = (form, lengths = LENGTHS) =>
  `${lengths.map((d, n) => form(d.toFixed(4), PAIRS[n], n)).join("\n")}\n`;
const branch = (pair) =>
  pair.includes("0") ? "centre" : pair[0] === pair[3] ? "radial" : "cosine";
const PLAIN = each((d) => d);
const SQUARES = each((d) => d * d);
const CRASHED = `${LENGTHS.slice(0, 313).join("\n")}\nIndexError\n`;
const SORTED = PAIRS.map((pair, n) => `${pair}\n${LENGTHS[n]}`)
  .sort()
  .join("\n");
const WORDED = each((d, pair) => `${branch(pair)}: ${d}`);

for (const [name, output] of Object.entries({
  "a stray number, then a debugging line before each answer": `7\n${each((d) => `angle = 45\n${d}`)}`,
  "a stray number, then a square before each answer": `7\n${each((d) => `${d * d}\n${d}`)}`,
  "a bare debugging line, and a stray number last": `${each((d) => `${d * d}\nd = ${d}`)}0.02`,
  "two runs": PLAIN + PLAIN,
  "two runs in a terminal": `$ python3 a.py\n${PLAIN}$ python3 a.py\n${PLAIN}$`,
  "a wrong run, then a right one": SQUARES + PLAIN,
  "a crash, then a whole run": CRASHED + PLAIN,
  "a whole run, then a crash": PLAIN + CRASHED,
  "two runs with two lines for a case": each((d) => `${d * d}\n${d}`).repeat(2),
  "two runs worded by branch": WORDED + WORDED,
  "the input, then answers worded by branch": testInput("spider") + WORDED,
  "each pair, then its answer worded by branch": each(
    (d, pair) => `${pair}\n${branch(pair)}: ${d}`,
  ),
  "a debugging line, then answers worded by branch": each(
    (d, pair) => `angle = 45\n${branch(pair)}: ${d}`,
  ),
  "a debugging line in one branch": each((d, pair) =>
    branch(pair) === "cosine" ? `angle = 45\nd = ${d}` : `${branch(pair)}: ${d}`,
  ),
  "each pair below its answer": testInput("spider") + each((d, pair) => `${d}\n${pair}`),
  "a window's title and a cleared line": `\u001b]0;python 3.12\u0007${each((d) => `\u001b[2K\u001b(B${d}`)}`,
  "words in another script": each((d) => `угол 45\nдлина≈${d}`),
  "a counter after the answer": each((d, _, n) => `${d} (case ${n + 1})`),
  "a counter on a line of its own": each((d, _, n) => `${d}\n${n + 1} of 1089 done`),
  "a console's place after the answer": each((d) => `${d} script.js:12:9`),
  "a console's place for each branch": each(
    (d, pair) => `${d} a.js:${pair.includes("0") ? 8 : 12}`,
  ),
  "the pairs in order, each above its answer": SORTED,
  "the pairs in order, and then a bare time": `${SORTED}\n0.02`,
  "complex numbers, as Python prints them": each((d) => (Number(d) ? `(${d}+0j)` : "0j")),
  "marks that a chat adds": each((d) => `\u200e${d[0]}\u200b${d.slice(1)}`),
})) {
  test(`spider: ${name}`, () => assert.equal(markOutput("spider", output).score, 1));
}

test("an earlier run earns nothing", () => {
  assert.deepEqual(markOutput("spider", PLAIN + SQUARES), markOutput("spider", SQUARES));
});

test("a copy from a terminal may start between a debugging line and its answer", () => {
  const lines = each((d) => `angle = 45\n${d}`).split("\n");
  const kept = LENGTHS.map((_, n) => n >= 600);
  assert.deepEqual(passes("spider", lines.slice(1201).join("\n")), kept);
  assert.deepEqual(passes("spider", `${LENGTHS.slice(600).join("\n")}\n0.02`), kept);
});

test("the 100 items that Node prints of a list get their credit", () => {
  const lists = [
    LENGTHS,
    LENGTHS.map((length) => length.toFixed(3)),
    PAIRS.map((pair, n) => [pair, LENGTHS[n]]),
  ];
  for (const list of lists) {
    const codes = markOutput("spider", inspect(list)).cases.map(({ problem }) => problem?.code);
    assert.deepEqual(codes, [...Array(100).fill(undefined), ...Array(989).fill("missing")]);
  }
});

test("numbers that may not be the answers are not called wrong", () => {
  const outputs = [
    each((d) => `${d}\nsquare ${d * d}`),
    each((d) => `${d}, the root of ${d * d}`),
    each((d, _, n) => (n < 5 ? `${77 + n}\n${d}` : d)),
    each(
      (d) => d,
      LENGTHS.filter((length) => length > 1e-9),
    ),
    each((d, pair) => `${d * 2}\nring ${pair[1]}`),
    `[${LENGTHS.slice(0, 3).join(" ")} ... ${LENGTHS.slice(-3).join(" ")}]`,
  ];
  for (const output of outputs) {
    assert.ok(!codesOf("spider", output).has("wrong"), output.slice(0, 80));
    assert.equal(markOutput("spider", output).mistake, undefined);
  }
  const doubled = `Version 1.5\n${each((d) => d * 2)}`;
  assert.deepEqual(codesOf("spider", doubled), new Set([undefined, "wrong"]));
});

test("the route's cells above each map are no drawing", () => {
  const listed = (map, n) => `${JSON.stringify(search(MAPS[n].split("\n")))}\n${map}`;
  const maps = SOLVED.map(listed);
  assert.equal(markOutput("island", maps.join("\n\n")).score, 1);
  const inDigits = SOLVED.map((map, n) => listed(drawn(map, [..."102"]).join("\n"), n));
  assert.equal(markOutput("island", inDigits.join("\n\n")).score, 1);
  assert.equal(markOutput("island", maps.slice(1).join("\n\n")).cases[0].problem.code, "missing");
});

test("drawings that went through a word processor or a chat are read as maps are", () => {
  const output = SOLVED.join("\n\n");
  assert.equal(markOutput("island", output.replaceAll("...", "…")).score, 1);
  assert.equal(markOutput("island", output.replaceAll("#o", "#\u200eo")).score, 1);
});

test("drawings are read as Node and a browser's console show them", () => {
  assert.equal(markOutput("island", inspect(SOLVED)).score, 1);
  assert.equal(markOutput("island", SOLVED.map((map) => `${map} a.js:12:9`).join("\n")).score, 1);
});

test("an echo is not called undrawn if the answers may be in a form that was not read", () => {
  const cells = SOLVED.slice(0, 12).map((map) => [...map].join("\n"));
  const output = testInput("island") + cells.join("\n");
  assert.deepEqual(codesOf("island", output), new Set(["unreadable"]));
  const inOneLine = SOLVED.map((map) => JSON.stringify(drawn(map, undefined, ",")));
  const listed = testInput("island") + inOneLine.join("\n");
  assert.deepEqual(codesOf("island", listed), new Set(["unreadable"]));
  const titled = MAPS.map((map, n) => `Map ${n}\n${map}\nLength: 0`);
  assert.deepEqual(codesOf("island", titled.join("\n\n")), new Set(["gap"]));
});

test("the cells that a search has visited are no later answer", () => {
  const visited = [(map) => map.replaceAll(".", "v"), (map) => map.replaceAll("..", ".v")];
  for (const show of visited) {
    const output = SOLVED.map((map, n) => `${map}\n\nvisited:\n${show(MAPS[n])}`);
    assert.equal(markOutput("island", output.join("\n\n")).score, 1);
  }
});

test("rows that Node has wrapped are not taken for the smallest maps", () => {
  const cells = (map) => map.split("\n").map((row) => [...row]);
  const output = SOLVED.map((map) => inspect(cells(map))).join("\n");
  assert.deepEqual(passes("island", output).slice(0, 3), [true, true, true]);
  assert.deepEqual(codesOf("island", output), new Set([undefined, "map-changed"]));
});

test("flood fills leave the search enough moves for a right drawing", () => {
  const flooded = MAPS.map((map) => map.replaceAll(".", "o"));
  const { cases } = markOutput("island", flooded.with(19, SOLVED[19]).join("\n\n"));
  assert.deepEqual(
    cases.map(({ passed }) => passed),
    [...Array(19).fill(false), true],
  );
});

test("the teacher's note tells of a doubt, of a program's bug, or of the first failure", async () => {
  const { outputNote } = await importSource("www/program/wording.ts");
  const { languageFor } = await importSource("www/messages/languages.ts");
  const failure = { number: 3, code: "wrong", cell: null, printed: "77" };
  const stored = { score: 0.5, mistake: null, failure };
  for (const [marks, expected] of [
    [{}, "Case 3: The program printed 77."],
    [{ failure: null }, ""],
    [{ failure: { ...failure, code: "gap", printed: null } }, "Case 3: No route is drawn."],
    [{ mistake: "radians" }, "passing degrees to cos"],
    [
      { hasPrinted: true },
      "Check by hand: the file ends with an output that may have been misread.",
    ],
    [
      { caveat: { kind: "unsure", line: "angle 45" } },
      "Check by hand: it is not certain that lines like “angle 45” are the answers.",
    ],
  ]) {
    assert.equal(outputNote(languageFor("en"), { ...stored, ...marks }), expected);
  }
});
