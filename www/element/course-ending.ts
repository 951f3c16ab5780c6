/** Ending homework on purpose, and what its course is told. */

import { html, type TemplateResult } from "lit";
import { button, message } from "./controls.js";
import type { Ui } from "./ui.js";

/** It takes a second press. `open` says what is still open, unless that stands above it. */
export function courseEnding(
  { t, course, isConfirming, confirm }: Ui,
  open = "",
): TemplateResult | undefined {
  if (!course?.handIn) return undefined;
  if (course.status() === "held-up") return html`<p class="message">${t.say("handInHeldUp")}</p>`;
  if (course.status() === "handed-in")
    return html`<p class="message good" role="status">${t.say("handedIn")}</p>`;
  const act = (): void => {
    if (isConfirming) course.handIn?.();
    confirm(!isConfirming);
  };
  return html`<div class="hand-in">
    ${open && html`<p class="quiet">${open}</p>`}
    <div class="row">
      ${button(t.say(isConfirming ? "handInAnyway" : "handIn"), act, { primary: true, once: true })}
      ${isConfirming ? button(t.say("goOn"), () => confirm(false)) : ""}
    </div>
    ${isConfirming ? message(t.say("handInEnds"), "bad") : ""}
  </div>`;
}
