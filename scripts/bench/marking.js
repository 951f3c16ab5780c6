// Marking the output of a student's program.

import { greatest, percentile, timeOf } from "./figures.js";
import { builtPackage } from "./functions.js";
import { islandOutputs, spiderOutputs } from "./outputs.js";

/** @returns {AsyncGenerator<import("./figures.js").Figure>} */
export async function* markingFigures() {
  const { circumnavigate, markOutput, spiderToFly, testInput } = await builtPackage();
  const maps = testInput("island").trim().split("\n\n");
  const pairs = testInput("spider").trim().split("\n");
  const solved = maps.map((map) => circumnavigate(map).text);
  const lengths = pairs.map((pair) => spiderToFly(pair.slice(0, 2), pair.slice(3)));
  const right = { island: solved.join("\n\n"), spider: lengths.join("\n") };
  const hard = { island: islandOutputs(maps, solved), spider: spiderOutputs(pairs, lengths) };

  for (const puzzle of /** @type {const} */ (["island", "spider"])) {
    /** @param {string} output */
    const timeToMark = (output) =>
      percentile(Array.from({ length: 5 }, () => timeOf(() => markOutput(puzzle, output))));
    const work = `\`markOutput\` on a full ${puzzle} output`;
    yield { work, value: timeToMark(right[puzzle]), unit: " ms", target: { most: 100 } };

    const times = Object.entries(hard[puzzle]).map(([detail, write]) => ({
      detail,
      value: timeToMark(write()),
    }));
    yield {
      work: `\`markOutput\`, the slowest of ${times.length} hard ${puzzle} outputs`,
      ...greatest(times),
      unit: " ms",
      target: { most: 500 },
    };
  }
}
