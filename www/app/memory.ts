/** Stores the app's state and reads it back, so that a later visit goes on from there. */

import type { Store } from "../core/storage.js";
import { pageLanguage } from "../page/messages.js";
import { tools } from "../page/tools.js";
import { activityKeyOf } from "./activity-key.js";
import { type AppEvent, type AppState, lessonOf, needsGuard, sceneInFront } from "./reducer.js";
import * as scenes from "./scenes.js";

/** The key in storage of the scene at which an activity was left. */
export function lastKey(puzzle: scenes.Puzzle, activity: scenes.Activity): string {
  return activity === "explore" ? `last.${puzzle}` : `last.${puzzle}.${activity}`;
}

/** `examples` are the scenes of Explore on a first visit. */
export function recall(store: Store, examples: AppState["open"]): AppState {
  const open = { ...examples };
  const lessons: AppState["lessons"] = {};
  for (const puzzle of scenes.PUZZLES) {
    const section = store.get(`lesson.${puzzle}`);
    if (section) lessons[puzzle] = Number(section) || 0;
    for (const activity of scenes.ACTIVITIES) {
      const scene = scenes.sceneIn(store.get(lastKey(puzzle, activity)));
      if (scene)
        open[activityKeyOf({ puzzle, activity })] = scenes.changed(scene, { lang: undefined });
    }
  }
  const state: AppState = {
    puzzle: scenes.PUZZLES.find((name) => name === store.get("puzzle")) ?? "island",
    activity: scenes.ACTIVITIES.find((name) => name === store.get("activity")) ?? "explore",
    isLearning: store.get("activity") === "learn",
    lessons,
    language: pageLanguage([store.get("language"), ...navigator.languages]),
    difficulty: scenes.LEVELS.find((name) => name === store.get("difficulty")) ?? "rising",
    open,
    firstSeed: scenes.freshSeed(),
    typedSeed: "",
    isGuarding: false,
  };
  return { ...state, isGuarding: needsGuard(state) };
}

/**
 * Only what the visitor has chosen is stored. Merely opening a link stores no more than a lesson's
 * section.
 */
export function remember(store: Store, state: AppState, event: AppEvent): void {
  const lesson = lessonOf(state);
  if (lesson) store.set(`lesson.${lesson.puzzle}`, `${lesson.section}`);
  if (event.type === "address" || event.type === "lessonLink") return;
  if (event.type === "language") store.set("language", event.language);
  if (event.type === "newRound") store.set("difficulty", event.difficulty);
  const { puzzle, activity } = state;
  store.set("puzzle", puzzle);
  store.set("activity", lesson ? "learn" : activity);
  if (lesson) return;
  store.set(lastKey(puzzle, activity), tools().encodeLink(scenes.withTools(sceneInFront(state))));
}
