/** Typing the length of the jump: the task, the answer's field and the feedback. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { JumpView, SessionView } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { stakeText } from "../element/credit.js";
import { isTouchDevice } from "../element/device.js";
import { foot, hintButton, revealButton } from "../element/foot.js";
import { isEnter } from "../element/keys.js";
import { layout } from "../element/layout.js";
import { outcome } from "./explore-view.js";
import { type SpiderUi, spacing, stepText, verdictText } from "./wording.js";
import { explanation, stepsSoFar } from "./working.js";

/** What a phone's number pad lacks. */
const SIGNS = ["√", "(", ")", "+", "−", "·"];

function signs({ t, act }: SpiderUi): TemplateResult {
  const type = (sign: string, { currentTarget }: Event): void => {
    const field = ((currentTarget as Node).getRootNode() as ShadowRoot).querySelector("input");
    field?.setRangeText(sign, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field?.focus();
    act({ write: { text: field?.value ?? "" } });
  };
  // A press on a sign leaves the focus in the field, so that a phone's keyboard stays open.
  return html`<div class="signs" role="group" aria-label=${t.say("signs")} @mousedown=${(event: Event) => event.preventDefault()}>
    ${SIGNS.map((sign) => button(sign, (event) => type(sign, event)))}
  </div>`;
}

function toneOf(verdict: JumpView["verdict"]): string {
  if (!verdict) return "";
  return verdict.kind === "right" ? "good" : "wrong";
}

function side(
  ui: SpiderUi,
  session: SessionView,
  { draft, verdict, hints }: JumpView,
): TemplateResult {
  const { t, stage, act } = ui;
  const type = ({ target }: Event): void =>
    act({ write: { text: (target as HTMLInputElement).value } });
  // No form: a sandboxed frame may forbid submitting one.
  const enter = (event: KeyboardEvent): void => {
    if (isEnter(event)) act("check");
  };
  const isIdle = !verdict && !stage.jump && hints.length === 0;
  const feedback = message(verdictText(ui), toneOf(verdict));
  const steps = hints.length > 0 ? stepsSoFar(hints.map((hint) => stepText(ui, hint))) : "";
  return html`<div class="row wide entry">
        <input id="answer" type="text" inputmode="decimal" autocomplete="off" autocapitalize="off" autocorrect="off"
          spellcheck="false" enterkeyhint="done" aria-label=${t.say("yourAnswer")} placeholder=${t.say("yourAnswer")}
          aria-describedby="task rules format" .value=${live(draft)} @input=${type} @keydown=${enter} />
        ${button(t.say("check"), () => act("check"), { primary: session.isCheckDue })}
      </div>
      ${stage.jump ? "" : signs(ui)}
    ${session.isHintNewest ? [steps, feedback] : [feedback, steps]}
    <p class="help" id="format" ?hidden=${!isIdle || ui.hides("help")}>${t.say(isTouchDevice() ? "answerTouch" : "answerHelp")}</p>
    <div ?hidden=${!stage.jump}>${outcome(ui)}${stage.jump && explanation(ui)}</div>`;
}

export function jumpPage(
  ui: SpiderUi,
  session: SessionView,
  task: JumpView,
  board: unknown,
): TemplateResult {
  const { t, stage } = ui;
  const values = { spider: stage.spider, fly: stage.fly, spacing: spacing(ui) };
  return layout(ui, {
    task: t.say("spiderTask", values),
    rules: t.say("webRules", values),
    board,
    side: side(ui, session, task),
    stake: stakeText(ui, session),
    foot: foot(ui, session, [hintButton(ui, session), revealButton(ui, session)]),
  });
}
