import type { ReviewView } from "../core/types.js";
import type { Language } from "../messages/languages.js";

/** The verdict on a legal route that is not shortest, be it a pupil's or a program's. */
export function tooLongText(
  t: Language,
  { length, best }: Extract<ReviewView, { verdict: "longer" }>,
): string {
  return t.say("verdict.longer", {
    length: t.number(length.value, 2),
    best: t.number(best.value, 2),
  });
}
