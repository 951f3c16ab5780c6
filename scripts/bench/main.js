// Prints the figures of docs/performance.md, each beside its target.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "../browsers.js";
import { serve } from "../serve.js";
import { ask, Failure } from "../shell.js";
import { setUpRust } from "../toolchain.js";
import { COLD_PAGES, coldFigures, lessonFigures } from "./cold.js";
import { ms, tableRow } from "./figures.js";
import { functionFigures, readerFigures } from "./functions.js";
import { memoryFigures, verdictFigures } from "./largest.js";
import { markingFigures } from "./marking.js";
import { roundFigures } from "./rounds.js";
import { strokeFigures } from "./stroke.js";
import { yearFigures } from "./year.js";

/**
 * @typedef {import("./figures.js").Figure} Figure
 * @typedef {import("@playwright/test").Browser} Browser
 */

/** @returns {Generator<Figure>} */
function* nativeFigures() {
  setUpRust();
  const printed = ask("cargo", ["bench", "--locked", "--quiet", "--bench", "native"]);
  if (!printed) throw new Failure("Failed: cargo bench --bench native");
  const [solver, dijkstra] = JSON.parse(printed);
  yield {
    work: "Dijkstra's search against the native solver, on Great Britain",
    value: dijkstra / solver,
    unit: "×",
    detail: `${ms(dijkstra)} against ${ms(solver)}`,
  };
}

/** @returns {Generator<Figure>} */
function* weightFigures() {
  const value = gzipSync(readFileSync("dist/shortway.js")).length / 1000;
  yield { work: "`dist/shortway.js`, gzipped", value, unit: " KB" };
}

/** What the figures were measured with. */
const equipment = new Set([
  `${cpus().length} × ${cpus()[0]?.model}`,
  `Node ${process.versions.node}`,
]);

/** @param {(browser: Browser, server: string) => AsyncIterable<Figure>} figures */
function inChromium(figures) {
  return async function* () {
    const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
    equipment.add(`Chromium ${browser.version()}`);
    const { url, close } = await serve("dist/site", { pages: COLD_PAGES });
    try {
      yield* figures(browser, url);
    } finally {
      close();
      await browser.close();
    }
  };
}

const GROUPS = {
  functions: functionFigures,
  reader: readerFigures,
  marking: markingFigures,
  native: nativeFigures,
  verdict: inChromium(verdictFigures),
  rounds: inChromium(roundFigures),
  year: inChromium(yearFigures),
  stroke: inChromium(strokeFigures),
  memory: inChromium(memoryFigures),
  cold: inChromium(coldFigures),
  lesson: inChromium(lessonFigures),
  weight: weightFigures,
};

/** @param {string[]} words Only groups with one of these in their name run. None means all. */
export async function bench(words) {
  const names = Object.keys(GROUPS);
  const unknown = words.find((word) => !names.some((name) => name.includes(word)));
  if (unknown) throw new Failure(`No benchmark "${unknown}". Use one of: ${names.join(", ")}.`);

  console.log("| Work | Measured | Target | Details |\n| --- | --- | --- | --- |");
  for (const [name, figures] of Object.entries(GROUPS)) {
    if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
    for await (const figure of figures()) console.log(tableRow(figure));
  }
  console.log(`\n${[...equipment].join(", ")}`);
}
