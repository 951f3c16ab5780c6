/** Making scenes, changing them, and showing them. */

import type { Scene } from "../core/link.js";
import type { Attribute, Level } from "../core/types.js";
import type { Widget } from "../page/tools.js";

export const PUZZLES = ["island", "spider"] as const;
export const ACTIVITIES = ["explore", "practice", "program"] as const;
export const LEVELS: Level[] = ["rising", "easy", "medium", "hard"];

export type Puzzle = (typeof PUZZLES)[number];
export type Activity = (typeof ACTIVITIES)[number];

/** Two scenes for each puzzle. Explore shows one if its own would give away an exercise's answer. */
const SPARES: Record<Puzzle, Scene["attributes"][]> = {
  island: [{}, { map: "......../....##../...####./..###.../.#####../.#####../..##..../........" }],
  spider: [{}, { spider: "B4", fly: "D3" }],
};

/** The app runs only where the wasm does, so every element has a scene. */
export function of(widget: Widget): Scene {
  return widget.scene as Scene;
}

export function puzzleOf({ tag, attributes }: Scene): Puzzle {
  return PUZZLES.find((name) => name === (attributes.puzzle ?? tag)) ?? "island";
}

export function activityOf({ tag, attributes: { mode } }: Scene): Activity {
  return tag === "quiz" ? "practice" : (ACTIVITIES.find((name) => name === mode) ?? "explore");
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

export function exerciseOf(widget: Widget): Scene {
  return changed(contentOf(of(widget)), { mode: "practice" });
}

export function round(puzzle: Puzzle, attributes: Scene["attributes"]): Scene {
  return changed({ tag: "quiz", attributes: { puzzle, count: "5" } }, attributes);
}

/** Without a seed, everybody has the same input. */
export function program(tag: Puzzle, seed?: string): Scene {
  return changed({ tag, attributes: { mode: "program" } }, { seed: seed || undefined });
}

/** A jump is as long the other way round. */
export function haveOneAnswer(one: Widget, other: Widget): boolean {
  const values = (widget: Widget): string =>
    `${Object.values(contentOf(of(widget)).attributes).sort()}`;
  return values(one) === values(other);
}

/** Something else to explore than what is on this element. */
export function other(explorer: Widget): Scene {
  const tag = puzzleOf(of(explorer));
  const example = document.createElement(`shortway-${tag}`);
  return { tag, attributes: SPARES[tag][Number(haveOneAnswer(explorer, example))] ?? {} };
}

export function show(widget: Widget, { attributes }: Scene): void {
  const names: Attribute[] = Reflect.get(widget.constructor, "observedAttributes");
  for (const name of names) Reflect.set(widget, name, attributes[name]);
}

/** Short enough to read out to a class. */
export function freshSeed(): string {
  return `${100_000 + Math.floor(Math.random() * 900_000)}`;
}
