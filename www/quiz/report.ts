/** How an exercise went, in words: for the summary, for a message and for a course's report. */

import type { Episode, ExerciseResult, Miss, Mistake, Report } from "../core/types.js";
import type { Column } from "../element/course.js";
import { percentage } from "../element/percentage.js";
import type { Language } from "../messages/languages.js";

export function isTried({ tries, revealed }: ExerciseResult): boolean {
  return tries > 0 || revealed;
}

export function percent(t: Language, score: number): string {
  return t.say("percent", { value: percentage(score) });
}

/** Also names the rule that a route breaks. */
export function mistakeText(t: Language, code: string): string {
  return t.say(`mistake.${code as Mistake}`);
}

export function missText(t: Language, miss: Miss): string {
  switch (miss.kind) {
    case "plain":
      return miss.text;
    case "mistaken":
      return `${miss.text} (${mistakeText(t, miss.code)})`;
    case "flawed":
      return mistakeText(t, miss.code);
    default:
      return t.say(`miss.${miss.kind}`);
  }
}

function episodeText(t: Language, episode: Episode): string {
  switch (episode.kind) {
    case "not-answered":
      return t.say("notAnswered");
    case "earlier-mistakes":
      return t.say("earlier", {
        list: episode.codes.map((code) => mistakeText(t, code)).join(", "),
      });
    case "revealed-and-renewed":
      return t.say("wasRenewed");
    case "renewed":
      return t.say("wasRenewedAfterWin");
    case "first-wrong":
      return t.say("firstWrong", { answer: missText(t, episode.answer) });
    case "later-wrong":
      return t.say("laterWrong", {
        list: episode.answers.map((miss) => missText(t, miss)).join(", "),
      });
    case "revealed":
      return t.say("wasRevealed");
  }
}

export function remarks(t: Language, { story }: Report): string[] {
  return story.map((episode) => episodeText(t, episode));
}

function response(t: Language, report: Report): string {
  const { result, answer } = report;
  const counts = [`${t.say("tries")}: ${result.tries}`, `${t.say("hints")}: ${result.hints}`];
  const facts = [percent(t, result.score), answer && t.say("lastAnswer", { answer }), ...counts];
  return [...facts, ...remarks(t, report)].filter(Boolean).join("; ");
}

export function column(t: Language, report: Report): Column {
  const { key, result, isLost } = report;
  return {
    question: key.question,
    rightAnswer: key.answer,
    response: response(t, report),
    score: isTried(result) ? result.score : undefined,
    isLost,
  };
}

export function asText(t: Language, columns: Column[], score: number): string {
  const lines = columns.map(({ response }, place) => `${place + 1}. ${response}`);
  return [t.say("total", { score: percent(t, score) }), ...lines].join("\n");
}
