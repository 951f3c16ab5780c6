/** The island's view in words. */

import type * as rust from "../core/types.js";
import type { Ui } from "../element/base.js";
import { approximate, revealed, spoken } from "../element/outcome.js";
import type { Language } from "../messages/languages.js";
import { speakMarks } from "../program/wording.js";
import { proofText } from "./proof.js";

export type IslandUi = Ui<rust.IslandView>;

/** For messages, which count from 1. */
function placeOf([row, column]: rust.Cell): { row: number; column: number } {
  return { row: row + 1, column: column + 1 };
}

function reviewText(t: Language, { check, problem, habit }: rust.ReviewView): string {
  const { verdict, length, best } = check;
  const place = t.say("place", placeOf(check.problem?.cell ?? [0, 0]));
  if (verdict === "invalid") return t.say(`problem.${problem ?? "gap"}`, { place });
  const lengths = { length: t.number(length?.value ?? 0, 2), best: t.number(best.value, 2) };
  return t.say(`verdict.${verdict}`, lengths) + (habit ? ` ${t.say(`habit.${habit}`)}` : "");
}

/** The verdict on the route on screen. */
export function verdictText({ t, view: { review, practice } }: IslandUi): string | undefined {
  if (practice?.isRevealed && practice.isSolved) return t.say("rightAfterReveal");
  if (review) return reviewText(t, review);
  return practice?.isRevealed ? revealed(t, practice.score) : undefined;
}

export function verdictTone({ review }: rust.IslandView): string {
  if (!review) return "";
  return review.check.verdict === "shortest" ? "good" : "wrong";
}

export function noticeText({ t, view }: IslandUi): string | undefined {
  const { notice, rows, columns } = view;
  if (notice?.kind === "read") return notice.notes.map((code) => t.say(`note.${code}`)).join(" ");
  if (notice?.kind !== "refused") return notice ? t.say(notice.kind, { rows, columns }) : undefined;
  const problem = notice.fault ? t.fault(notice.fault) : t.say("unreadableFile");
  return notice.file === null ? problem : t.say("fileProblem", { name: notice.file, problem });
}

export function hintTexts(t: Language, { hints, hintedLength }: rust.IslandPracticeView): string[] {
  const length = hintedLength ? approximate(t, hintedLength) : "";
  return [t.say("hintLength", { length }), t.say("hintFences"), t.say("hintStretch")].slice(
    0,
    hints,
  );
}

export function routePosition(t: Language, { index, count }: rust.RoutesView): string {
  const number = t.count(BigInt(index) + 1n);
  return t.say("routeNumber", { number, count: t.count(BigInt(count ?? 1)) });
}

function answerText(ui: IslandUi): string {
  const { t, view } = ui;
  if (!view.hasLand) return `${t.say("noLand")}.`;
  if (!view.length) return t.say("covered");
  const length = ui.hides("result") ? "" : `${t.say("shortestRoute")}: ${spoken(t, view.length)}`;
  const cost = length && view.cost && t.say("cost", { cost: view.cost });
  return [length, cost, verdictText(ui) ?? noticeText(ui)].filter(Boolean).join(" ");
}

/** What a screen reader hears after an action. */
export function speak(topic: rust.Topic, ui: IslandUi): string {
  const { t, view } = ui;
  const { practice, length, proof } = view;
  if (ui.program) return speakMarks(topic, ui, ui.program);
  const cursor = t.say("cursor", { ...placeOf(view.cursor), content: t.say(view.underCursor) });
  const drawn = practice && `${cursor} ${t.say("soFar")}: ${spoken(t, practice.drawn)}`;
  const texts: Record<rust.Topic, () => string | null | undefined> = {
    cursor: () => cursor,
    move: () => `${cursor} ${answerText(ui)}`,
    answer: () => answerText(ui),
    import: () => `${t.say("imported")} ${answerText(ui)}`,
    progress: () => (view.review ? verdictText(ui) : drawn),
    verdict: () => verdictText(ui),
    hint: () => practice && hintTexts(t, practice).at(-1),
    reveal: () => length && `${spoken(t, length)} ${revealed(t, practice?.score ?? 0)}`,
    step: () =>
      proof &&
      proofText(t, proof, ui.hides("result") ? null : length)
        .flat()
        .join(" "),
    route: () => routePosition(t, view.routes),
  };
  return texts[topic]() ?? "";
}
