/** How results are read, by the summary and by a course's gradebook alike. */

import type { ExerciseResult } from "../core/types.js";

export function isTried({ tries, revealed }: ExerciseResult): boolean {
  return tries > 0 || revealed;
}

/** Only a whole score is 100. */
export function percentage(score: number): number {
  return Math.min(Math.round(100 * score), score < 1 ? 99 : 100);
}
