/** Grow and Storm in words. */

import type { Length, ReshapeView, SessionView, Topic } from "../core/types.js";
import { revealedText } from "../element/credit.js";
import { spoken, unbroken } from "../element/outcome.js";
import type { Ui } from "../element/ui.js";
import type { Language } from "../messages/languages.js";

/** Why the answer works: its moves of the fences add up to the target. */
function reason(t: Language, { change, start, target, moves }: ReshapeView): string {
  const [straight = 0, diagonal = 0] = moves ?? [];
  const sign = change === "grow" ? "+" : "−";
  const terms = [start.text];
  if (straight !== 0) terms.push(`${sign} ${straight}·(2√2 − 2)`);
  if (diagonal !== 0) terms.push(`${sign} ${diagonal}·(2 − √2)`);
  const sum = `${terms.join(" ")} = ${target.text}`;
  return t.say("fenceReason", { straight, diagonal, sum });
}

/** The cells that are left, and if `tellsLength` what the last one did. */
export function cellsLeftText(
  t: Language,
  { left, effect }: ReshapeView,
  tellsLength: boolean,
): string {
  const cells = t.say("cellsLeft", { left });
  if (!effect || !tellsLength) return cells;
  const change = effect.kind === "same" ? "" : unbroken(effect.by.text);
  return `${cells} ${t.say(`effect.${effect.kind}`, { change })}`;
}

export function reshapeFeedback(
  { t }: Ui,
  session: SessionView,
  task: ReshapeView,
): string | undefined {
  const { refusal, verdict, left } = task;
  if (refusal) return t.say(`refusal.${refusal}`);
  const afterReveal = session.isRevealed ? revealedText(t, session) : undefined;
  const sentences = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(" ");
  switch (verdict) {
    case "unfinished":
      return t.say("reshapeUnfinished", { left });
    case "wrong":
      return sentences(t.say("reshapeWrong"), afterReveal);
    case "shown":
      return sentences(reason(t, task), afterReveal);
    case "right":
      return sentences(t.say("right"), reason(t, task), afterReveal);
    default:
      return afterReveal;
  }
}

/** Each hint holds what it needs of those before it. */
export function reshapeHint(
  { t }: Ui,
  { hints }: SessionView,
  { change, moves }: ReshapeView,
): string | undefined {
  if (hints === 0) return undefined;
  if (moves) {
    const [straight, diagonal] = moves;
    return t.say("movesHint", { straight, diagonal });
  }
  return t.say(hints === 1 ? `${change}Hint` : "fenceHint");
}

/** What a screen reader hears. `cursor` is its cell in words, and `length` the route's where it is shown. */
export function speakReshape(
  topic: Topic,
  ui: Ui,
  session: SessionView,
  task: ReshapeView,
  cursor: string,
  length: Length | null,
): string {
  const { t } = ui;
  if (topic === "hint") return reshapeHint(ui, session, task) ?? "";
  if (topic === "cursor" && !task.refusal) return cursor;
  const now = [
    cursor,
    length && `${t.say("routeNow")}: ${spoken(t, length)}`,
    cellsLeftText(t, task, true),
  ];
  return reshapeFeedback(ui, session, task) ?? now.filter(Boolean).join(" ");
}
