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
import { progressText, reshapeFeedback, reshapeHint } from "./reshape-wording.js";
import type { IslandUi } from "./wording.js";

/** The goal above the length that the route has, with straight steps above straight ones. */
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

function side(ui: IslandUi, session: SessionView, task: ReshapeView): TemplateResult {
  const { t, hides } = ui;
  const { verdict, refusal } = task;
  const tone = refusal || verdict !== "right" ? "wrong" : "good";
  const isJudged = refusal || (verdict && verdict !== "shown");
  const feedback = message(reshapeFeedback(ui, session, task), isJudged ? tone : "");
  const hint = message(reshapeHint(ui, session, task), "hint");
  const progress = html`<p class="progress">${progressText(t, task, !hides("result"))}</p>`;
  // Where the length is held back, so are the fences, which would give it away.
  const fences = t.say(ui.stage.length ? "fenceRules" : "fencesBefore");
  return html`${hides("result") ? "" : comparison(ui, task)}
    ${session.isSolved || session.isRevealed || feedback ? "" : progress}
    ${session.isHintNewest && !refusal ? [hint, feedback] : [feedback, hint]}
    ${feedback || hint ? "" : html`<p class="quiet aside">${fences}</p>`}`;
}

export function reshapePage(
  ui: IslandUi,
  session: SessionView,
  task: ReshapeView,
  board: unknown,
  hasKeyboard: boolean,
): TemplateResult {
  const [{ t }, { change, cells, left, target }] = [ui, task];
  const amount = t.say(`cells.${cells as 1 | 2 | 3}`);
  const buttons = boardButtons(ui, session, { isEmpty: left === cells });
  const device = isTouchDevice() ? "Touch" : "Help";
  const others = [t.say(`${change}${device}`), t.say(`moveCell${device}`)];
  const pointer = session.isOpen ? (others[Number(left === 0)] ?? "") : "";
  return layout(ui, {
    task: t.say(`${change}Task`, { cells: amount, target: unbroken(target.text) }),
    help: {
      pointer,
      others,
      keys: t.say("markKeys"),
      hasKeyboard,
    },
    board,
    side: side(ui, session, task),
    stake: stakeText(ui, session),
    foot: foot(ui, session, [buttons, revealButton(ui, session, true)]),
  });
}
