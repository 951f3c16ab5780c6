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
    // This key named one round with work on it. The list of work has all such rounds.
    store.delete(`earlier.${puzzle}`);
  }
  // The two drawings of version 1, the older one first.
  for (const key of ["earlier-island", "island"]) copyDrawing(store, key);
  nameLastCard(store);
  noteReach(store);
  fileHandIns(store);
}

/**
 * Gives each assignment its reach. Earlier releases showed every link, and marked only those that
 * were handed out.
 */
function noteReach(store: Store): void {
  for (const key of store.keys(ASSIGNMENTS)) {
    const mark = key.replace(ASSIGNMENTS, "handed.");
    if (store.get(mark)) {
      const isStored = store.set(reachKey(key), "handed-out");
      if (isStored) store.delete(mark);
    } else if (!store.get(reachKey(key))) {
      store.set(reachKey(key), "shown");
    }
  }
}

/**
 * Moves each hand-in to a key with its hash. Earlier releases numbered them, and used a deleted
 * one's number again.
 */
function fileHandIns(store: Store): void {
  const handIns = new HandIns(store);
  const move = (oldKey: string, handIn: HandIn): void => {
    const wasDeleted = handIns.add(handIn) === "deleted";
    if (!wasDeleted) {
      // `add` does not tell whether storage took it.
      const isStored = store.set(handIn.key, handIn.value);
      if (!isStored) return;
    }
    store.delete(oldKey);
  };
  const numberedCodes = store.keys(CODES).filter((key) => /^\w+\.\d+$/.test(key));
  for (const key of numberedCodes) {
    const [filed] = tools().fileCodes(store.get(key) ?? "");
    if (filed) move(key, codeHandIn(filed));
  }
  for (const key of store.keys(OUTPUTS)) {
    const [, table, number] = /^(\w+\.\d+\.\w+)\.(\d+)$/.exec(key) ?? [];
    if (!table) continue;
    const value = store.get(key) ?? "";
    const rowAndHash = tools().outputKey("", value, Number(number));
    move(key, { key: `${table}.${rowAndHash}`, value });
  }
}

/** Before there were rounds, Practice was a mode of the one scene that was stored. */
function moveExercise(store: Store, puzzle: Puzzle): void {
  const key = lastKey(puzzle, "explore");
  const scene = sceneIn(store.get(key));
  if (!scene || activityOf(scene) === "explore") return;
  const isStored = offerScene(store, puzzle, store.get(key));
  if (isStored) store.delete(key);
}

/**
 * Stores the link as the last scene of its activity, unless that has one already. False if storage
 * refused it.
 */
function offerScene(store: Store, puzzle: Puzzle, link = ""): boolean {
  const scene = sceneIn(link);
  if (!scene) return true;
  const activity = activityOf(scene);
  const wasInFront = puzzle === (store.get("puzzle") ?? "island");
  if (wasInFront && !store.get("activity")) store.set("activity", activity);
  const key = lastKey(puzzle, activity);
  return store.set(key, store.get(key) ?? link);
}

/** Puts a drawing of version 1 on the shelf. It does so only once, so that a deleted card stays deleted. */
function copyDrawing(store: Store, key: string): void {
  const link = store.get(key);
  if (!link || store.get(`migrated.${key}`) === link) return;
  const map = mapIn(link);
  if (map?.includes("#") && !cardWith(store, map)) {
    const isStored = saveMap(store, newCardKey(store), map);
    if (!isStored) return;
  }
  store.set(`migrated.${key}`, link);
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
