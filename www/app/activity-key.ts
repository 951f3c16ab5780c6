import type { Activity, Puzzle } from "./scenes.js";

/**
 * Names one activity of one puzzle, such as `island.practice`. Each has a scene and an element of
 * its own.
 */
export type ActivityKey = `${Puzzle}.${Activity}`;

export function activityKeyOf(chosen: { puzzle: Puzzle; activity: Activity }): ActivityKey {
  return `${chosen.puzzle}.${chosen.activity}`;
}
