/** Find the fly: the task, the marked points and the feedback round the web. */

import { html, type TemplateResult } from "lit";
import type { FindView, SessionView, Topic } from "../core/types.js";
import { message } from "../element/controls.js";
import { revealedText, stakeText } from "../element/credit.js";
import { isTouchDevice } from "../element/device.js";
import { boardButtons, foot, revealButton } from "../element/foot.js";
import { layout } from "../element/layout.js";
import { math } from "../element/math.js";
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
    return revealedText(t, session);
  if (!verdict) return undefined;
  if (verdict.kind !== "distance") return t.say(`find.${verdict.kind}`, verdict);
  return t.say("find.distance", { point: verdict.point, length: t.number(verdict.length, 2) });
}

/** A text, and the formula that goes with it. */
type Hint = [text: string, formula?: string];

function firstHint({ t }: SpiderUi, { isRing, approach }: FindView): Hint {
  if (approach === "line") return [t.say("findLineHint")];
  return [t.say(isRing ? "findRingHint" : "findRadialHint", symbols(t))];
}

function lawHint(ui: SpiderUi, task: FindView): Hint {
  const { t } = ui;
  const { isRing, approach, spiderRing: a } = task;
  const length = t.number(task.length, 2);
  const b = isRing ? task.clue : "b";
  const angle = isRing ? symbols(t).angle : angleOf(ui, task.gaps);
  const square = `${a}² + ${b}² − 2·${a}·${b}·cos ${angle}`;
  if (approach === "solve") return [t.say("findLawHint"), `${length}² = ${square}`];
  return [t.say(isRing ? "findTryAngles" : "findTryRings", symbols(t)), `√(${square}) ≈ ${length}`];
}

function hint(ui: SpiderUi, { hints }: SessionView, task: FindView): Hint | undefined {
  if (hints === 1) return firstHint(ui, task);
  if (hints === 2) return lawHint(ui, task);
  const length = ui.t.number(task.length, 2);
  return hints === 3 ? [ui.t.say("findCircleHint", { length })] : undefined;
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
    stake: stakeText(ui, session),
    foot: foot(ui, session, [buttons, revealButton(ui, session, true)]),
  });
}
