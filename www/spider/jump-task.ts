/** Typing the length of the jump: the task, the answer's field and the feedback. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { JumpView, SessionView } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { isEnter } from "../element/keys.js";
import { layout } from "../element/layout.js";
import { verdictRow } from "../element/outcome.js";
import { outcome } from "./explore-view.js";
import { type SpiderUi, spacing, stepText, verdictText } from "./wording.js";
import { explanation, stepsSoFar } from "./working.js";

function top(ui: SpiderUi): TemplateResult {
  const { spider, fly } = ui.stage;
  const task = ui.t.say("spiderTask", { spider, fly, spacing: spacing(ui) });
  return html`<p class="task" id="task" tabindex="-1">${task}</p>`;
}

function side(ui: SpiderUi, { hasMoreHints }: SessionView, task: JumpView): TemplateResult {
  const { draft, verdict, hints } = task;
  const { t, stage, act } = ui;
  const type = ({ target }: Event): void =>
    act({ write: { text: (target as HTMLInputElement).value } });
  // No form: a sandboxed frame may forbid submitting one.
  const enter = (event: KeyboardEvent): unknown => isEnter(event) && act("check");
  const tone = verdict ? (verdict.kind === "right" ? "good" : "wrong") : "";
  const aids = html`${button(t.say("hint"), () => act("hint"), { once: true, off: !hasMoreHints })}
    ${button(t.say("reveal"), () => act("reveal"), { off: !!stage.jump })}`;
  return html`<div class="row aids">
      <label class="caption" for="answer">${t.say("yourAnswer")}</label>
      ${ui.hides("toolbar") ? "" : aids}
    </div>
    <div class="row wide">
      <input id="answer" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
        aria-describedby="task format" .value=${live(draft)} @input=${type} @keydown=${enter} />
      ${button(t.say("check"), () => act("check"), { primary: true })}
    </div>
    ${verdictRow(ui, message(verdictText(ui), tone))}
    ${hints.length ? stepsSoFar(hints.map((hint) => stepText(ui, hint))) : ""}
    <p class="help" id="format" ?hidden=${!!stage.jump || ui.hides("help")}>${t.say("answerHelp")}</p>
    <div ?hidden=${!stage.jump}>${outcome(ui)}${stage.jump && explanation(ui)}</div>`;
}

export function jumpPage(
  ui: SpiderUi,
  session: SessionView,
  task: JumpView,
  board: unknown,
): TemplateResult {
  return layout(ui, { top: top(ui), board, side: side(ui, session, task) });
}
