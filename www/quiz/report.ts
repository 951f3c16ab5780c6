/** How an exercise went, in words: for the summary, for a message and for a course's report. */

import type { Mistake, Report, WrongAnswer } from "../core/types.js";
import type { Column } from "../element/hand-in.js";
import type { Language } from "../messages/languages.js";
import { isTried, percentage } from "./results.js";

export function percent(t: Language, score: number): string {
  return t.say("percent", { value: percentage(score) });
}

function mistakeText(t: Language, code: string): string {
  return t.say(`mistake.${code as Mistake}`);
}

function explained(t: Language, [answer, code]: WrongAnswer): string {
  return code ? `${answer} (${mistakeText(t, code)})` : answer;
}

/** The first wrong answer is what a pupil believed. Later ones may be guesses, so they stand apart. */
export function remarks(t: Language, { result, wrong, isRenewed }: Report): string[] {
  if (!isTried(result)) return [t.say("notAnswered")];
  const [first, ...later] = wrong.map((answer) => explained(t, answer));
  // Their answers were to another exercise, or did not fit into saved work.
  const alone = result.mistakes.filter((code) => wrong.every((answer) => answer[1] !== code));
  const facts = [
    first && t.say("firstWrong", { answer: first }),
    later.length > 0 && t.say("laterWrong", { list: later.join(", ") }),
    alone.length > 0 &&
      t.say("earlier", { list: alone.map((code) => mistakeText(t, code)).join(", ") }),
    result.revealed && t.say(isRenewed ? "wasRenewed" : "wasRevealed"),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

function response(t: Language, report: Report): string {
  const { result, answer } = report;
  const counts = [`${t.say("tries")}: ${result.tries}`, `${t.say("hints")}: ${result.hints}`];
  const facts = [percent(t, result.score), answer && t.say("lastAnswer", { answer }), ...counts];
  return [...facts, ...remarks(t, report)].filter(Boolean).join("; ");
}

export function column(t: Language, report: Report): Column {
  const { key, result, isGiven } = report;
  return {
    question: key.question,
    rightAnswer: key.answer,
    response: response(t, report),
    score: isTried(result) ? result.score : undefined,
    isLost: isGiven && result.revealed && result.score < 1,
  };
}

export function asText(t: Language, columns: Column[], score: number): string {
  const lines = columns.map(({ response }, place) => `${place + 1}. ${response}`);
  return [t.say("total", { score: percent(t, score) }), ...lines].join("\n");
}
