/** Keeps the last work in the browser, where that is allowed. Scenes are stored as links. */

import type { Puzzle, Scene } from "../core/link.js";
import { tools } from "../page/tools.js";

type Slot = Puzzle | "earlier-island" | "puzzle" | "language";

export function recall(slot: Slot): string | undefined {
  try {
    return localStorage.getItem(`shortway.${slot}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(slot: Slot, value: string): void {
  try {
    localStorage.setItem(`shortway.${slot}`, value);
  } catch {
    // Storage is blocked or full. The address still holds the scene.
  }
}

export function recallScene(slot: Puzzle | "earlier-island"): Scene | undefined {
  const scene = tools().decodeLink(recall(slot) ?? "");
  return typeof scene === "string" ? undefined : scene;
}

/**
 * Stores an edit. If the edit was made to another map than the stored drawing, such as one from a
 * link, that drawing is kept as the earlier one.
 */
export function keep(scene: Scene, mapBefore: string | undefined): void {
  const stored = scene.puzzle === "island" ? recallScene("island") : undefined;
  const ownMap = stored?.attributes.map;
  if (stored && ownMap?.includes("#") && ownMap !== mapBefore && ownMap !== scene.attributes.map) {
    remember("earlier-island", tools().encodeLink(stored));
  }
  remember(scene.puzzle, tools().encodeLink(scene));
}
