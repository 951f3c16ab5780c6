/** The task, the answer's field and the feedback in practice. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { SpiderPracticeView } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { outcome } from "./explore-view.js";
import { type SpiderUi, verdictText } from "./wording.js";
import { explanation } from "./working.js";

export function practiceTop({ t, view: { spider, fly } }: SpiderUi): TemplateResult {
  return html`<p class="task" id="task">${t.say("spiderTask", { spider, fly })}</p>`;
}

export function practiceSide(ui: SpiderUi, { draft, verdict }: SpiderPracticeView): TemplateResult {
  const { t, view, act } = ui;
  const type = ({ target }: Event): void => act.write((target as HTMLInputElement).value);
  // No form: a sandboxed frame may forbid submitting one.
  const enter = ({ key }: KeyboardEvent): unknown => key === "Enter" && act.check();
  const tone = verdict ? (verdict.kind === "right" ? "good" : "wrong") : "";
  return html`<label class="caption" for="answer">${t.say("yourAnswer")}</label>
    <div class="row wide">
      <input id="answer" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
        aria-describedby="task format" .value=${live(draft)} @input=${type} @keydown=${enter} />
      ${button(t.say("check"), () => act.check(), { primary: true })}
      ${ui.hides("toolbar") ? "" : button(t.say("reveal"), () => act.reveal(), { off: !!view.jump })}
    </div>
    ${message(verdictText(ui), tone)}
    <p class="help" id="format" ?hidden=${!!view.jump}>${t.say("answerHelp")}</p>
    <div ?hidden=${!view.jump}>${outcome(ui)}${explanation(ui)}</div>`;
}
