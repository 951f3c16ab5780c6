/** A class's first wrong answers to one exercise, for the projector: without names, and the commonest first. */

import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Table } from "../../core/types.js";
import { button } from "../../element/controls.js";
import type { Language } from "../../messages/languages.js";
import { createWidget } from "../../page/tools.js";
import { missText } from "../../quiz/report.js";
import { openDialog } from "../dialog.js";
import type { Say } from "../messages/index.js";

/** Pupils can paste their own code too. So only whoever `hasKey` may try answers on the board. */
export function showWrongAnswers(
  say: Say,
  t: Language,
  { rows }: Table,
  exercise: number,
  hasKey: boolean,
): void {
  const all = rows.flatMap((row) => row.exercises[exercise]?.first ?? []);
  const keys = all.map(({ state }) => JSON.stringify(state));
  const answers = all
    .map((answer, place) => ({
      ...answer,
      pupils: keys.filter((key) => key === keys[place]).length,
    }))
    .filter((_, place) => keys.indexOf(keys[place] ?? "") === place)
    .sort((one, other) => other.pupils - one.pupils);
  let at = 0;
  openDialog("projector", say("wrongAnswersTo", { number: exercise + 1 }), say, (redraw) => {
    const answer = answers[at];
    if (!answer) return html`<p>${say("noWrongAnswers")}</p>`;
    const shown = { mode: "practice", marking: "strict", hide: "toolbar help" };
    const attributes = { ...Object.fromEntries(answer.scene.attributes), ...shown };
    const widget = createWidget({ tag: answer.scene.tag, attributes });
    Object.assign(widget, { state: answer.state, fills: true, isExhibit: true, inert: !hasKey });
    const turn = (step: number) => (): void => {
      at += step;
      redraw();
    };
    return html`<div class="row">
        ${button(say("previous"), turn(-1), { off: at === 0 })}${button(say("next"), turn(1), { off: at + 1 === answers.length })}
        <p role="status">${say("wrongAnswer", { number: at + 1, count: answers.length, pupils: answer.pupils, all: rows.length })} ${hasKey ? "" : `${say("answer")}: ${missText(t, answer.answer)}`}</p>
      </div>
      ${keyed(at, widget)}`;
  });
}
