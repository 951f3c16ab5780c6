/** Grow and Storm: the task, the cells that are left, and the feedback round the board. */

import { html, type TemplateResult } from "lit";
import type { ReshapeView, SessionView } from "../core/types.js";
import { message } from "../element/controls.js";
import { boardButtons, foot, revealButton, standing } from "../element/foot.js";
import { isTouchDevice, layout } from "../element/layout.js";
import { answerBlock } from "../element/outcome.js";
import { reshapeFeedback, reshapeHint } from "./reshape-wording.js";
import type { IslandUi } from "./wording.js";

function side(ui: IslandUi, session: SessionView, task: ReshapeView): TemplateResult {
  const { t, stage, hides } = ui;
  const { cells, left, cost, start, verdict, refusal } = task;
  const label = t.say("cellsLeft", { left });
  const tokens = Array.from(
    { length: cells },
    (_, place) => html`<i class=${place < left ? "" : "used"}></i>`,
  );
  const amount = answerBlock(
    t,
    t.say(stage.length ? "routeNow" : "routeBefore"),
    stage.length ?? start,
    {
      badge: cost && html`<b class="cost">${cost}</b>`,
      action: html`<span class="tokens" role="img" aria-label=${label} title=${label}>${tokens}</span>`,
    },
  );
  const tone = refusal || verdict !== "right" ? "wrong" : "good";
  const feedback = message(
    reshapeFeedback(ui, session, task),
    session.isRevealed && !verdict ? "" : tone,
  );
  const hint = message(reshapeHint(ui, session, task), "hint");
  return html`${hides("result") ? "" : amount}
    ${session.isHintNewest && !refusal ? [hint, feedback] : [feedback, hint]}
    ${feedback || hint ? "" : html`<p class="quiet">${t.say("fenceRules")}</p>`} ${standing(ui, session)}`;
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
  return layout(ui, {
    // The length must not be split over two lines.
    task: t.say(`${change}Task`, { cells: amount, target: target.text.replaceAll(" ", "\u00a0") }),
    help: {
      pointer: t.say(`${change}${isTouchDevice() ? "Touch" : "Help"}`),
      keys: t.say("markKeys"),
      hasKeyboard,
    },
    board,
    side: side(ui, session, task),
    foot: foot(ui, [buttons, revealButton(ui, session, true)]),
  });
}
