// Prints the table of docs/performance.md.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "../browsers.js";
import { serve } from "../serve.js";
import { ask, Failure, say } from "../shell.js";
import { setUpRust } from "../toolchain.js";
import { COLD_PAGES, coldFigures } from "./cold.js";
import { ms, tableRow } from "./figures.js";
import { functionFigures } from "./functions.js";
import { strokeFigures } from "./stroke.js";

/** @returns {import("./figures.js").Figure} */
function nativeFigure() {
  setUpRust();
  const printed = ask("cargo", ["bench", "--locked", "--quiet", "--bench", "native"]);
  if (!printed) throw new Failure("Failed: cargo bench --bench native");
  const [solver, dijkstra] = JSON.parse(printed);
  return {
    work: "Dijkstra across a cut, to the native solver, on Great Britain",
    value: dijkstra / solver,
    unit: "×",
    target: { least: 100 },
    detail: `${ms(dijkstra)} to ${ms(solver)}`,
  };
}

/** @returns {import("./figures.js").Figure} */
function weightFigure() {
  const value = gzipSync(readFileSync("dist/shortway.js")).length / 1000;
  return { work: "`dist/shortway.js`, gzipped", value, unit: " KB", target: { most: 200 } };
}

export async function bench() {
  const executablePath = chromiumPath();
  say("Building and running the native benchmark");
  const native = nativeFigure();
  console.log("| Work | Measured | Target | From |\n| --- | --- | --- | --- |");
  for await (const figure of functionFigures()) console.log(tableRow(figure));
  console.log(tableRow(native));

  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const { url, close } = await serve(".", { pages: COLD_PAGES });
  try {
    for (const figures of [
      strokeFigures(browser, `${url}/dist/site/`),
      coldFigures(browser, url),
    ]) {
      for await (const figure of figures) console.log(tableRow(figure));
    }
    console.log(tableRow(weightFigure()));
    const machine = `${cpus().length} × ${cpus()[0]?.model}`;
    console.log(`\n${machine}, Node ${process.versions.node}, Chromium ${browser.version()}`);
  } finally {
    close();
    await browser.close();
  }
}
