/** Which exercises a sheet has. */

import type { Scene } from "../../core/link.js";
import { createWidget, tools } from "../../page/tools.js";
import { contentOf, of, type Puzzle } from "../scenes.js";

const OLD_COUNT = 6;
/** There are few easy jumps, so the search for different ones has to end somewhere. */
const OLD_TRIES = 100;

/** None without a seed, since nothing could then bring the same round to a screen. */
export function roundExercises(round: Scene): Scene[] {
  return round.attributes.seed?.trim() ? tools().round(round) : [];
}

/**
 * The sheets of the first release. Teachers hold their seeds on paper, so this must never change:
 * exercise by exercise, the seed gets a number, and repeats are left out.
 */
export function oldExercises(tag: Puzzle, seed: string, difficulty: string): Scene[] {
  // That release refused the seeds that are reserved for later generators.
  if (/^v\d+:/.test(seed)) return [];
  const found = new Map<string, Scene>();
  for (let number = 1; found.size < OLD_COUNT && number <= OLD_TRIES; number++) {
    const attributes = { seed: `${seed}-${number}`, difficulty, mode: "view" };
    const content = contentOf(of(createWidget({ tag, attributes })));
    found.set(JSON.stringify(content), content);
  }
  return [...found.values()];
}
