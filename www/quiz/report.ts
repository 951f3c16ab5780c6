/** How an exercise went, in words: for the summary, for a message and for a course's report. */

import type { ExerciseResult, Mistake, Report, WrongAnswer } from "../core/types.js";
import type { Column } from "../element/hand-in.js";
import type { Language } from "../messages/languages.js";
import { isTried, percentage } from "./results.js";

export function percent(t: Language, score: number): string {
  return t.say("percent", { value: percentage(score) });
}

function mistakeText(t: Language, code: string): string {
  return t.say(`mistake.${code as Mistake}`);
}

export function remarks(t: Language, result: ExerciseResult, isRenewed: boolean): string[] {
  const named = result.mistakes.map((code) => mistakeText(t, code));
  if (result.revealed) named.push(t.say(isRenewed ? "wasRenewed" : "wasRevealed"));
  return isTried(result) ? named : [t.say("notAnswered")];
}

/** Each mistake stands beside the answer that had it. */
function response(t: Language, { result, answer, wrong, isRenewed }: Report): string {
  const explained = ([text, code]: WrongAnswer): string =>
    code ? `${text} (${mistakeText(t, code)})` : text;
  const best = wrong.find(([text]) => text === answer && result.score < 1);
  const others = wrong.filter((one) => one !== best).map(explained);
  // Saved work may have lost the answers, and kept only their mistakes.
  const mistakes = result.mistakes.filter((code) => wrong.every((one) => one[1] !== code));
  const facts = [
    percent(t, result.score),
    answer && t.say("lastAnswer", { answer: explained(best ?? [answer, null]) }),
    `${t.say("tries")}: ${result.tries}`,
    `${t.say("hints")}: ${result.hints}`,
    others.length > 0 && t.say("wrongAnswers", { list: others.join(", ") }),
    ...remarks(t, { ...result, mistakes }, isRenewed),
  ];
  return facts.filter(Boolean).join("; ");
}

/** `isGiven` for an author's own exercise, which has no fresh one after Reveal. */
export function column(t: Language, report: Report, isGiven: boolean): Column {
  const { key, result } = report;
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
