/** The answer: large on screen, and in words for a screen reader. */

import { html, type TemplateResult } from "lit";
import type { Language } from "../messages/languages.js";
import { button } from "./controls.js";
import { math } from "./math.js";
import type { Ui } from "./ui.js";

/** An exact form with its value. */
export interface Amount {
  text: string;
  value: number;
}

/** Such as "≈ 5.66". Empty for a whole number. */
export function rounded(t: Language, value: number, decimals = 2): string {
  return Number.isInteger(value) ? "" : `≈ ${t.number(value, decimals)}`;
}

/** Such as "4√2 ≈ 5.66", or "5". */
export function approximate(t: Language, { text, value }: Amount, decimals?: number): string {
  return `${text} ${rounded(t, value, decimals)}`.trim();
}

/** So that a length in a sentence is not split over two lines. */
export function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}

/** What `approximate` gives, as a sentence for a screen reader. */
export function spoken(t: Language, { text, value }: Amount, decimals = 2): string {
  if (Number.isInteger(value)) return `${text}.`;
  return `${t.say("equals", { exact: text, value: t.number(value, decimals) })}.`;
}

interface AnswerOptions {
  decimals?: number;
  /** Sets the exact form. */
  typeset?: (text: string) => TemplateResult;
  badge?: unknown;
  action?: unknown;
  /** A line under the answer. */
  detail?: unknown;
}

/** A caption over a large answer, or over the text that stands in for it. */
export function answerBlock(
  t: Language,
  caption: string,
  answer: Amount | string,
  { decimals, typeset = math, badge, action, detail }: AnswerOptions = {},
): TemplateResult {
  const shown =
    typeof answer === "string"
      ? answer
      : html`<strong .style=${`--letters: ${answer.text.length}`}>${typeset(answer.text)}</strong> <span translate="no">${rounded(t, answer.value, decimals)}</span>`;
  return html`<div class="outcome">
    <p class="caption">${caption} ${badge}</p>
    <p class="amount" part="result">${shown}</p>
    ${action}${detail}
  </div>`;
}

export function coverSwitch({ t, frame, act }: Ui): TemplateResult | undefined {
  const { covered, hasCoverSwitch } = frame;
  if (!hasCoverSwitch) return undefined;
  const toggle = (): void => act({ cover: { covered: !covered } });
  return button(t.say(covered ? "uncover" : "cover"), toggle, {
    icon: covered ? "eye" : "cover",
    kind: covered ? "plain uncover" : "plain",
  });
}
