/** The quiz's own controls, and its summary. */

import { html, nothing, type TemplateResult } from "lit";
import type { ExerciseResult, QuizView, Report } from "../core/types.js";
import { button } from "../element/controls.js";
import { courseEnding } from "../element/course-ending.js";
import { fullScreenButton } from "../element/layout.js";
import type { RoundControls, Ui } from "../element/ui.js";
import { stillOpen } from "./ending.js";
import { isTried, percent, remarks } from "./report.js";

export type QuizUi = Ui<QuizView>;

export function position({ t, at, results }: QuizUi): string {
  const count = results.length;
  return at < count ? t.say("position", { number: at + 1, count }) : t.say("summary");
}

function stopClass(result: ExerciseResult, isSolved: boolean): string {
  if (isSolved) return "solved";
  return isTried(result) ? "tried" : "";
}

/** A button for each exercise, and one for the summary. */
function stops(ui: QuizUi): TemplateResult {
  const { t, at, results, solved, act } = ui;
  const stop = (result: ExerciseResult, place: number): TemplateResult => {
    const { score } = result;
    const isSolved = solved.includes(place);
    const name = t.say("exercise", { number: place + 1 });
    return html`<button type="button" class="stop ${stopClass(result, isSolved)}"
      aria-label=${isTried(result) ? `${name}: ${percent(t, score)}` : name}
      aria-current=${place === at ? "step" : nothing}
      @click=${() => act({ step: { step: place } })}>${score === 1 ? "✓" : place + 1}</button>`;
  };
  const { length } = results;
  return html`<div class="row stops" role="group" aria-label=${t.say("exercises")}>
    <span class="unseen">${position(ui)}</span>${results.map(stop)}
    <button type="button" class="plain gap" aria-current=${at === length ? "step" : nothing}
      @click=${() => act({ step: { step: length } })}>${t.say("summary")}</button>
    ${fullScreenButton(ui)}
  </div>`;
}

export function roundControls(ui: QuizUi): RoundControls {
  const { t, at, canRenew, isLastChance, act } = ui;
  const renew = button(t.say("renew"), () => act("renew"), { primary: true });
  return {
    stops: stops(ui),
    isLastChance,
    next: (isFinished) =>
      button(t.say("next"), () => act({ step: { step: at + 1 } }), {
        primary: isFinished && !canRenew,
        once: true,
      }),
    renew: canRenew ? html`<div class="renew">${renew}</div>` : nothing,
  };
}

function medal(score: number): TemplateResult {
  const octagon = "M16 3h5l8 8v10l-8 8H11l-8-8V11l8-8z";
  const rays = "M16-1v-3M16 33v3M-1 16h-3M33 16h3M4 4L2 2M28 4l2-2M4 28l-2 2M28 28l2 2";
  return html`<svg class="medal" viewBox="-5 -5 42 42" aria-hidden="true">
    <path d=${octagon} /><path class="isle" d="M12 12h5v4h4v5h-9z" />
    <path class="earned" d=${score > 0 ? octagon : ""} pathLength="1" stroke-dasharray="${score} 1" />
    <path class="rays" d=${score === 1 ? rays : ""} />
  </svg>`;
}

/** The button to the first exercise where more can be earned, if there is one. */
function goBackButton(ui: QuizUi, primary: boolean): unknown {
  const [place] = [...ui.open, ...ui.secondChances];
  if (place === undefined) return nothing;
  const goBack = (): void => ui.act({ step: { step: place } });
  return button(ui.t.say("goBack", { number: place + 1 }), goBack, { primary });
}

export function summary(
  ui: QuizUi,
  score: number,
  reports: Report[],
  ending: unknown,
): TemplateResult {
  const { t, course } = ui;
  const prospects = stillOpen(ui);
  const isHomework = ui.frame.assignmentTitle !== null;
  const canHandIn = course ? !!course.handIn : isHomework;
  const row = (report: Report, place: number): TemplateResult => html`<tr>
    <th scope="row">${place + 1}</th>
    <td><b>${percent(t, report.result.score)}</b><small>${remarks(t, report).join("; ")}</small></td>
    <td>${report.result.tries}</td>
    <td>${report.result.hints}</td>
  </tr>`;
  const columns = [t.say("numberSign"), t.say("score"), t.say("tries"), t.say("hints")];
  return html`<div class="summary">
    ${stops(ui)}${medal(score)}
    <h2 tabindex="-1">${t.say("total", { score: percent(t, score) })}</h2>
    ${prospects && html`<p class="quiet prospects">${prospects}</p>`}
    ${courseEnding(ui)}${isHomework ? ending : nothing}
    <table>
      <tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${reports.map(row)}
    </table>
    <div class="row">
      ${goBackButton(ui, !canHandIn)}
    </div>
    ${isHomework ? nothing : ending}
  </div>`;
}
