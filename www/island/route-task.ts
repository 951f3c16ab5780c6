/** Drawing the shortest route: the task, the buttons and the feedback round the board. */

import { html, type TemplateResult } from "lit";
import type { RouteView, SessionView } from "../core/types.js";
import { message } from "../element/controls.js";
import { boardButtons, foot, revealButton, standing } from "../element/foot.js";
import { isTouchDevice, layout } from "../element/layout.js";
import { answerBlock } from "../element/outcome.js";
import { proofPanel } from "./proof.js";
import { hintTexts, type IslandUi, verdictText, verdictTone } from "./wording.js";

function buttons(
  ui: IslandUi,
  session: SessionView,
  { isEmpty, isTooLong }: RouteView,
): TemplateResult {
  const { review, length } = ui.stage;
  return html`${boardButtons(ui, session, { isEmpty, isChecked: isEmpty || isTooLong || !!review })}
    ${session.hasMoreHints || length ? "" : revealButton(ui, session, true)}`;
}

function side(ui: IslandUi, session: SessionView, task: RouteView): TemplateResult {
  const { t, stage, hides } = ui;
  const { length } = stage;
  const verdict = message(verdictText(ui), task.isTooLong ? "wrong" : verdictTone(stage));
  const hints = message(hintTexts(ui).reverse().join(" "), "hint");
  const amount = answerBlock(t, t.say(length ? "shortestRoute" : "soFar"), length ?? task.drawn);
  return html`${hides("result") ? "" : amount}
    ${session.isHintNewest ? hints : ""}${verdict}${session.isHintNewest ? "" : hints}
    ${verdict || hints ? "" : html`<p class="quiet">${t.say("stepRules")}</p>`}
    ${standing(ui, session)}
    ${length ? proofPanel(ui) : ""}`;
}

export function routePage(
  ui: IslandUi,
  session: SessionView,
  task: RouteView,
  board: unknown,
  hasKeyboard: boolean,
): TemplateResult {
  const { t } = ui;
  const others = [
    t.say(isTouchDevice() ? "layTouch" : "layHelp"),
    t.say("mendHelp"),
    t.say("restHelp"),
  ];
  const pointer = (!session.isSolved && others[task.hasRest ? 2 : Number(task.isClosed)]) || "";
  return layout(ui, {
    task: t.say("islandTask"),
    help: { pointer, others, keys: t.say("layKeys"), hasKeyboard },
    board,
    side: side(ui, session, task),
    foot: foot(ui, buttons(ui, session, task)),
  });
}
