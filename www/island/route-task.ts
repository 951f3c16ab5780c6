/** Drawing the shortest route: the task, the buttons and the feedback round the board. */

import { html, type TemplateResult } from "lit";
import type { RouteView, SessionView } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { isTouchDevice, layout } from "../element/layout.js";
import { answerBlock, verdictRow } from "../element/outcome.js";
import { proofPanel } from "./proof.js";
import { hintTexts, type IslandUi, verdictText, verdictTone } from "./wording.js";

function top(
  { t, stage, act, hides }: IslandUi,
  session: SessionView,
  { isEmpty }: RouteView,
): TemplateResult {
  const tools = html`<div class="row tools">
    ${button(t.say("undo"), () => act("undo"), { icon: "undo", off: !session.canUndo })}
    ${button(t.say("restart"), () => act("clear"), { icon: "clear", off: isEmpty })}
    ${button(t.say("hint"), () => act("hint"), { icon: "hint", once: true, off: !session.hasMoreHints })}
    ${button(t.say("check"), () => act("check"), { icon: "check", off: isEmpty || !!stage.review })}
  </div>`;
  return html`<p class="task">${t.say("islandTask")}</p>${hides("toolbar") ? "" : tools}`;
}

function side(ui: IslandUi, session: SessionView, task: RouteView): TemplateResult {
  const { t, stage, act, hides } = ui;
  const { length } = stage;
  const verdict = verdictRow(ui, message(verdictText(ui), verdictTone(stage)));
  const hints = message(hintTexts(ui).reverse().join(" "), "hint");
  const canReveal = !session.hasMoreHints && !length && !hides("toolbar");
  const amount = answerBlock(t, t.say(length ? "shortestRoute" : "soFar"), length ?? task.drawn);
  return html`${hides("result") ? "" : amount}
    ${session.isHintNewest ? hints : ""}${verdict}${session.isHintNewest ? "" : hints}
    ${canReveal ? html`<div>${button(t.say("reveal"), () => act("reveal"), { icon: "eye" })}</div>` : ""}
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
  const help = { pointer, others, keys: t.say("layKeys"), hasKeyboard };
  return layout(ui, { top: top(ui, session, task), board, side: side(ui, session, task), help });
}
