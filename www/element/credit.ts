/** What an exercise's point stands at, in words. Rust has chosen which sentence is true. */

import type { RevealCost, SessionView } from "../core/types.js";
import type { Language } from "../messages/languages.js";
import { percentage } from "./percentage.js";
import type { Ui } from "./ui.js";

/** Halving leads to small shares such as 12.5%, which get a decimal. Others are rounded as in the summary. */
function shareText(t: Language, share: number): string {
  const value = share < 0.25 ? t.number(100 * share, 1) : percentage(share);
  return t.say("percent", { value });
}

export function stakeText({ t, round, isExhibit }: Ui, { stake }: SessionView): string | undefined {
  if (!stake || isExhibit) return undefined;
  const text = t.say(stake.kind, { share: shareText(t, stake.share) });
  return round?.isLastChance ? `${t.say("lastChance")} ${text}` : text;
}

/** The button that confirms Reveal. */
export function revealLabel(t: Language, cost: RevealCost): string {
  if (cost.kind === "zero") return t.say("revealAnyway");
  return t.say("revealAndKeep", { share: shareText(t, cost.share) });
}

export function revealedText(t: Language, { revealCost: cost }: SessionView): string {
  if (cost.kind === "zero") return t.say("revealed");
  const key = cost.kind === "capped" ? "revealedLate" : "revealedAfterWin";
  return t.say(key, { share: shareText(t, cost.share) });
}

/** For the right answer, given after it was revealed. */
export function rightAfterRevealText(t: Language, session: SessionView): string {
  if (session.revealCost.kind === "zero") return t.say("rightAfterReveal");
  return `${t.say("isTheAnswer")} ${revealedText(t, session)}`;
}
