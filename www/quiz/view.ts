/** The quiz's own controls, and its summary. */

import { html, nothing, type TemplateResult } from "lit";
import type { ExerciseResult, Habit, Mistake, QuizView } from "../core/types.js";
import type { Ui } from "../element/base.js";
import { copyButton } from "../element/clipboard.js";
import { button } from "../element/controls.js";
import type { Language } from "../messages/languages.js";
import { isTried, percentage } from "./results.js";

export type QuizUi = Ui<QuizView>;

function percent(t: Language, score: number): string {
  return t.say("percent", { value: percentage(score) });
}

function remarks({ t, renewed }: QuizUi, result: ExerciseResult, place: number): string[] {
  const { revealed, mistakes } = result;
  const named = mistakes.map((code) => t.say(`mistake.${code as Mistake | Habit}`));
  if (revealed) named.push(t.say(renewed[place] ? "wasRenewed" : "wasRevealed"));
  return isTried(result) ? named : [t.say("notAnswered")];
}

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

/** How each exercise went, in a line. */
export function reportLines(ui: QuizUi): string[] {
  const { t, results, answers } = ui;
  return results.map((result, place) => {
    const answer = answers[place] && t.say("lastAnswer", { answer: answers[place] });
    const counts = [`${t.say("tries")}: ${result.tries}`, `${t.say("hints")}: ${result.hints}`];
    const facts = [percent(t, result.score), answer, ...counts, ...remarks(ui, result, place)];
    return facts.filter(Boolean).join("; ");
  });
}

export function report(ui: QuizUi, score: number): string {
  const lines = reportLines(ui).map((line, place) => `${place + 1}. ${line}`);
  return [ui.t.say("total", { score: percent(ui.t, score) }), ...lines].join("\n");
}

export function summary(ui: QuizUi, score: number): TemplateResult {
  const { t, results } = ui;
  const notes = (result: ExerciseResult, place: number): string => {
    const list = remarks(ui, result, place).join(", ");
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
  const columns = [t.say("numberSign"), t.say("score"), t.say("tries"), t.say("hints")];
  return html`<div class="summary">
    <h2 tabindex="-1">${t.say("total", { score: percent(t, score) })}</h2>
    <table>
      <tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${results.map(row)}
    </table>
    <div class="row">
      ${open < 0 ? nothing : button(t.say("goBack", { number: open + 1 }), () => ui.act({ step: { step: open } }), { primary: true })}
      ${copyButton(t.say("copyResults"), report(ui, score), copied)}
    </div>
  </div>`;
}
