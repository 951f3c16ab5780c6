/** A route's length, with the steps that it counts. */

import { html, type TemplateResult } from "lit";
import type { Length } from "../core/types.js";
import { sumOfSteps } from "../element/math.js";
import { answerBlock } from "../element/outcome.js";
import type { Language } from "../messages/languages.js";

type Direction = "straight" | "diagonal";

function stepsText(t: Language, length: Length, direction: Direction): string {
  const count = length[direction];
  return t.say(count === 1 ? `${direction}Step` : `${direction}Steps`, { count: t.number(count) });
}

/** Without a length it is empty and keeps its room, so that the first stroke moves nothing. */
export function stepCount(t: Language, length: Length | null): TemplateResult {
  const steps = (direction: Direction, end: string): unknown =>
    length &&
    html`<span class="${direction}-steps">${stepsText(t, length, direction) + end}</span>`;
  return html`<p class="step-count">${steps("straight", ",")} ${steps("diagonal", "")}</p>`;
}

/** `answer` is the length, or the text that stands in for it. */
export function lengthBlock(
  t: Language,
  caption: string,
  answer: Length | string,
  extras: { badge?: unknown; action?: unknown } = {},
): TemplateResult {
  const detail = stepCount(t, typeof answer === "string" ? null : answer);
  return answerBlock(t, caption, answer, { ...extras, typeset: sumOfSteps, detail });
}
