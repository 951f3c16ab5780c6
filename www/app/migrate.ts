/** Brings what earlier releases stored into today's form. It runs at every start, before anything reads. */

import type { Store } from "../core/storage.js";
import { tools } from "../page/tools.js";
import { lastKey } from "./memory.js";
import { activityOf, PUZZLES, type Puzzle, sceneIn } from "./scenes.js";
import { DRAWING, LAST_CARD, mapIn, newCardKey, saveMap } from "./shelf/shelf.js";
import { ASSIGNMENTS, reachKey } from "./teachers/assignments.js";
import { CODES, codeHandIn, type HandIn, HandIns, OUTPUTS } from "./teachers/hand-ins.js";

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
  noteReach(store);
  fileHandIns(store);
}

/** Every assignment had its link on screen, and only those that were handed out had a mark. */
function noteReach(store: Store): void {
  for (const key of store.keys(ASSIGNMENTS)) {
    const mark = key.replace(ASSIGNMENTS, "handed.");
    if (store.get(mark) && store.set(reachKey(key), "handed-out")) store.delete(mark);
    else if (!store.get(reachKey(key))) store.set(reachKey(key), "shown");
  }
}

/** Hand-ins were numbered, and a deleted one's number went to the next. */
function fileHandIns(store: Store): void {
  const handIns = new HandIns(store);
  const move = (old: string, handIn: HandIn): void => {
    const isSafe = handIns.add(handIn) === "deleted" || store.set(handIn.key, handIn.value);
    if (isSafe) store.delete(old);
  };
  for (const key of store.keys(CODES).filter((own) => /^\w+\.\d+$/.test(own))) {
    const [filed] = tools().fileCodes(store.get(key) ?? "");
    if (filed) move(key, codeHandIn(filed));
  }
  for (const key of store.keys(OUTPUTS)) {
    const [, table, number] = /^(\w+\.\d+\.\w+)\.(\d+)$/.exec(key) ?? [];
    const value = store.get(key) ?? "";
    if (table)
      move(key, { key: `${table}.${tools().outputKey("", value, Number(number))}`, value });
  }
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
