/** The button by which a pupil ends an attempt in a SCORM course. */

import { html, type TemplateResult } from "lit";
import { button, message } from "./controls.js";
import type { Ui } from "./ui.js";

/** It takes a second press to confirm. `stillOpen` says where more can be earned, unless the caller shows that. */
export function courseEnding(
  { t, course, isConfirming, confirm }: Ui,
  stillOpen = "",
): TemplateResult | undefined {
  if (!course?.handIn) return undefined;
  const status = course.status();
  if (status === "held-up") return html`<p class="message">${t.say("handInHeldUp")}</p>`;
  if (status === "handed-in") {
    return html`<p class="message good" role="status">${t.say("handedIn")}</p>`;
  }
  const act = (): void => {
    if (isConfirming) course.handIn?.();
    confirm(!isConfirming);
  };
  return html`<div class="hand-in">
    ${stillOpen && html`<p class="quiet">${stillOpen}</p>`}
    <div class="row">
      ${button(t.say(isConfirming ? "handInAnyway" : "handIn"), act, { primary: true, once: true })}
      ${isConfirming ? button(t.say("goOn"), () => confirm(false)) : ""}
    </div>
    ${isConfirming ? message(t.say("handInEnds"), "bad") : ""}
  </div>`;
}
