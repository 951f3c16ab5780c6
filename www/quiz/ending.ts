/** The end of a round that no course records: its results to copy, or its code to hand in. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { QuizView } from "../core/types.js";
import { copyButton } from "../element/clipboard.js";
import { button } from "../element/controls.js";
import { canShare, shareButton } from "../element/share-sheet.js";
import type { Ui } from "../element/ui.js";
import type { Author } from "../homework/pupils.js";

/** Draws the QR code of a link that takes a hand-in to the app. Undefined if it is too long for one. */
export type DrawCode = (code: string, label: string) => Element | undefined;

/** Where more can be earned. */
export function stillOpen({ t, open, secondChances }: Ui<QuizView>): string {
  const naming = (key: "stillOpen" | "secondChance", places: number[]): string => {
    if (places.length === 0) return "";
    const list = t.list(places.map((place) => `${place + 1}`));
    return t.say(places.length === 1 ? key : `${key}Several`, { list });
  };
  return `${naming("stillOpen", open)} ${naming("secondChance", secondChances)}`.trim();
}

function copyForTeacher({ t }: Ui, label: string, text: string, primary = false): TemplateResult {
  const said = (key: "copied" | "copyByHand"): string =>
    t.say(key === "copied" ? "copiedResults" : key);
  return copyButton(label, text, said, primary);
}

export function copyResults(ui: Ui, text: string): TemplateResult {
  return html`<div class="row">${copyForTeacher(ui, ui.t.say("copyResults"), text)}</div>`;
}

/** The ways to pass a hand-in on: by sharing, by copying, and as a QR code. */
function waysToSend(ui: Ui, text: string, drawCode: DrawCode | undefined): TemplateResult {
  const { t } = ui;
  const code = text.slice(text.lastIndexOf("\n") + 1);
  const scan = (): unknown => {
    const picture = drawCode?.(code, t.say("handInCode"));
    return picture ? html`<p>${t.say("scanHelp")}</p>${picture}` : nothing;
  };
  return html`<p>${t.say("handInHelp")}</p>
    <div class="row">
      ${shareButton({ text }, (key) => t.say(key), true)}
      ${copyForTeacher(ui, t.say("copy"), text, !canShare({ text }))}
    </div>
    ${guard([code, t.tag], scan)}
    <textarea readonly rows="2" aria-label=${t.say("handInText")} .value=${text}></textarea>`;
}

export function handInByCode(
  ui: Ui<QuizView>,
  author: Author,
  text: () => string,
  drawCode: DrawCode | undefined,
): TemplateResult {
  const { t, isConfirming, confirm } = ui;
  const begin = ({ currentTarget }: Event): void => {
    const section = (currentTarget as Element).parentElement;
    confirm(true);
    requestAnimationFrame(() => {
      section?.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
      section?.scrollIntoView({ block: "nearest" });
    });
  };
  const form = (): TemplateResult =>
    html`${author.field}${author.name ? waysToSend(ui, text(), drawCode) : nothing}`;
  return html`<div class="hand-in">
    ${isConfirming ? form() : button(t.say("handIn"), begin, { primary: true, once: true })}
  </div>`;
}
