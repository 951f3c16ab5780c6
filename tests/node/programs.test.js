// Real programs, made from the starters, run on the real input and are marked.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { markOutput, readMap, testInput } from "shortway";

const read = (path) => readFileSync(path, "utf8");
const run = (program, args, puzzle, options) =>
  execFileSync(program, args, { input: testInput(puzzle, options), encoding: "utf8" });

function javaScript(puzzle, body, options) {
  const routes = `import * as routes from "${pathToFileURL("tests/programs/routes.js")}";\n`;
  const code = routes + read(`docs/starters/${puzzle}.mjs`).replace(/throw .*/, body);
  return run(process.execPath, ["--input-type=module", "-e", code], puzzle, options);
}

function python(puzzle, body) {
  const indented = body.replaceAll("\n", "\n    ");
  const code = read(`docs/starters/${puzzle}.py`).replace(/return .*Write this\./, indented);
  return run(process.env.PYTHON ?? "python3", ["-c", code], puzzle);
}

const jumps = (formula, options) =>
  javaScript(
    "spider",
    `const [a, b] = [+spider[1], +fly[1]];
    const gaps = Math.abs(spider.charCodeAt(0) - fly.charCodeAt(0));
    const [angle, { cos, sin, sqrt, hypot, min, abs, PI }] = [gaps * Math.PI / 4, Math];
    const right = hypot(a - b * cos(angle), b * sin(angle));
    return ${formula};`,
    options,
  );
const routes = (call, options) => javaScript("island", `return routes.${call};`, options);

const RIGHT = { island: routes("search(rows)"), spider: jumps("right") };
const INPUT = { island: testInput("island"), spider: testInput("spider") };

/** The place and the code of each failure. */
const failures = (puzzle, output) =>
  markOutput(puzzle, output).cases.flatMap(({ passed, problem }, place) =>
    passed ? [] : [`${place} ${problem.code}`],
  );

test("the completed starters score 1", () => {
  const polar = `import cmath
place = lambda name: cmath.rect(int(name[1]), "ABCDEFGH".index(name[0]) * cmath.pi / 4)
return abs(place(spider) - place(fly))`;
  assert.deepEqual(failures("spider", python("spider", polar)), []);
  assert.deepEqual(failures("island", python("island", read("tests/programs/search.py.txt"))), []);
  const seeded = { seed: "week 3" };
  assert.equal(markOutput("spider", jumps("right", seeded), seeded).score, 1);
  assert.equal(markOutput("island", routes("search(rows)", seeded), seeded).score, 1);
});

for (const [puzzle, mistake, program] of [
  ["island", "box", "box(rows)"],
  ["island", "bay", "coast(rows)"],
  ["island", "bay", "shore(rows)"],
  ["island", "diagonal-one", "search(rows, () => 1)"],
  ["island", "diagonal-two", "search(rows, (isDiagonal) => (isDiagonal ? 2.001 : 1))"],
  ["island", undefined, "half(rows)"],
  ["spider", "radians", "sqrt(a * a + b * b - 2 * a * b * cos(45 * gaps))"],
  ["spider", "no-root", "right ** 2"],
  ["spider", "sign", "sqrt(a * a + b * b + 2 * a * b * cos(angle))"],
  ["spider", "pythagoras", "hypot(a, b)"],
  ["spider", "walk", "min(a + b, abs(a - b) + min(a, b) * min(gaps, 8 - gaps) * 2 * sin(PI / 8))"],
  ["spider", "rounding", "right.toFixed(2)"],
  ["spider", "sign", "gaps % 2 ? sqrt(a * a + b * b + 2 * a * b * cos(angle)) : right"],
  ["spider", undefined, "gaps === 4 ? 0 : right"],
  // Its wrong answers are those of the wrong sign, but its right ones are not.
  ["spider", undefined, "sqrt(a * a + b * b - 2 * a * b * cos(gaps > 4 ? angle - PI : angle))"],
]) {
  test(`${program} fails, with the mistake ${mistake}`, () => {
    const marks = markOutput(puzzle, (puzzle === "island" ? routes : jumps)(program));
    assert.ok(marks.score < 0.95, `${marks.score}`);
    assert.equal(marks.mistake, mistake);
  });
}

test("the cases keep the puzzles' promises", () => {
  for (let seed = 0; seed < 30; seed++) {
    const maps = testInput("island", { seed: `${seed}` })
      .trim()
      .split("\n\n");
    assert.equal(new Set(maps).size, 20);
    for (const map of maps) assert.deepEqual(readMap(map), { rows: map.split("\n"), notes: [] });
    assert.equal(maps.at(-1).split("\n").length, 60);
  }
  assert.equal(new Set(INPUT.spider.trim().split("\n")).size, 33 * 33);
});

// Teachers have handed these out. If this fails, the cases must change back.
test("a seed keeps its cases", () => {
  const digest = (puzzle, seed) =>
    createHash("sha256").update(testInput(puzzle, { seed })).digest("hex").slice(0, 12);
  const digests = ["island", "spider"].flatMap((name) => [digest(name), digest(name, "week 3")]);
  assert.deepEqual(digests, ["97d11aeed778", "a1c95722cb14", "4d994033c355", "849b40f29b6f"]);
});

