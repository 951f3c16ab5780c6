/** The quiz's own controls, and its summary. */

import { html, nothing, type TemplateResult } from "lit";
import type { ExerciseResult, QuizView, Report } from "../core/types.js";
import type { Ui } from "../element/base.js";
import { copyButton } from "../element/clipboard.js";
import { button } from "../element/controls.js";
import { handIn } from "../element/hand-in.js";
import { percent, remarks } from "./report.js";
import { isTried } from "./results.js";

export type QuizUi = Ui<QuizView>;

export function position({ t, at, results }: QuizUi): string {
  const count = results.length;
  return at < count ? t.say("position", { number: at + 1, count }) : t.say("summary");
}

export function navigation(ui: QuizUi): TemplateResult {
  const { t, at, results, act } = ui;
  const stop = (result: ExerciseResult, place: number): TemplateResult => {
    const { score } = result;
    const name = t.say("exercise", { number: place + 1 });
    return html`<button type="button" class=${score === 1 ? "solved" : isTried(result) ? "tried" : ""}
      aria-label=${isTried(result) ? `${name}: ${percent(t, score)}` : name}
      aria-current=${place === at ? "step" : nothing}
      @click=${() => act({ step: { step: place } })}>${score === 1 ? "✓" : place + 1}</button>`;
  };
  const { length } = results;
  return html`<div class="row stops" role="group" aria-label=${t.say("exercises")}>
    <b>${position(ui)}</b>
    ${results.map(stop)}
    <button type="button" aria-label=${t.say("summary")} title=${t.say("summary")}
      aria-current=${at === length ? "step" : nothing} @click=${() => act({ step: { step: length } })}>Σ</button>
  </div>`;
}

/** It stands beside the exercise's verdict. */
export function onward({ t, at, results, canRenew, act }: QuizUi): TemplateResult {
  return html`${button(t.say("next"), () => act({ step: { step: at + 1 } }), { primary: results[at]?.score === 1, once: true })}
    ${canRenew ? button(t.say("renew"), () => act("renew"), { primary: true }) : nothing}`;
}

export function summary(
  ui: QuizUi,
  score: number,
  reports: Report[],
  text: string,
): TemplateResult {
  const { t, results, course } = ui;
  const notes = (result: ExerciseResult, place: number): string => {
    const list = remarks(t, result, !!reports[place]?.isRenewed).join(", ");
    // Beside 100% alone, a mistake would read as the verdict on the last answer.
    return list && result.score === 1 ? t.say("earlier", { list }) : list;
  };
  const copied = (key: "copied" | "copyByHand"): string =>
    t.say(key === "copied" ? "copiedResults" : key);
  const row = (result: ExerciseResult, place: number): TemplateResult => html`<tr>
    <th scope="row">${place + 1}</th>
    <td><b>${percent(t, result.score)}</b><small>${notes(result, place)}</small></td>
    <td>${result.tries}</td>
    <td>${result.hints}</td>
  </tr>`;
  const open = results.findIndex((result) => result.score < 1);
  const numbers = results.flatMap((result, place) => (result.score < 1 ? `${place + 1}` : []));
  const columns = [t.say("numberSign"), t.say("score"), t.say("tries"), t.say("hints")];
  return html`<div class="summary">
    <h2 tabindex="-1">${t.say("total", { score: percent(t, score) })}</h2>
    <table>
      <tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${results.map(row)}
    </table>
    <div class="row">
      ${open < 0 ? nothing : button(t.say("goBack", { number: open + 1 }), () => ui.act({ step: { step: open } }), { primary: !course })}
      ${course ? "" : copyButton(t.say("copyResults"), text, copied)}
    </div>
    ${handIn(ui, t.say("stillOpen", { list: numbers.join(", ") }))}
  </div>`;
}
