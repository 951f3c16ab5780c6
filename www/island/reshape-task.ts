/** Grow and Storm: the task, the cells that are left, and the feedback round the board. */

import { html, nothing, type TemplateResult } from "lit";
import type { Length, ReshapeView, SessionView } from "../core/types.js";
import { message } from "../element/controls.js";
import { stakeText } from "../element/credit.js";
import { isTouchDevice } from "../element/device.js";
import { boardButtons, foot, revealButton } from "../element/foot.js";
import { layout } from "../element/layout.js";
import { sumOfSteps } from "../element/math.js";
import { rounded, unbroken } from "../element/outcome.js";
import { cellsLeftText, reshapeFeedback, reshapeHint } from "./reshape-wording.js";
import type { IslandUi } from "./wording.js";

/** The goal above the route's length, so that the two can be compared term by term. */
function comparison({ t, stage }: IslandUi, { start, target }: ReshapeView): TemplateResult {
  const row = (name: string, length: Length, part?: string): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      <td part=${part ?? nothing}><strong>${sumOfSteps(length.text)}</strong> <span translate="no">${rounded(t, length.value)}</span></td>
    </tr>`;
  return html`<table class="goal">
    ${row(t.say("goal"), target)}
    ${row(t.say(stage.length ? "routeNow" : "routeBefore"), stage.length ?? start, "result")}
  </table>`;
}

function toneOf({ verdict, refusal }: ReshapeView): string {
  if (refusal) return "wrong";
  if (!verdict || verdict === "shown") return "";
  return verdict === "right" ? "good" : "wrong";
}

function side(ui: IslandUi, session: SessionView, task: ReshapeView): TemplateResult {
  const { t, hides } = ui;
  const feedback = message(reshapeFeedback(ui, session, task), toneOf(task));
  const hint = message(reshapeHint(ui, session, task), "hint");
  const cellsLeft = html`<p class="progress">${cellsLeftText(t, task, !hides("result"))}</p>`;
  // Where the length is held back, so are the fences, which would give it away.
  const fences = t.say(ui.stage.length ? "fenceRules" : "fencesBefore");
  return html`${hides("result") ? "" : comparison(ui, task)}
    ${session.isSolved || session.isRevealed || feedback ? "" : cellsLeft}
    ${session.isHintNewest && !task.refusal ? [hint, feedback] : [feedback, hint]}
    ${feedback || hint ? "" : html`<p class="quiet aside">${fences}</p>`}`;
}

export function reshapePage(
  ui: IslandUi,
  session: SessionView,
  task: ReshapeView,
  board: unknown,
  hasKeyboard: boolean,
): TemplateResult {
  const { t } = ui;
  const { change, cells, left, target } = task;
  const amount = t.say(`cells.${cells as 1 | 2 | 3}`);
  const buttons = boardButtons(ui, session, { isEmpty: left === cells });
  const device = isTouchDevice() ? "Touch" : "Help";
  const changeHelp = t.say(`${change}${device}`);
  const moveHelp = t.say(`moveCell${device}`);
  const nextHelp = left === 0 ? moveHelp : changeHelp;
  return layout(ui, {
    task: t.say(`${change}Task`, { cells: amount, target: unbroken(target.text) }),
    help: {
      pointer: session.isOpen ? nextHelp : "",
      others: [changeHelp, moveHelp],
      keys: t.say("markKeys"),
      hasKeyboard,
    },
    board,
    side: side(ui, session, task),
    stake: stakeText(ui, session),
    foot: foot(ui, session, [buttons, revealButton(ui, session, true)]),
  });
}
