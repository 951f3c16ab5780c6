/** The marks for a program's output, in words. */

import type {
  FailureView,
  Habit,
  ProgramView,
  PuzzleView,
  SheetView,
  Topic,
} from "../core/types.js";
import type { Ui } from "../element/base.js";
import type { Column } from "../element/hand-in.js";
import type { Language } from "../messages/languages.js";

export type ProgramUi = Ui<PuzzleView>;

export function scoreText(t: Language, passed: number, count: number): string {
  // Without separators, as the cases are numbered in a text editor.
  return t.say("position", { number: passed, count });
}

export function programColumn(t: Language, { puzzle, count, best, record }: ProgramView): Column {
  const bugs = record.mistakes.map((code) => t.say(`bug.${code as Habit}`));
  const facts = [scoreText(t, best ?? 0, count), `${t.say("tries")}: ${record.tries}`, ...bugs];
  return {
    question: `${puzzle}_program`,
    rightAnswer: scoreText(t, count, count),
    response: facts.join("; "),
    score: best === null ? undefined : record.score,
    isLost: false,
  };
}

export function refusalText(t: Language, { name, refusal }: SheetView): string {
  const problem = refusal ? t.fault(refusal) : "";
  return name ? t.say("fileProblem", { name, problem }) : problem;
}

/** How the output was read, where that may be why it fails. */
function sourceText(t: Language, { source, failure }: SheetView): string | undefined {
  if (!source || !failure) return undefined;
  if (source.kind === "nothing")
    return t.say(failure.map ? "source.no-map" : "source.no-number", source);
  return t.say(`source.${source.kind}`, source);
}

/** What can be said of the output as a whole. */
export function findings(t: Language, sheet: SheetView, count: number): string {
  const { mistake, isForOtherInput, source, start, end, failure } = sheet;
  if (isForOtherInput) return t.say("otherInput");
  const texts = [
    !failure && t.say("allPassed"),
    mistake && t.say(`bug.${mistake}`),
    start > 2 && t.say("outputStarts", { start }),
    end < count && !!end && t.say("outputEnds", { end, count }),
    !end && !source && t.say("noAnswers"),
    !mistake && sourceText(t, sheet),
  ];
  return texts.filter(Boolean).join(" ");
}

export function faultText(
  t: Language,
  { code, cell, printed }: Pick<FailureView, "code" | "cell" | "printed">,
): string {
  const [row, column] = cell ?? [0, 0];
  // A programmer may count from 0.
  const place = t.say("fromOne", { place: t.say("place", { row: row + 1, column: column + 1 }) });
  // The first tables of outputs did not keep the number.
  if (code === "wrong" && !printed) return t.say("problem.wrong-number");
  const key = code === "unreadable" && printed ? "no-number" : code;
  return t.say(`problem.${key}`, { place, printed: printed ?? "" });
}

/** The case that is drawn, with what the right answer is. */
export function caseText({ t, stage }: ProgramUi, { failure }: SheetView): string {
  if (!failure) return "";
  const fault = faultText(t, failure);
  if ("jump" in stage) {
    const length = t.number(stage.jump?.distance ?? 0, 5);
    return `${fault} ${t.say("rightJump", { spider: stage.spider, fly: stage.fly, length })}`;
  }
  const { length, best } = stage.review?.check ?? {};
  if (!length || !best) return fault;
  return t.say("verdict.longer", {
    length: t.number(length.value, 2),
    best: t.number(best.value, 2),
  });
}

/** What a screen reader hears after an action. */
export function speakMarks(topic: Topic, ui: ProgramUi, { sheet, count }: ProgramView): string {
  const { t } = ui;
  if (!sheet) return "";
  const { passed, failure } = sheet;
  if (topic === "step")
    return `${t.say("case", { number: failure?.number })}: ${caseText(ui, sheet)}`;
  return `${t.say("passed")}: ${scoreText(t, passed, count)}. ${findings(t, sheet, count)}`;
}
