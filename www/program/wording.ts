/** The marks for a program's output, in words. */

import type {
  FailureView,
  Finding,
  OutputMarks,
  ProgramView,
  PuzzleView,
  RefusedOutput,
  SheetView,
  Topic,
} from "../core/types.js";
import type { Column } from "../element/course.js";
import { tooLongText } from "../element/too-long.js";
import type { Ui } from "../element/ui.js";
import type { Language } from "../messages/languages.js";

export type ProgramUi = Ui<PuzzleView>;

export type Bug = NonNullable<OutputMarks["mistake"]>;

/** A program's bug in a few words, as in "The commonest mistake is …". */
export function bugName(t: Language, bug: Bug): string {
  return t.say(`bugName.${bug}`);
}

export function scoreText(t: Language, passed: number, count: number): string {
  // Without separators, as the cases are numbered in a text editor.
  return t.say("position", { number: passed, count });
}

export function programColumn(t: Language, { puzzle, count, best, record }: ProgramView): Column {
  const bugs = record.mistakes.map((code) => bugName(t, code as Bug));
  const facts = [scoreText(t, best ?? 0, count), `${t.say("tries")}: ${record.tries}`, ...bugs];
  return {
    question: `${puzzle}_program`,
    rightAnswer: scoreText(t, count, count),
    response: facts.join("; "),
    score: best === null ? undefined : record.score,
    isLost: false,
  };
}

export function refusalText(t: Language, { name, refusal }: RefusedOutput): string {
  const problem = t.fault(refusal);
  return name ? t.say("fileProblem", { name, problem }) : problem;
}

function findingText(t: Language, finding: Finding): string {
  switch (finding.key) {
    case "bug":
      return t.say(`bug.${finding.bug}`);
    case "caveat":
      return t.say(`source.${finding.caveat.kind}`, finding.caveat);
    default:
      return t.say(finding.key, finding);
  }
}

/** What can be said of the output as a whole. */
export function findings(t: Language, sheet: SheetView): string {
  return sheet.findings.map((finding) => findingText(t, finding)).join(" ");
}

export function faultText(
  t: Language,
  { code, cell, printed }: Pick<FailureView, "code" | "cell" | "printed">,
): string {
  // Tables stored by earlier releases have these two codes without their values.
  if (code === "wrong" && !printed) return t.say("problem.wrong-number");
  if (code === "gap" && !cell) return t.say("problem.undrawn");
  if (!cell) return t.say(`problem.${code}`, printed ? { printed } : {});
  const [row, column] = cell;
  const place = t.say("place", { row: row + 1, column: column + 1 });
  // A programmer may count from 0.
  return t.say(`problem.${code}`, { place: t.say("fromOne", { place }) });
}

/** What the teacher's table says beside a score. It is empty if there is no failure or no score. */
export function outputNote(t: Language, marks: OutputMarks): string {
  const { mistake, failure, caveat, hasPrinted } = marks;
  const doubts = [];
  if (caveat) doubts.push(t.say(`caveatNote.${caveat.kind}`, caveat));
  if (hasPrinted) doubts.push(t.say(caveat ? "printedToo" : "printedToCheck"));
  const note = [mistake && bugName(t, mistake), doubts.join(" ")].filter(Boolean).join(" · ");
  if (note || !failure) return note;
  return `${t.say("case", { number: failure.number })}: ${faultText(t, failure)}`;
}

/** The case that is drawn, with what the right answer is. */
export function caseText({ t, stage }: ProgramUi, { failure }: SheetView): string {
  if (!failure) return "";
  const fault = faultText(t, failure);
  if ("jump" in stage) {
    const length = t.number(stage.jump?.distance ?? 0, 5);
    return `${fault} ${t.say("rightJump", { spider: stage.spider, fly: stage.fly, length })}`;
  }
  return stage.review?.verdict === "longer" ? tooLongText(t, stage.review) : fault;
}

/** What a screen reader hears after an action. */
export function speakMarks(topic: Topic, ui: ProgramUi, { sheet, count }: ProgramView): string {
  const { t } = ui;
  if (!sheet) return "";
  const { passed, failure } = sheet;
  if (topic === "step" && failure) {
    return `${t.say("case", { number: failure.number })}: ${caseText(ui, sheet)}`;
  }
  return `${t.say("passed")}: ${scoreText(t, passed, count)}. ${findings(t, sheet)}`;
}
