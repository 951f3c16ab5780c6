/** Making scenes, changing them, and showing them. */

import type { Scene } from "../core/link.js";
import type { Attribute, Level } from "../core/types.js";
import { tools, type Widget } from "../page/tools.js";

export const PUZZLES = ["island", "spider"] as const;
export const ACTIVITIES = ["explore", "practice", "challenges", "program"] as const;
export const LEVELS: Level[] = ["rising", "easy", "medium", "hard"];

export type Puzzle = (typeof PUZZLES)[number];
export type Activity = (typeof ACTIVITIES)[number];

/** Undefined unless the text is a whole link's fragment. */
export function sceneIn(link = ""): Scene | undefined {
  const scene = tools().decodeLink(link);
  return typeof scene === "string" ? undefined : scene;
}

/** The app runs only where the wasm does, so every element has a scene. */
export function sceneOf(widget: Widget): Scene {
  return widget.scene as Scene;
}

export function puzzleOf({ tag, attributes }: Scene): Puzzle {
  return PUZZLES.find((name) => name === (attributes.puzzle ?? tag)) ?? "island";
}

export function activityOf({ tag, attributes: { mode, task } }: Scene): Activity {
  if (tag === "quiz" || mode === "practice") {
    const isChallenge = task && task !== "route" && task !== "jump";
    return isChallenge ? "challenges" : "practice";
  }
  return mode === "program" ? "program" : "explore";
}

/** An attribute that is changed to `undefined` is left out. */
export function changed({ tag, attributes }: Scene, changes: Scene["attributes"]): Scene {
  const entries = Object.entries({ ...attributes, ...changes });
  return {
    tag,
    attributes: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
  };
}

/** What is asked, without how it is shown: the map, the points, or what fixes a round. */
export function contentOf({ tag, attributes }: Scene): Scene {
  const { mode, covered, hide, show, step, index, route, lang, ...content } = attributes;
  return { tag, attributes: content };
}

export function askTheSame(one: Scene, other: Scene): boolean {
  return JSON.stringify(contentOf(one)) === JSON.stringify(contentOf(other));
}

/** What the widget shows, set as an exercise. */
export function exerciseOf(widget: Widget): Scene {
  return changed(contentOf(sceneOf(widget)), { mode: "practice" });
}

export function round(puzzle: Puzzle, attributes: Scene["attributes"]): Scene {
  return changed({ tag: "quiz", attributes: { puzzle, count: "5" } }, attributes);
}

/** A programming exercise. Without a seed, everybody has the same input. */
export function program(tag: Puzzle, seed?: string): Scene {
  return changed({ tag, attributes: { mode: "program" } }, { seed: seed || undefined });
}

/** A jump's length depends neither on its direction nor on the number of rings. */
export function haveSameAnswer(one: Scene, other: Scene): boolean {
  const question = ({ attributes: { map, spider, fly, radials = "8" } }: Scene): string =>
    map ?? `${[spider, fly].sort()} ${radials}`;
  return one.tag === other.tag && question(one) === question(other);
}

export function isCovered({ attributes }: Scene): boolean {
  return attributes.covered !== undefined;
}

/** A link can hide tools, which the visitor must be able to get back. */
export function withTools(scene: Scene): Scene {
  const { hide, mode } = scene.attributes;
  if (!hide && mode !== "view") return scene;
  return changed(scene, { hide: undefined, mode: mode === "view" ? undefined : mode });
}

export function withMap(scene: Scene, map: string): Scene {
  return changed(scene, { map, index: undefined, route: undefined });
}

export function withJump(scene: Scene, jump: Scene): Scene {
  return changed(scene, { rings: undefined, radials: undefined, ...jump.attributes });
}

/** Sets every attribute's property, so that nothing of the widget's earlier scene stays. */
export function showScene(widget: Widget, { attributes }: Scene): void {
  const names: Attribute[] = Reflect.get(widget.constructor, "observedAttributes");
  for (const name of names) Reflect.set(widget, name, attributes[name]);
}

/** Short enough to read out to a class. */
export function freshSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}
