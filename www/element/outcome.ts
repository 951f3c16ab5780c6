/** The answer: large on screen, and in words for a screen reader. */

import { html, type TemplateResult } from "lit";
import type { Language } from "../messages/languages.js";
import type { Ui } from "./base.js";
import { button } from "./controls.js";
import { math } from "./math.js";

/** An exact form with its value. */
export interface Amount {
  text: string;
  value: number;
}

function rounded(t: Language, value: number, decimals = 2): string {
  return Number.isInteger(value) ? "" : `≈ ${t.number(value, decimals)}`;
}

/** Such as "4√2 ≈ 5.66", or "5". */
export function approximate(t: Language, { text, value }: Amount, decimals?: number): string {
  return `${text} ${rounded(t, value, decimals)}`.trim();
}

/** The same in words. */
export function spoken(t: Language, { text, value }: Amount, decimals = 2): string {
  if (Number.isInteger(value)) return `${text}.`;
  return `${t.say("equals", { exact: text, value: t.number(value, decimals) })}.`;
}

/** A caption over a large answer, or over the text that stands in for it. */
export function answerBlock(
  t: Language,
  caption: string,
  answer: Amount | string,
  options: { decimals?: number; badge?: unknown; action?: unknown } = {},
): TemplateResult {
  const { decimals, badge, action } = options;
  const shown =
    typeof answer === "string"
      ? answer
      : html`<strong .style=${`--letters: ${answer.text.length}`}>${math(answer.text)}</strong> <span translate="no">${rounded(t, answer.value, decimals)}</span>`;
  return html`<div class="outcome">
    <p class="caption">${caption} ${badge}</p>
    <p class="amount" part="result">${shown}</p>
    ${action}
  </div>`;
}

export function coverSwitch({ t, frame, act }: Ui): TemplateResult | undefined {
  const { covered, hasCoverSwitch } = frame;
  if (!hasCoverSwitch) return undefined;
  return button(t.say(covered ? "uncover" : "cover"), () => act({ cover: { covered: !covered } }), {
    icon: covered ? "eye" : "cover",
    plain: true,
  });
}

/** What revealing means for the score, which is the best one so far. */
export function revealed(t: Language, score: number): string {
  return t.say(score > 0 ? "revealedLate" : "revealed");
}
