/** The task, the answer's field and the feedback in practice. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { SpiderPracticeView } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { isEnter } from "../element/keys.js";
import { verdictRow } from "../element/outcome.js";
import { outcome } from "./explore-view.js";
import { type SpiderUi, spacing, stepText, verdictText } from "./wording.js";
import { explanation, stepsSoFar } from "./working.js";

export function practiceTop(ui: SpiderUi): TemplateResult {
  const { spider, fly } = ui.view;
  const task = ui.t.say("spiderTask", { spider, fly, spacing: spacing(ui) });
  return html`<p class="task" id="task" tabindex="-1">${task}</p>`;
}

export function practiceSide(ui: SpiderUi, practice: SpiderPracticeView): TemplateResult {
  const { draft, verdict, hints, hasMoreHints } = practice;
  const { t, view, act } = ui;
  const type = ({ target }: Event): void => act.write((target as HTMLInputElement).value);
  // No form: a sandboxed frame may forbid submitting one.
  const enter = (event: KeyboardEvent): unknown => isEnter(event) && act.check();
  const tone = verdict ? (verdict.kind === "right" ? "good" : "wrong") : "";
  const aids = html`${button(t.say("hint"), () => act.hint(), { once: true, off: !hasMoreHints })}
    ${button(t.say("reveal"), () => act.reveal(), { off: !!view.jump })}`;
  return html`<div class="row aids">
      <label class="caption" for="answer">${t.say("yourAnswer")}</label>
      ${ui.hides("toolbar") ? "" : aids}
    </div>
    <div class="row wide">
      <input id="answer" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
        aria-describedby="task format" .value=${live(draft)} @input=${type} @keydown=${enter} />
      ${button(t.say("check"), () => act.check(), { primary: true })}
    </div>
    ${verdictRow(ui, message(verdictText(ui), tone))}
    ${hints.length ? stepsSoFar(hints.map((hint) => stepText(ui, hint))) : ""}
    <p class="help" id="format" ?hidden=${!!view.jump || ui.hides("help")}>${t.say("answerHelp")}</p>
    <div ?hidden=${!view.jump}>${outcome(ui)}${view.jump && explanation(ui)}</div>`;
}
