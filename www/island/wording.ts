/** The island's view in words. */

import type { ViewOf } from "../base/puzzle-element.js";
import type * as rust from "../core/types.js";
import { revealedText, rightAfterRevealText } from "../element/credit.js";
import { approximate, spoken, unbroken } from "../element/outcome.js";
import { tooLongText } from "../element/too-long.js";
import type { Ui } from "../element/ui.js";
import type { Language } from "../messages/languages.js";
import { speakMarks } from "../program/wording.js";
import { proofText } from "./proof.js";
import { speakReshape } from "./reshape-wording.js";

export type IslandElementView = ViewOf<rust.IslandView, rust.IslandTools>;
export type IslandUi = Ui<IslandElementView>;

/** For messages, which count from 1. */
function rowAndColumn([row, column]: rust.Cell): { row: number; column: number } {
  return { row: row + 1, column: column + 1 };
}

/** A verdict, followed by the habit that may have led to it. */
function withHabit(t: Language, verdict: string, habit: rust.Habit | null): string {
  return habit ? `${verdict} ${t.say(`habit.${habit}`)}` : verdict;
}

function reviewText(t: Language, review: rust.ReviewView): string {
  switch (review.verdict) {
    case "invalid": {
      const place = t.say("place", rowAndColumn(review.cell ?? [0, 0]));
      return t.say(`problem.${review.problem}`, { place });
    }
    case "longer":
      return withHabit(t, tooLongText(t, review), review.habit);
    default:
      return t.say(`verdict.${review.verdict}`);
  }
}

/** The verdict on the route on screen. */
export function verdictText({ t, stage: { review }, session }: IslandUi): string | undefined {
  if (session?.isRevealed && session.isSolved) return rightAfterRevealText(t, session);
  if (session?.task.kind === "route" && session.task.isTooLong) {
    return withHabit(t, t.say("notShortest"), session.task.habit);
  }
  if (review) return reviewText(t, review);
  return session?.isRevealed ? revealedText(t, session) : undefined;
}

export function verdictTone({ review }: rust.IslandView): string {
  if (!review) return "";
  return review.verdict === "shortest" ? "good" : "wrong";
}

export function noticeText({ t, stage, tools }: IslandUi): string | undefined {
  const notice = tools?.notice;
  if (!notice) return undefined;
  if (notice.kind === "read")
    return notice.notes.map(({ code }) => t.say(`note.${code}`)).join(" ");
  if (notice.kind !== "refused")
    return t.say(notice.kind, { rows: stage.rows, columns: stage.columns });
  const problem = notice.fault ? t.fault(notice.fault) : t.say("unreadableFile");
  return notice.file === null ? problem : t.say("fileProblem", { name: notice.file, problem });
}

/** The hints that have been given, in their order. */
export function hintTexts({ t, session }: IslandUi): string[] {
  const hinted = session?.task.kind === "route" ? session.task.hintedLength : null;
  const length = hinted ? unbroken(approximate(t, hinted)) : "";
  const texts = [t.say("hintLength", { length }), t.say("hintFences"), t.say("hintStretch")];
  return texts.slice(0, session?.hints ?? 0);
}

export function routePosition(t: Language, { index, count }: rust.IslandTools): string {
  const number = t.count(BigInt(index) + 1n);
  return t.say("routeNumber", { number, count: t.count(BigInt(count ?? 1)) });
}

function answerText(ui: IslandUi): string {
  const { t, stage } = ui;
  if (!stage.hasLand) return `${t.say("noLand")}.`;
  if (!stage.length) return t.say("covered");
  const length = ui.hides("result") ? "" : `${t.say("shortestRoute")}: ${spoken(t, stage.length)}`;
  const cost = length && ui.tools?.cost && t.say("cost", { cost: ui.tools.cost });
  const fill = ui.tools?.hasFilled && t.say("filled");
  return [fill, length, cost, verdictText(ui) ?? noticeText(ui)].filter(Boolean).join(" ");
}

function spokenProof({ t, stage, hides }: IslandUi): string {
  if (!stage.proof) return "";
  const { text, sum = [] } = proofText(t, stage.proof, hides("result") ? null : stage.length);
  return [text, ...sum].join(" ");
}

/** What a screen reader hears after an action. */
export function speak(topic: rust.Topic, ui: IslandUi): string {
  const { t, stage, session, tools } = ui;
  const { length } = stage;
  if (ui.program) return speakMarks(topic, ui, ui.program);
  const [cell, content] = stage.cursor ?? [];
  const cursor =
    cell && content && t.say("cursor", { ...rowAndColumn(cell), content: t.say(content) });
  if (session?.task.kind === "reshape") {
    return speakReshape(topic, ui, session, session.task, cursor ?? "", length);
  }
  const drawn =
    session?.task.kind === "route"
      ? `${cursor} ${t.say("soFar")}: ${spoken(t, session.task.drawn)}`
      : "";
  const texts: Record<rust.Topic, () => string | null | undefined> = {
    cursor: () => cursor,
    move: () => `${cursor} ${answerText(ui)}`,
    answer: () => answerText(ui),
    import: () => `${t.say("imported")} ${answerText(ui)}`,
    progress: () => (stage.review ? verdictText(ui) : drawn),
    verdict: () => verdictText(ui),
    hint: () => hintTexts(ui).at(-1),
    reveal: () => length && session && `${spoken(t, length)} ${revealedText(t, session)}`,
    step: () => spokenProof(ui),
    route: () => tools && routePosition(t, tools),
  };
  return texts[topic]() ?? "";
}
