/** The end of a round that no course records: its results or its code, to copy. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { QuizView } from "../core/types.js";
import type { Ui } from "../element/base.js";
import { copyButton } from "../element/clipboard.js";
import { button } from "../element/controls.js";

export const LONGEST_NAME = 40;

export function stillOpen({ t, unsolved }: Ui<QuizView>): string {
  const numbers = unsolved.map((place) => place + 1);
  return numbers.length > 0 ? t.say("stillOpen", { list: numbers.join(", ") }) : "";
}

function copy({ t }: Ui, label: string, text: string, primary = false): TemplateResult {
  const said = (key: "copied" | "copyByHand"): string =>
    t.say(key === "copied" ? "copiedResults" : key);
  return html`<div class="row">${copyButton(label, text, said, primary)}</div>`;
}

export function copyResults(ui: Ui, text: string): TemplateResult {
  return copy(ui, ui.t.say("copyResults"), text);
}

export function handInByCode(
  ui: Ui<QuizView>,
  name: string,
  rename: (name: string) => void,
  text: () => string,
): TemplateResult {
  const { t, isConfirming, confirm } = ui;
  const begin = ({ currentTarget }: Event): void => {
    const section = (currentTarget as Element).parentElement;
    confirm(true);
    requestAnimationFrame(() => section?.querySelector("input")?.focus());
  };
  const type = ({ target }: Event): void => rename((target as HTMLInputElement).value);
  const form = (): TemplateResult => html`<p>${t.say("handInHelp")}</p><label class="field wide">
      ${t.say("yourName")}<input type="text" autocomplete="name" maxlength=${LONGEST_NAME} .value=${live(name)} @input=${type} />
    </label>
    ${name.trim() && html`${copy(ui, t.say("copy"), text(), true)}<textarea readonly rows="3" aria-label=${t.say("handInText")} .value=${text()}></textarea>`}`;
  return html`<div class="hand-in">
    <p class="quiet">${stillOpen(ui)}</p>
    ${isConfirming ? form() : button(t.say("handIn"), begin, { primary: true, once: true })}
  </div>`;
}
