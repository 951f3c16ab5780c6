/** Changing scenes, and showing them. */

import type { Scene } from "../core/link.js";
import type { Attribute } from "../core/types.js";
import type { Widget } from "../page/tools.js";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** An attribute that is changed to `undefined` is left out. */
export function sceneWith({ tag, attributes }: Scene, changes: Scene["attributes"]): Scene {
  const entries = Object.entries({ ...attributes, ...changes });
  return {
    tag,
    attributes: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
  };
}

/** The app runs only where the wasm does, so every element has a scene. */
export function sceneOf(widget: Widget): Scene {
  return widget.scene as Scene;
}

/** The map or the points alone. */
export function contentOf(widget: Widget): Scene {
  const { tag, attributes } = sceneOf(widget);
  const { map, spider, fly, rings, radials } = attributes;
  return sceneWith({ tag, attributes: {} }, { map, spider, fly, rings, radials });
}

/** The same scene with a generated exercise in place of its map or points. */
export function seeded(scene: Scene, seed: string, difficulty: string): Scene {
  const own = {
    map: undefined,
    spider: undefined,
    fly: undefined,
    index: undefined,
    route: undefined,
  };
  return sceneWith(scene, { ...own, seed, difficulty });
}

export function show(widget: Widget, { attributes }: Scene): void {
  const names: Attribute[] = Reflect.get(widget.constructor, "observedAttributes");
  for (const name of names) Reflect.set(widget, name, attributes[name]);
}

/** Short enough to read out to a class. */
export function freshSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}
