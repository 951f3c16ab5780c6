/** What to go over, in words. Rust has chosen which sentences are true. */

import type { Prevalence, ProgramAdvice, Table } from "../../core/types.js";
import type { Language } from "../../messages/languages.js";
import { type Bug, bugName } from "../../program/wording.js";
import { mistakeText } from "../../quiz/report.js";
import type { Say } from "../messages/index.js";

/** Such as "exercise 2", or "exercises 2 and 4". */
function exercisesText(say: Say, t: Language, places: number[]): string {
  const list = t.list(places.map((place) => `${place + 1}`));
  return say(places.length === 1 ? "exerciseNumber" : "exerciseNumbers", { list });
}

/** `count` is the number of pupils, and `nameOf` gives a mistake's name. */
function prevalenceText(
  say: Say,
  t: Language,
  prevalence: Prevalence,
  count: number,
  nameOf: (code: string) => string,
): string {
  const { pupils } = prevalence;
  if (prevalence.kind === "tied")
    return say("tiedMistakes", { list: prevalence.codes.map(nameOf).join("; "), pupils, count });
  const values = { mistake: nameOf(prevalence.code), pupils, count };
  if (prevalence.exercises.length === 0) return say("commonBug", values);
  return say("commonMistake", { ...values, where: exercisesText(say, t, prevalence.exercises) });
}

export function roundAdvice(say: Say, t: Language, { advice, rows }: Table): string {
  if (advice.kind !== "go-over") return say(advice.kind);
  const { exercises, mistake } = advice;
  const hardest = say(exercises.length === 1 ? "goOver" : "goOverSeveral", {
    which: exercisesText(say, t, exercises),
  });
  if (!mistake) return hardest;
  const commonest = prevalenceText(say, t, mistake, rows.length, (code) => mistakeText(t, code));
  return `${hardest} ${commonest}`;
}

export function programAdvice(say: Say, t: Language, advice: ProgramAdvice): string {
  const { marked, passing, mistake } = advice;
  if (marked === 0) return "";
  const passed = say("programsPass", { pupils: passing, count: marked });
  if (!mistake) return passed;
  const commonest = prevalenceText(say, t, mistake, marked, (code) => bugName(t, code as Bug));
  return `${passed} ${commonest}`;
}
