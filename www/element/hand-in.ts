/** Ending homework on purpose, and what its course is told. */

import { html, type TemplateResult } from "lit";
import type { Ui } from "./base.js";
import { button, message } from "./controls.js";

/** The course that records an element's work. */
export interface Course {
  isHandedIn(): boolean;
  handIn(): void;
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

/** `open` says what is still open. The pupil is told so, and has to hand in a second time. */
export function handIn(
  { t, course, isConfirming, confirm }: Ui,
  open: string,
): TemplateResult | undefined {
  if (!course) return undefined;
  if (course.isHandedIn())
    return html`<p class="message good" role="status">${t.say("handedIn")}</p>`;
  const act = (): void => {
    if (isConfirming) course.handIn();
    confirm(!isConfirming);
  };
  return html`<div class="hand-in">
    <p class="quiet">${open}</p>
    <div class="row">
      ${button(t.say(isConfirming ? "handInAnyway" : "handIn"), act, { primary: true, once: true })}
      ${isConfirming ? button(t.say("goOn"), () => confirm(false)) : ""}
    </div>
    ${isConfirming ? message(t.say("handInEnds"), "bad") : ""}
  </div>`;
}
