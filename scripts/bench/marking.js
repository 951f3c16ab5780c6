// Marking the output of a student's program.

import { percentile, timeOf } from "./figures.js";
import { builtPackage } from "./functions.js";

/** @returns {AsyncGenerator<import("./figures.js").Figure>} */
export async function* markingFigures() {
  const { circumnavigate, markOutput, spiderToFly, testInput } = await builtPackage();
  const maps = testInput("island").trim().split("\n\n");
  const pairs = testInput("spider").trim().split("\n");
  const outputs = {
    island: maps.map((map) => circumnavigate(map).text).join("\n\n"),
    spider: pairs.map((pair) => spiderToFly(pair.slice(0, 2), pair.slice(3))).join("\n"),
  };
  for (const puzzle of /** @type {const} */ (["island", "spider"])) {
    const times = Array.from({ length: 5 }, () =>
      timeOf(() => markOutput(puzzle, outputs[puzzle])),
    );
    const work = `\`markOutput\` on a full ${puzzle} output`;
    yield { work, value: percentile(times), unit: " ms", target: { most: 100 } };
  }
}
