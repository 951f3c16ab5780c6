/** The spider's view in words. */

import type { Jump, SpiderView, Topic } from "../core/types.js";
import type { Ui } from "../element/base.js";
import { type Amount, revealed, spoken } from "../element/outcome.js";

export type SpiderUi = Ui<SpiderView>;

export const DECIMALS = 5;

export function amountOf({ text, distance }: Jump): Amount {
  return { text, value: distance };
}

export function verdictText({ t, view: { practice } }: SpiderUi): string | undefined {
  const verdict = practice?.verdict;
  if (!verdict) return practice?.isRevealed ? revealed(t, practice.score) : undefined;
  if (verdict.kind === "right")
    return t.say(practice.isRevealed ? "rightAfterReveal" : "answer.right");
  if (verdict.kind !== "wrong") return t.say(`answer.${verdict.kind}`, verdict);
  const { side, value, mistakes } = verdict;
  const landing = t.say(`answer.${side}`, { value: t.number(value, 2) });
  const [likeliest, other] = mistakes;
  if (!likeliest) return landing;
  if (!other) return `${landing} ${t.say(`answer.${likeliest}`)}`;
  const names = mistakes.map((code) => t.say(`mistake.${code}`));
  return `${landing} ${t.say("answer.several", { list: t.list(names, "disjunction") })}`;
}

export function walkText({ t, view: { walk, jump } }: SpiderUi): string | undefined {
  if (!walk || !jump) return undefined;
  const saved = Math.max(0, walk.distance - jump.distance);
  const lengths = { length: t.number(walk.distance, 2), saved: t.number(saved, 2) };
  return t.say("walked", { points: walk.points.join(" – "), ...lengths });
}

/** What a screen reader hears after an action. */
export function speak(topic: Topic, ui: SpiderUi): string {
  const { t, view } = ui;
  const { spider, fly, selected, jump } = view;
  const where = t.say("at", { creature: t.say(selected), point: view[selected] });
  const length = jump && spoken(t, amountOf(jump), DECIMALS);
  const shown = length ? `${t.say("jump", { spider, fly })}: ${length}` : t.say("covered");
  const answer = ui.hides("result") ? "" : shown;
  const texts: Partial<Record<Topic, string>> = {
    cursor: where,
    move: `${where} ${answer}`,
    answer,
    verdict: verdictText(ui) ?? t.say("answerHelp"),
    reveal: `${length} ${verdictText(ui)}`,
    route: walkText(ui),
  };
  return texts[topic] ?? "";
}
