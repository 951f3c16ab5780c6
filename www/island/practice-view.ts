/** The task, the buttons and the feedback round the board in practice. */

import { html, type TemplateResult } from "lit";
import type { IslandPracticeView as Practice } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { isTouchDevice } from "../element/layout.js";
import { answerBlock, verdictRow } from "../element/outcome.js";
import type { Language } from "../messages/languages.js";
import { proofPanel } from "./proof.js";
import { hintTexts, type IslandUi, verdictText, verdictTone } from "./wording.js";

export function practiceTop({ t, view, act, hides }: IslandUi, practice: Practice): TemplateResult {
  const { isEmpty, hasMoreHints } = practice;
  const tools = html`<div class="row tools">
    ${button(t.say("undo"), () => act.undo(), { icon: "undo", off: !view.canUndo })}
    ${button(t.say("restart"), () => act.clear(), { icon: "clear", off: isEmpty })}
    ${button(t.say("hint"), () => act.hint(), { icon: "hint", once: true, off: !hasMoreHints || !!view.length })}
    ${button(t.say("check"), () => act.check(), { icon: "check", off: isEmpty || !!view.review })}
  </div>`;
  return html`<p class="task">${t.say("islandTask")}</p>${hides("toolbar") ? "" : tools}`;
}

export function practiceSide(ui: IslandUi, practice: Practice): TemplateResult {
  const { t, view, act, hides } = ui;
  const { length } = view;
  const verdict = verdictRow(ui, message(verdictText(ui), verdictTone(view)));
  const hints = message(hintTexts(t, practice).reverse().join(" "), "hint");
  const canReveal = !practice.hasMoreHints && !length && !hides("toolbar");
  const amount = answerBlock(
    t,
    t.say(length ? "shortestRoute" : "soFar"),
    length ?? practice.drawn,
  );
  return html`${hides("result") ? "" : amount}
    ${practice.isHintNewest ? hints : ""}${verdict}${practice.isHintNewest ? "" : hints}
    ${canReveal ? html`<div>${button(t.say("reveal"), () => act.reveal(), { icon: "eye" })}</div>` : ""}
    ${length && !hides("explanation") ? proofPanel(ui) : ""}`;
}

export function practiceHelp(
  t: Language,
  practice: Practice,
): { pointer: string; others: string[] } {
  const { isClosed, isSolved, hasRest } = practice;
  const others = [
    t.say(isTouchDevice() ? "layTouch" : "layHelp"),
    t.say("mendHelp"),
    t.say("restHelp"),
  ];
  const pointer = isSolved ? "" : others[hasRest ? 2 : Number(isClosed)];
  return { pointer: pointer ?? "", others };
}
