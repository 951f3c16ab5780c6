/** Brings what earlier releases stored into today's form. It runs at every start, before anything reads. */

import { lastKey } from "./memory.js";
import { activityOf, PUZZLES, type Puzzle, sceneIn } from "./scenes.js";
import { DRAWING, LAST_CARD, mapIn, newCardKey, saveMap } from "./shelf/shelf.js";
import type { Store } from "./storage.js";

export function migrate(store: Store): void {
  for (const puzzle of PUZZLES) {
    moveExercise(store, puzzle);
    // The keys of version 1 stay, for a copy of that release that shares this storage.
    offerScene(store, puzzle, store.get(puzzle));
    // It named one round with work on it, and all of those are listed.
    store.delete(`earlier.${puzzle}`);
  }
  // The two drawings of version 1, the older one first.
  for (const key of ["earlier-island", "island"]) copyDrawing(store, key);
  nameLastCard(store);
}

/** Before there were rounds, Practice was a mode of the one scene that was stored. */
function moveExercise(store: Store, puzzle: Puzzle): void {
  const key = lastKey(puzzle, "explore");
  const scene = sceneIn(store.get(key));
  if (!scene || activityOf(scene) === "explore") return;
  if (offerScene(store, puzzle, store.get(key))) store.delete(key);
}

/** Its activity goes on with this scene, unless it has a newer one. False if storage refused it. */
function offerScene(store: Store, puzzle: Puzzle, link = ""): boolean {
  const scene = sceneIn(link);
  if (!scene) return true;
  const activity = activityOf(scene);
  const wasInFront = puzzle === (store.get("puzzle") ?? "island");
  if (wasInFront && !store.get("activity")) store.set("activity", activity);
  const key = lastKey(puzzle, activity);
  return store.set(key, store.get(key) ?? link);
}

/** Only once, so that a deleted card stays deleted. */
function copyDrawing(store: Store, key: string): void {
  const link = store.get(key);
  if (!link || store.get(`migrated.${key}`) === link) return;
  const map = mapIn(link);
  const isSafe =
    !map?.includes("#") || cardWith(store, map) || saveMap(store, newCardKey(store), map);
  if (isSafe) store.set(`migrated.${key}`, link);
}

/** Earlier releases knew the card on the board only by its map. */
function nameLastCard(store: Store): void {
  if (store.get(LAST_CARD) !== undefined) return;
  const map = mapIn(store.get(lastKey("island", "explore")));
  if (map) store.set(LAST_CARD, cardWith(store, map) ?? "");
}

function cardWith(store: Store, map: string): string | undefined {
  return store.keys(DRAWING).find((key) => mapIn(store.get(key)) === map);
}
