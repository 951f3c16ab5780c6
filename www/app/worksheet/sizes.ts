/** How much of a page an island needs, so that its grid can be drawn on. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import type { Say } from "../messages/index.js";

/** The most rows or columns that leave a cell 3 mm on half a page, and 2.5 mm on a whole one. */
const HALF_PAGE = 24;
const WHOLE_PAGE = 64;

function longerSide({ attributes: { map = "" } }: Scene): number {
  return Math.max(map.split("\n").length, map.indexOf("\n"));
}

export function isLarge(exercise: Scene): boolean {
  return longerSide(exercise) > HALF_PAGE;
}

export function paperWarning(say: Say, exercises: Scene[]): TemplateResult[] {
  return exercises.flatMap((exercise, place) => {
    if (longerSide(exercise) <= WHOLE_PAGE) return [];
    const text = say("tooLargeForPaper", { number: place + 1, side: WHOLE_PAGE });
    return html`<p class="warning" role="status">${text}</p>`;
  });
}
