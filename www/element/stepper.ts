/** Pages through an explanation, the proof or the working, by buttons and by keys. */

import { html, type TemplateResult } from "lit";
import { button, panel } from "./controls.js";
import { consume } from "./keys.js";
import type { Ui } from "./ui.js";

interface Page {
  /** From 0. */
  step: number;
  steps: number;
  /** The last step that can be reached, if the cover holds the later ones back. */
  last?: number;
  content: unknown;
}

/** Without a page it is closed. A plain figure has no title to open or close it by. */
export function stepper(ui: Ui, title: string, page?: Page): TemplateResult | undefined {
  const { t, frame, act } = ui;
  const isFigure = frame.mode === "view";
  if (ui.hides("explanation") || (isFigure && !page)) return undefined;
  const toggle = (): void => act({ explain: { open: !page } });
  if (!page) return panel(title, toggle, undefined, { short: t.say("whyShort") });

  const { step, steps, last = steps - 1 } = page;
  const goTo = (target: number): void => act({ step: { step: target } });
  const stepsByKey: Record<string, number> = {
    ArrowLeft: step - 1,
    ArrowRight: step + 1,
    Home: 0,
    End: last,
  };
  const turn = (event: KeyboardEvent): void => {
    // With these, the arrows go through the browser's history.
    if (event.altKey || event.metaKey) return;
    const target = stepsByKey[event.key];
    if (target === undefined || target < 0 || target > last) return;
    consume(event);
    goTo(target);
  };
  const isHeldBack = step === last && last < steps - 1;
  // The buttons come first, so that they stay in place whatever the length of the text.
  const content = html`<div class="row stepper" part="stepper">
      ${button(t.say("previous"), () => goTo(step - 1), { off: step === 0 })}
      ${button(t.say("next"), () => goTo(step + 1), { off: step >= last })}
      <span class="quiet">${t.say("step", { step: step + 1, steps })}</span>
    </div>
    ${page.content}
    ${isHeldBack ? html`<p class="quiet">${t.say("revealToGoOn")}</p>` : ""}`;
  return isFigure
    ? html`<div class="content" @keydown=${turn}>${content}</div>`
    : panel(title, toggle, content, { onKey: turn });
}
