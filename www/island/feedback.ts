/** A checked route in words and on the board. */

import type { Overlay, Review } from "../core/board.js";
import type { Language } from "../messages/languages.js";
import { placeOf } from "./cells.js";

export function describeReview(t: Language, { check, habit }: Review): string {
  const { verdict, length, best, problem } = check;
  if (problem) {
    const place = t.say("place", placeOf(problem.cell ?? [0, 0]));
    return t.sayCode("problem", problem.code, { place }) ?? problem.code;
  }
  const lengths = { length: t.number(length?.value ?? 0, 2), best: t.number(best.value, 2) };
  const advice = habit ? ` ${t.say(`habit.${habit}`)}` : "";
  return `${t.sayCode("verdict", verdict, lengths)}${advice}`;
}

export function reviewTone({ check }: Review): string {
  return check.verdict === "shortest" ? "good" : "wrong";
}

export function reviewOverlay({ check, route, detour }: Review): Overlay {
  const fault = check.problem?.cell;
  const isClosed = check.problem?.code !== "gap";
  return {
    attempt: isClosed ? [...route, ...route.slice(0, 1)] : route,
    detour,
    fault: fault && [fault],
  };
}
