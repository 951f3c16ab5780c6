/** The controls that only the app has. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { printable } from "../core/text.js";
import { button } from "../element/controls.js";
import type { Card } from "./cards.js";
import type { Say } from "./messages/index.js";

/** A row of buttons of which one is pressed. */
export function switcher<Value extends string>(
  label: string,
  options: [Value, string][],
  current: string,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="switcher" role="group" aria-label=${label}>
    ${options.map(
      ([value, text]) =>
        html`<button type="button" aria-pressed=${value === current} @click=${() => choose(value)}>${text}</button>`,
    )}
  </div>`;
}

export function select<Value extends string>(
  label: string,
  options: [Value, string][],
  current: string,
  choose: (value: Value) => void,
  kind = "",
): TemplateResult {
  const change = ({ target }: Event): void => choose((target as HTMLSelectElement).value as Value);
  return html`<label class="labelled ${kind}">
    <span>${label}</span>
    <select aria-label=${label} @change=${change}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
    </select>
  </label>`;
}

export function textField(
  label: string,
  value: string,
  set: (value: string) => void,
  longest?: number,
): TemplateResult {
  const input = ({ target }: Event): void => set(printable((target as HTMLInputElement).value));
  return html`<label class="labelled">
    <span>${label}</span>
    <input type="text" spellcheck="false" autocapitalize="off" maxlength=${longest ?? nothing} .value=${value} @input=${input} />
  </label>`;
}

/** Delete, or on a deleted card Undo delete. */
export function deleteButton(
  say: Say,
  name: string,
  card: Card,
  toggle: () => void,
): TemplateResult {
  const label = say(card.isDeleted ? "restore" : "delete");
  return button(label, toggle, {
    icon: card.isDeleted ? "undo" : "close",
    bare: true,
    kind: "delete",
    once: true,
    name: `${label}: ${name}`,
  });
}
