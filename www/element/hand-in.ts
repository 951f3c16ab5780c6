/** Ending homework on purpose, and what its course is told. */

import { html, type TemplateResult } from "lit";
import type { Ui } from "./base.js";
import { button, message } from "./controls.js";

/** The course that an element is in. */
export interface Course {
  /** `held-up` if it is handed in, but a notice says that the course may not have it. */
  status(): "open" | "held-up" | "handed-in";
  /** A review and a preview record nothing, and have none. */
  handIn?(): void;
}

/** One exercise in the teacher's report. */
export interface Column {
  /** In ASCII without spaces. */
  question: string;
  rightAnswer: string;
  response: string;
  /** Undefined until it has been tried. */
  score: number | undefined;
  /** Whether only a new attempt can earn its point. */
  isLost: boolean;
}

/** It takes a second press. `open` says what is still open, unless that stands above it. */
export function handIn(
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
