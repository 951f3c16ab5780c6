/** What a reader has done in a lesson, as plain data. It fits the lesson in either language. */

import type { ShortwayIsland, ShortwaySpider } from "../../elements.js";

export type Figure = ShortwayIsland | ShortwaySpider;

export interface LessonWork {
  /** The properties of each figure, by its id. */
  figures: Record<string, object>;
  /** Whether each `details` element, which holds a reason, is open. */
  reasons: boolean[];
}

/** All that a reader or a button in the lessons can change in a figure that is no exercise. */
const SHOWN = ["map", "spider", "fly", "show", "step", "index", "covered", "hide"];

export function figuresIn(lesson: ParentNode): Figure[] {
  return [...lesson.querySelectorAll<Figure>("shortway-island, shortway-spider")];
}

function propertiesOf(figure: Figure): object {
  const names = figure.mode === "practice" ? ["state"] : SHOWN.filter((name) => name in figure);
  return Object.fromEntries(names.map((name) => [name, Reflect.get(figure, name)]));
}

export function workOn(lesson: Element): LessonWork {
  return {
    figures: Object.fromEntries(figuresIn(lesson).map((one) => [one.id, propertiesOf(one)])),
    reasons: [...lesson.querySelectorAll("details")].map(({ open }) => open),
  };
}

export function restoreWork(lesson: ParentNode, { figures, reasons }: LessonWork): void {
  for (const figure of figuresIn(lesson)) Object.assign(figure, figures[figure.id]);
  for (const [place, reason] of lesson.querySelectorAll("details").entries())
    reason.open = !!reasons[place];
}
