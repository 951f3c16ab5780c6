/** Find the fly: the task, the marked points and the feedback round the web. */

import { html, type TemplateResult } from "lit";
import type { FindView, SessionView, Topic } from "../core/types.js";
import { message } from "../element/controls.js";
import { revealedText, stakeText } from "../element/credit.js";
import { isTouchDevice } from "../element/device.js";
import { boardButtons, foot, revealButton } from "../element/foot.js";
import { layout } from "../element/layout.js";
import { math } from "../element/math.js";
import { angleAcross, type SpiderUi, spacing, symbols } from "./wording.js";

function marksText({ t }: SpiderUi, { marks }: FindView): string {
  return marks.length > 0 ? t.say("marked", { list: t.list(marks) }) : t.say("noneMarked");
}

function verdictText(
  { t }: SpiderUi,
  session: SessionView,
  { verdict, hasStrayed, isRing, clue }: FindView,
): string | undefined {
  if (hasStrayed) return t.say(isRing ? "findOnRing" : "findOnRadial", { clue });
  const isMiss = !!verdict && verdict.kind !== "right" && verdict.kind !== "unfinished";
  if (session.isRevealed && !isMiss) return revealedText(t, session);
  if (!verdict) return undefined;
  if (verdict.kind !== "distance") return t.say(`find.${verdict.kind}`, verdict);
  return t.say("find.distance", { point: verdict.point, length: t.number(verdict.length, 2) });
}

interface Hint {
  text: string;
  formula?: string;
}

function firstHint({ t }: SpiderUi, { isRing, approach }: FindView): Hint {
  if (approach === "line") return { text: t.say("findLineHint") };
  return { text: t.say(isRing ? "findRingHint" : "findRadialHint", symbols(t)) };
}

function lawHint(ui: SpiderUi, task: FindView): Hint {
  const { t } = ui;
  const { isRing, approach, spiderRing: a } = task;
  const length = t.number(task.length, 2);
  const b = isRing ? task.clue : "b";
  const angle = isRing ? symbols(t).angle : angleAcross(ui, task.gaps).text;
  const square = `${a}² + ${b}² − 2·${a}·${b}·cos ${angle}`;
  if (approach === "solve")
    return { text: t.say("findLawHint"), formula: `${length}² = ${square}` };
  return {
    text: t.say(isRing ? "findTryAngles" : "findTryRings", symbols(t)),
    formula: `√(${square}) ≈ ${length}`,
  };
}

function latestHint(ui: SpiderUi, { hints }: SessionView, task: FindView): Hint | undefined {
  if (hints === 1) return firstHint(ui, task);
  if (hints === 2) return lawHint(ui, task);
  const length = ui.t.number(task.length, 2);
  return hints === 3 ? { text: ui.t.say("findCircleHint", { length }) } : undefined;
}

/** Why each point fits. */
function reasons(ui: SpiderUi, { flies, length }: FindView): string[] {
  return flies.map(([point, { rings, gaps }]) => {
    const [a, b] = rings;
    const angle = angleAcross(ui, gaps).text;
    return `${point}: √(${a}² + ${b}² − 2·${a}·${b}·cos ${angle}) ≈ ${ui.t.number(length, 2)}`;
  });
}

export function speakFind(
  topic: Topic,
  ui: SpiderUi,
  session: SessionView,
  task: FindView,
): string {
  const { cursor, marks } = task;
  if (topic === "cursor" && !task.hasStrayed) {
    return marks.includes(cursor) ? ui.t.say("marked", { list: cursor }) : cursor;
  }
  if (topic === "hint") {
    const { text = "", formula } = latestHint(ui, session, task) ?? {};
    return formula ? `${text} ${formula}` : text;
  }
  return [verdictText(ui, session, task) ?? marksText(ui, task), ...reasons(ui, task)].join(" ");
}

function toneOf(session: SessionView, task: FindView): string {
  if (!task.verdict || task.hasStrayed || session.isRevealed) return "";
  return session.isSolved ? "good" : "wrong";
}

function side(ui: SpiderUi, session: SessionView, task: FindView): TemplateResult {
  const formula = (text: string): TemplateResult => html`<p class="formula">${math(text)}</p>`;
  const verdict = message(verdictText(ui, session, task), toneOf(session, task));
  const { text, formula: law } = latestHint(ui, session, task) ?? {};
  const hint = text && html`<div class="message hint"><p>${text}</p>${law && formula(law)}</div>`;
  const points =
    task.flies.length > 0
      ? html`<div class="steps hunting">${reasons(ui, task).map(formula)}</div>`
      : html`<p class="progress hunting" part="result">${marksText(ui, task)}</p>`;
  return html`${session.isHintNewest ? [hint, verdict] : [verdict, hint]}
    ${points}`;
}

export function findPage(
  ui: SpiderUi,
  session: SessionView,
  task: FindView,
  board: unknown,
  hasKeyboard: boolean,
): TemplateResult {
  const { t, stage } = ui;
  const values = { spider: stage.spider, length: t.number(task.length, 2), clue: task.clue };
  const buttons = boardButtons(ui, session, { isEmpty: task.marks.length === 0 });
  const mark = t.say(isTouchDevice() ? "findTouch" : "findHelp");
  const pointer = session.isOpen ? mark : "";
  return layout(ui, {
    task: t.say(task.isRing ? "findRingTask" : "findRadialTask", values),
    rules: t.say("findRules", { spacing: spacing(ui) }),
    help: { pointer, others: [mark], keys: t.say("findKeys"), hasKeyboard },
    board,
    side: side(ui, session, task),
    stake: stakeText(ui, session),
    foot: foot(ui, session, [buttons, revealButton(ui, session, true)]),
  });
}
