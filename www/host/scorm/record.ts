/** What a course platform is told, as the values of SCORM 1.2's data model. */

import type { Earned } from "./earned.js";
import type { RunTime } from "./run-time.js";

export interface Value {
  name: string;
  text: string;
  /**
   * A harmless text that differs from `text`. A platform that sends only changes is given it first,
   * to make it send `text` again.
   */
  other: string;
}

export const SCORE = "cmi.core.score.raw";
export const STATUS = "cmi.core.lesson_status";

const LONGEST_TEXT = 255;

function cut(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** Its other text is 0.01 off, since Moodle compares numbers, and takes `80.0` for the same as `80`. */
function numeric(name: string, number: number): Value {
  return { name, text: `${number}`, other: Math.abs(number - 0.01).toFixed(2) };
}

function worded(name: string, text: string): Value {
  return { name, text, other: text.slice(0, -1) };
}

/** One column of the teacher's report for each exercise. A run-time takes them only in order. */
function interactions({ widget }: Earned): Value[] {
  return widget.columns.flatMap(({ question, rightAnswer, response, score }, place) => {
    const start = `cmi.interactions.${place}`;
    const values = [
      worded(`${start}.id`, `${place + 1}_${question}`),
      { name: `${start}.type`, text: "fill-in", other: "performance" },
      worded(`${start}.correct_responses.0.pattern`, rightAnswer),
      worded(`${start}.student_response`, cut(response)),
    ];
    const result = score === 1 ? "correct" : "wrong";
    if (score !== undefined)
      values.push({ name: `${start}.result`, text: result, other: "neutral" });
    return values;
  });
}

function statusOf({ isFinished, grade }: Earned, call: RunTime): string {
  if (!isFinished) return "incomplete";
  const mastery = Number.parseFloat(call("LMSGetValue", "cmi.student_data.mastery_score"));
  if (!Number.isNaN(mastery)) return grade >= mastery ? "passed" : "failed";
  const known = call("LMSGetValue", STATUS);
  return known === "passed" || known === "failed" ? known : "completed";
}

/** The status is last, since Open edX puts the score that it has by then into its gradebook. */
export function valuesOf(earned: Earned, call: RunTime): Value[] {
  const { widget, grade, isFinished, saved } = earned;
  const { columns } = widget;
  const needsNewAttempt = isFinished && columns.some(({ isLost }) => isLost);
  const exit = needsNewAttempt ? { text: "", other: "suspend" } : { text: "suspend", other: "" };
  const values = [
    { name: "cmi.suspend_data", text: saved, other: `${saved}.` },
    { name: "cmi.core.exit", ...exit },
  ];
  // Merely opening the package must not put a 0 into the gradebook.
  const hasAnswer = columns.some(({ score }) => score !== undefined);
  if (isFinished || hasAnswer) {
    values.push(numeric("cmi.core.score.min", 0), numeric("cmi.core.score.max", 100));
    values.push(numeric(SCORE, grade), ...interactions(earned));
  }
  const other = isFinished ? "incomplete" : "browsed";
  return [...values, { name: STATUS, text: statusOf(earned, call), other }];
}
