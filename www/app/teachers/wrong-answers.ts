/**
 * A class's first wrong answers to one exercise, for the projector: without names, and the
 * commonest first.
 */

import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Attempt, Table } from "../../core/types.js";
import { button } from "../../element/controls.js";
import type { Language } from "../../messages/languages.js";
import { createWidget } from "../../page/tools.js";
import { missText } from "../../quiz/report.js";
import { openDialog } from "../dialog.js";
import type { Say } from "../messages/index.js";

/** A wrong answer, with the number of pupils who gave it. */
type Counted = NonNullable<Attempt["first"]> & { pupils: number };

function commonestFirst(rows: Table["rows"], exercise: number): Counted[] {
  const byState = new Map<string, Counted>();
  for (const row of rows) {
    const answer = row.exercises[exercise]?.first;
    if (!answer) continue;
    const state = JSON.stringify(answer.state);
    const same = byState.get(state);
    if (same) same.pupils++;
    else byState.set(state, { ...answer, pupils: 1 });
  }
  return [...byState.values()].sort((one, other) => other.pupils - one.pupils);
}

/**
 * A pupil can paste their own code too. So answers can be tried on the board only by whoever has
 * the assignment.
 */
export function showWrongAnswers(
  say: Say,
  t: Language,
  { rows }: Table,
  exercise: number,
  hasAssignment: boolean,
): void {
  const answers = commonestFirst(rows, exercise);
  let at = 0;
  openDialog("projector", say("wrongAnswersTo", { number: exercise + 1 }), say, (redraw) => {
    const answer = answers[at];
    if (!answer) return html`<p>${say("noWrongAnswers")}</p>`;
    const shown = { mode: "practice", marking: "strict", hide: "toolbar help" };
    const attributes = { ...Object.fromEntries(answer.scene.attributes), ...shown };
    const widget = createWidget({ tag: answer.scene.tag, attributes });
    Object.assign(widget, {
      state: answer.state,
      fills: true,
      isExhibit: true,
      inert: !hasAssignment,
    });
    const turn = (step: number) => (): void => {
      at += step;
      redraw();
    };
    const position = say("wrongAnswer", {
      number: at + 1,
      count: answers.length,
      pupils: answer.pupils,
      all: rows.length,
    });
    const inWords = hasAssignment ? "" : `${say("answer")}: ${missText(t, answer.answer)}`;
    return html`<div class="row">
        ${button(say("previous"), turn(-1), { off: at === 0 })}${button(say("next"), turn(1), { off: at + 1 === answers.length })}
        <p role="status">${position} ${inWords}</p>
      </div>
      ${keyed(at, widget)}`;
  });
}