test("untidy output is marked as the clean form is", () => {
  const wrong = { island: routes("coast(rows)"), spider: jumps("gaps === 3 ? a : right") };
  for (const outputs of [RIGHT, wrong]) {
    const pairs = INPUT.spider.split("\n");
    const echoed = (glue) => (text) =>
      text
        .trim()
        .split("\n")
        .map((line, place) => glue(pairs[place], line))
        .join("\n");
    const forBoth = [
      (text) => text.replaceAll("\n", "\r\n"),
      (text) => text.replaceAll("\n", " \n\n"),
      (text) => text.replaceAll("\n\n", "\n"),
      (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
      (text) => `PS C:\\> python main.py\nGroup 7\nWorking...\nInput: ${text}\nDone in 0.2\n`,
    ];
    const forms = {
      island: [
        ...forBoth,
        (text) => INPUT.island + text,
        (text) => text.replaceAll("o", "*"),
        (text) => text.replace(/./g, "$& "),
      ],
      spider: [
        ...forBoth,
        (text) => text.replaceAll(".", ","),
        (text) => INPUT.spider + text,
        (text) => text.replaceAll("\n", " "),
        (text) => `[${text.trim().replaceAll("\n", ", ")}]`,
        echoed((_, line) => Number(line).toExponential()),
        echoed((_, line) => Number(line).toFixed(30)),
        echoed((_, line) => `Next case\n${line}`),
        echoed((_, line) => `angle 135\n${line}`),
        echoed((_, line) => `2 1 3\ntook 0.01\n${line}`),
        echoed((pair, line) => `${pair} ${line}`),
        echoed((pair, line) => `${pair}\n${line}`),
        echoed((pair, line) => `${pair.replace(" ", ",")},${line}`),
      ],
    };
    for (const [puzzle, output] of Object.entries(outputs)) {
      for (const form of forms[puzzle]) {
        assert.deepEqual(failures(puzzle, form(output)), failures(puzzle, output), `${form}`);
      }
    }
  }
});

test("a missing or garbled case fails alone", () => {
  for (const [puzzle, gap] of [
    ["island", "\n\n"],
    ["spider", "\n"],
  ]) {
    const answers = RIGHT[puzzle].trim().split(gap);
    for (const place of [0, 10, answers.length - 3, answers.length - 1]) {
      // Of two equal answers in a row, nobody can tell which is missing.
      assert.notEqual(answers[place], answers[place + 1]);
      assert.deepEqual(failures(puzzle, answers.toSpliced(place, 1).join(gap)), [
        `${place} missing`,
      ]);
      const [garbled, code] =
        puzzle === "island" ? [answers[place].replace("#", "o"), "on-land"] : ["NaN", "unreadable"];
      assert.deepEqual(failures(puzzle, answers.with(place, garbled).join(gap)), [
        `${place} ${code}`,
      ]);
    }
  }
});

test("a program that crashed gets credit for what it printed", () => {
  const crash = "\nTraceback (most recent call last):\nIndexError: list index out of range\n";
  for (const [puzzle, gap] of [
    ["island", "\n\n"],
    ["spider", "\n"],
  ]) {
    const answers = RIGHT[puzzle].trim().split(gap);
    const half = puzzle === "island" ? `${gap}${answers[12].split("\n", 3).join("\n")}` : "";
    const rest = answers.slice(12).map((_, later) => `${12 + later} missing`);
    assert.deepEqual(failures(puzzle, answers.slice(0, 12).join(gap) + half + crash), rest);
    assert.equal(markOutput(puzzle, "").score, 0);
  }
});

test("an output whose start is lost gets credit for the rest", () => {
  const answers = RIGHT.spider.trim().split("\n");
  for (const lost of [89, 789]) {
    const missing = Array.from({ length: lost }, (_, place) => `${place} missing`);
    assert.deepEqual(failures("spider", answers.slice(lost).join("\n")), missing);
  }
});

test("the answers to another seed earn no credit by shifting", () => {
  const other = jumps("right", { seed: "other" }).trim().split("\n");
  const inPlace = RIGHT.spider
    .trim()
    .split("\n")
    .filter((line, n) => Math.abs(line - other[n]) < 0.001);
  assert.equal(markOutput("spider", other.join("\n")).score, inPlace.length / other.length);
});

test("bad arguments and too much output are refused", () => {
  for (const output of ["1".repeat(2 ** 23 + 1), "1\n".repeat(20_001)]) {
    assert.throws(() => markOutput("spider", output), { code: "too-large", message: /8 MiB/ });
  }
  assert.throws(() => testInput("quiz"), { code: "bad-option" });
  assert.throws(() => testInput("island", { seed: "v3:a" }), { code: "bad-option" });
  assert.throws(() => markOutput("island", 7), { code: "bad-option" });
});
