/** Drawing the shortest route: the task, the buttons and the feedback round the board. */

import { html, type TemplateResult } from "lit";
import type { RouteView, SessionView } from "../core/types.js";
import { message } from "../element/controls.js";
import { stakeText } from "../element/credit.js";
import { isTouchDevice } from "../element/device.js";
import { boardButtons, foot, revealButton } from "../element/foot.js";
import { layout } from "../element/layout.js";
import { lengthBlock } from "./length.js";
import { proofPanel } from "./proof.js";
import { hintTexts, type IslandUi, verdictText, verdictTone } from "./wording.js";

function buttons(
  ui: IslandUi,
  session: SessionView,
  { isEmpty, isTooLong }: RouteView,
): TemplateResult {
  const { review } = ui.stage;
  // Reveal comes after the last hint. It stays once it is pressed, so that it keeps the focus.
  const hasReveal = session.isRevealed || (!session.hasMoreHints && !session.isSolved);
  const isChecked = isTooLong || !!review;
  return html`${boardButtons(ui, session, { isEmpty, isCheckOff: isEmpty || isChecked })}
    ${hasReveal ? revealButton(ui, session, true) : ""}`;
}

function side(ui: IslandUi, session: SessionView, task: RouteView): TemplateResult {
  const { t, stage, hides } = ui;
  const { length } = stage;
  const verdict = message(verdictText(ui), task.isTooLong ? "wrong" : verdictTone(stage));
  const hints = message(hintTexts(ui).reverse().join(" "), "hint");
  const amount = lengthBlock(t, t.say(length ? "shortestRoute" : "soFar"), length ?? task.drawn);
  return html`${hides("result") ? "" : amount}
    ${session.isHintNewest ? hints : ""}${verdict}${session.isHintNewest ? "" : hints}
    ${verdict || hints ? "" : html`<p class="quiet aside">${t.say("stepRules")}</p>`}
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
  const lay = t.say(isTouchDevice() ? "layTouch" : "layHelp");
  const others = [lay, t.say("checkHelp"), t.say("mendHelp"), t.say("restHelp")];
  let pointer = lay;
  if (!session.isOpen) pointer = "";
  else if (task.hasRest) pointer = t.say("restHelp");
  else if (session.isCheckDue) pointer = t.say("checkHelp");
  else if (task.isClosed) pointer = t.say("mendHelp");
  return layout(ui, {
    task: t.say("islandTask"),
    help: { pointer, others, keys: t.say("layKeys"), hasKeyboard },
    board,
    side: side(ui, session, task),
    stake: stakeText(ui, session),
    foot: foot(ui, session, buttons(ui, session, task)),
  });
}
