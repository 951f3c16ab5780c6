/** The task, the buttons and the feedback round the board in practice. */

import { html, type TemplateResult } from "lit";
import { pathLength } from "../core/board.js";
import { answerBlock, button, message } from "../element/controls.js";
import { reviewTone } from "./feedback.js";
import { HINTS, type Practice } from "./practice.js";

export function practiceTop(practice: Practice): TemplateResult {
  const { context, route, hints, isSolved, isChecked, showsAnswer } = practice;
  const t = context.language();
  const isEmpty = route.length === 0;
  const hasHint = hints < HINTS;
  const help = button(t.say(hasHint ? "hint" : "reveal"), () => practice.help(), {
    icon: hasHint ? "hint" : "eye",
    off: showsAnswer,
  });
  const tools = html`<div class="row tools">
    ${button(t.say("back"), () => practice.stepBack(), { icon: "undo", off: isEmpty || isSolved })}
    ${button(t.say("restart"), () => practice.restart(), { icon: "clear", off: isEmpty })}
    ${help}
    ${button(t.say("check"), () => practice.check(), { icon: "check", off: isEmpty || isChecked })}
  </div>`;
  return html`<p class="task">${t.say("islandTask")}</p>${context.hides("toolbar") ? "" : tools}`;
}

export function practiceSide(practice: Practice): TemplateResult {
  const { context, answer, board, lastReview, showsAnswer } = practice;
  const t = context.language();
  const shown = showsAnswer ? answer?.length : undefined;
  const feedback = message(practice.feedback(), lastReview && reviewTone(lastReview));
  const hints = message(practice.hintTexts().reverse().join(" "));
  return html`${
    shown
      ? answerBlock(t, t.say("shortestRoute"), shown)
      : answerBlock(t, t.say("soFar"), pathLength(practice.laid))
  }
    ${practice.isHintNewest ? [hints, feedback] : [feedback, hints]}
    ${
      shown && !context.hides("explanation")
        ? practice.panels.render("why", t.say("why"), () => practice.proof.render(board, shown))
        : ""
    }`;
}
