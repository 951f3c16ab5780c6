/** From an element to its scene, and back. */

import type { Scene } from "../core/link.js";
import type { Widget } from "../page/tools.js";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

const CONTENT = ["map", "spider", "fly", "rings", "radials", "seed", "difficulty"];
const MANNER = ["mode", "covered", "hide"];

/** Leaves out attributes without a value, and those with their default. */
export function sceneWith(scene: Scene, changes: Record<string, string | undefined>): Scene {
  const defaults: Record<string, string> = { mode: "explore", hide: "", rings: "4", radials: "8" };
  const entries = Object.entries({ ...scene.attributes, ...changes }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && entry[1] !== defaults[entry[0]],
  );
  return { puzzle: scene.puzzle, attributes: Object.fromEntries(entries) };
}

/** The map or the points, as they are now. */
export function contentOf(widget: Widget): Scene {
  if ("map" in widget)
    return { puzzle: "island", attributes: widget.map ? { map: widget.map } : {} };
  const { spider, fly, rings, radials } = widget;
  return sceneWith(
    { puzzle: "spider", attributes: { spider, fly } },
    { rings: `${rings}`, radials: `${radials}` },
  );
}

export function sceneOf(widget: Widget, lang: string): Scene {
  const covered = widget.covered && widget.mode !== "practice" ? "" : undefined;
  return sceneWith(contentOf(widget), {
    mode: widget.mode,
    covered,
    hide: widget.hide ?? "",
    lang,
  });
}

/** The same scene with a generated exercise in place of its map or points. */
export function seeded(scene: Scene, seed: string, difficulty: string): Scene {
  return sceneWith(scene, { map: undefined, spider: undefined, fly: undefined, seed, difficulty });
}

export function show(widget: Widget, { attributes }: Scene): void {
  for (const name of [...CONTENT, ...MANNER]) {
    // Setting first makes the element hear of the removal, even if the user's edit is all it has.
    widget.setAttribute(name, attributes[name] ?? "");
    if (attributes[name] === undefined) widget.removeAttribute(name);
  }
}

/** Short enough to read out to a class. */
export function freshSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}
