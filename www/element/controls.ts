/** The small templates that both elements are built from. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Language } from "../messages/languages.js";
import type { Context } from "./context.js";

/** Strokes on a grid of 24. */
const ICONS = {
  eraser: "M9 20h11M9 20l-5-5L14 5l7 7-8 8M9 10l7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  cover: "M2 12q10-14 20 0-10 14-20 0M4 20L20 4",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  pan: "M3 12h18M12 3v18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  check: "M4 13l5 5L20 7",
  hint: "M10 21h4M9 17c0-4-3-4-3-8a6 6 0 0112 0c0 4-3 4-3 8z",
  leap: "M3 19Q10-2 20 17M15 15l5 2 1-5",
};

interface ButtonOptions {
  icon?: keyof typeof ICONS;
  /** For a switch. */
  pressed?: boolean;
  off?: boolean;
  primary?: boolean;
}

/** A button that is off keeps the focus, which a disabled one would drop. */
export function button(
  label: string,
  act: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { icon, pressed, off, primary } = options;
  return html`<button
    type="button"
    class=${primary ? "primary" : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${off || nothing}
    @click=${() => off || act()}
  >${icon && html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`}${label}</button>`;
}

export function checkbox(
  label: string,
  checked: boolean,
  set: (on: boolean) => void,
): TemplateResult {
  return html`<label class="option">
    <input type="checkbox" .checked=${live(checked)} @change=${() => set(!checked)} />${label}
  </label>`;
}

/** After a change the field shows `value` again, or what `set` made of the entry. */
export function numberField(
  label: string,
  value: number,
  set: (value: number) => number,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    input.value = `${Number.isNaN(input.valueAsNumber) ? value : set(input.valueAsNumber)}`;
  };
  return html`<label class="field">
    ${label}<input type="number" inputmode="numeric" .value=${`${value}`} @change=${change} />
  </label>`;
}

export function message(text: string | undefined, tone = ""): TemplateResult | undefined {
  if (!text) return undefined;
  return html`<p class="message ${tone}" role=${tone === "bad" ? "alert" : nothing}>${text}</p>`;
}

/** Sections that open on request, one at a time. */
export class Panels {
  open: string | undefined;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  render(name: string, title: string, content: () => TemplateResult): TemplateResult {
    const isOpen = this.open === name;
    const toggle = (): void => {
      this.open = isOpen ? undefined : name;
      this.#context.redraw();
    };
    return html`<div class="panel">
      <button type="button" aria-expanded=${isOpen} @click=${toggle}>${title}</button>
      ${isOpen ? html`<div class="content">${content()}</div>` : nothing}
    </div>`;
  }
}

/** An exact form with its value. */
interface Amount {
  text: string;
  value: number;
}

function rounded(t: Language, value: number, decimals = 2): string {
  return `${Number.isInteger(value) ? "=" : "≈"} ${t.number(value, decimals)}`;
}

/** Such as "4√2 ≈ 5.66". */
export function approximate(t: Language, { text, value }: Amount, decimals?: number): string {
  return `${text} ${rounded(t, value, decimals)}`;
}

/** The same in words, for a screen reader. */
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
      : html`<strong>${answer.text}</strong> <span>${
          decimals || !Number.isInteger(answer.value) ? rounded(t, answer.value, decimals) : ""
        }</span>`;
  return html`<div class="outcome">
    <div>
      <p class="caption">${caption} ${badge}</p>
      <p class="amount" part="result">${shown}</p>
    </div>
    ${action}
  </div>`;
}

/** `answer` is what a screen reader hears on uncovering. */
export function coverSwitch(context: Context, answer: () => string): TemplateResult {
  const t = context.language();
  const covered = context.isCovered();
  const toggle = (): void => {
    context.setCovered(!covered);
    context.announce(covered ? answer() : t.say("covered"));
  };
  const icon = covered ? "eye" : "cover";
  return button(t.say(covered ? "uncover" : "cover"), toggle, { icon, primary: covered });
}
