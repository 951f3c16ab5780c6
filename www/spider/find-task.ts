/** Find the fly: the task, the marked points and the feedback round the web. */

import { html, type TemplateResult } from "lit";
import type { FindView, SessionView, Topic } from "../core/types.js";
import { message } from "../element/controls.js";
import { boardButtons, foot, revealButton, standing } from "../element/foot.js";
import { isTouchDevice, layout } from "../element/layout.js";
import { math } from "../element/math.js";
import { revealed } from "../element/outcome.js";
import { degrees, type SpiderUi, spacing, symbols } from "./wording.js";

const angleOf = (ui: SpiderUi, gaps: number): string => degrees(ui, gaps).slice(2);

function marksText({ t }: SpiderUi, { marks }: FindView): string {
  return marks.length > 0 ? t.say("marked", { list: t.list(marks) }) : t.say("noneMarked");
}

function verdictText(
  { t }: SpiderUi,
  session: SessionView,
  { verdict, hasStrayed, isRing, clue }: FindView,
): string | undefined {
  if (hasStrayed) return t.say(isRing ? "findOnRing" : "findOnRadial", { clue });
  if (session.isRevealed && (!verdict || verdict.kind === "right" || verdict.kind === "unfinished"))
    return revealed(t, session.score);
  if (!verdict) return undefined;
  const length = verdict.kind === "distance" ? t.number(verdict.length, 2) : "";
  return t.say(`find.${verdict.kind}`, { ...verdict, length });
}

/** A text, and the formula that goes with it. */
function hint(ui: SpiderUi, { hints }: SessionView, task: FindView): [string, string?] | undefined {
  const [{ t }, { isRing, clue, gaps, spiderRing: a }] = [ui, task];
  const [{ angle }, length] = [symbols(t), t.number(task.length, 2)];
  const law = isRing
    ? `${length}² = ${a}² + ${clue}² − 2·${a}·${clue}·cos ${angle}`
    : `${length}² = ${a}² + b² − 2·${a}·b·cos ${angleOf(ui, gaps)}`;
  const all: [string, string?][] = [
    [t.say(isRing ? "findRingHint" : "findRadialHint", { angle })],
    [t.say("findLawHint"), law],
    [t.say("findCircleHint", { length })],
  ];
  return all[hints - 1];
}

/** Why each point fits. */
function reasons(ui: SpiderUi, { flies, length }: FindView): string[] {
  return flies.map(
    ([
      point,
      {
        rings: [a, b],
        gaps,
      },
    ]) =>
      `${point}: √(${a}² + ${b}² − 2·${a}·${b}·cos ${angleOf(ui, gaps)}) ≈ ${ui.t.number(length, 2)}`,
  );
}

export function speakFind(
  topic: Topic,
  ui: SpiderUi,
  session: SessionView,
  task: FindView,
): string {
  const { cursor, marks } = task;
  if (topic === "cursor" && !task.hasStrayed)
    return marks.includes(cursor) ? ui.t.say("marked", { list: cursor }) : cursor;
  if (topic === "hint") return hint(ui, session, task)?.join(" ") ?? "";
  return [verdictText(ui, session, task) ?? marksText(ui, task), ...reasons(ui, task)].join(" ");
}

function side(ui: SpiderUi, session: SessionView, task: FindView): TemplateResult {
  const formula = (text: string): TemplateResult => html`<p class="formula">${math(text)}</p>`;
  const isJudged = task.verdict && !task.hasStrayed && !session.isRevealed;
  const tone = isJudged ? (session.isSolved ? "good" : "wrong") : "";
  const verdict = message(verdictText(ui, session, task), tone);
  const [text, law] = hint(ui, session, task) ?? [];
  const help = text && html`<div class="message hint"><p>${text}</p>${law && formula(law)}</div>`;
  const found =
    task.flies.length > 0 &&
    html`<div class="steps hunting">${reasons(ui, task).map(formula)}</div>`;
  return html`${session.isHintNewest ? [help, verdict] : [verdict, help]}
    ${found || html`<p class="progress hunting" part="result">${marksText(ui, task)}</p>`}`;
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
    stake: standing(ui, session),
    foot: foot(ui, session, [buttons, revealButton(ui, session, true)]),
  });
}
