/** The buttons at the foot of every exercise. */

import { html, type TemplateResult } from "lit";
import type { SessionView } from "../core/types.js";
import { button } from "./controls.js";
import { revealLabel } from "./credit.js";
import { fullScreenButton } from "./layout.js";
import type { Ui } from "./ui.js";

export function hintButton({ t, act }: Ui, session: SessionView): TemplateResult {
  return button(t.say("hint"), () => act("hint"), {
    icon: "hint",
    once: true,
    off: !session.hasMoreHints,
  });
}

/** It asks first where a point is at stake, since it stands next to Check. */
export function revealButton(ui: Ui, session: SessionView, bare = false): TemplateResult {
  const { t, act, confirm } = ui;
  const isAsking = session.isRevealGuarded && ui.isConfirming;
  const off = session.isSolved || session.isRevealed;
  const press = (): void => {
    if (session.isRevealGuarded && !isAsking) confirm(true);
    else act("reveal");
  };
  const cancel = ({ currentTarget }: Event): void => {
    // This button goes, and would take the focus with it.
    ((currentTarget as Element).previousElementSibling as HTMLElement).focus();
    confirm(false);
  };
  const label = isAsking ? revealLabel(t, session.revealCost) : t.say("reveal");
  const look = isAsking ? { kind: "asking" } : ({ icon: "eye", bare } as const);
  return html`${button(label, press, { ...look, once: true, off })}
    ${isAsking ? button(t.say("cancel"), cancel, { kind: "asking", once: true }) : ""}`;
}

/** For the tasks that are done on the board. */
export function boardButtons(
  ui: Ui,
  session: SessionView,
  { isEmpty, isCheckOff = false }: { isEmpty: boolean; isCheckOff?: boolean },
): TemplateResult {
  const { t, act } = ui;
  return html`${button(t.say("undo"), () => act("undo"), { icon: "undo", bare: true, off: !session.canUndo })}
    ${button(t.say("restart"), () => act("clear"), { icon: "clear", bare: true, off: isEmpty })}
    ${hintButton(ui, session)}
    ${button(t.say("check"), () => act("check"), { off: isCheckOff, kind: session.isCheckDue ? "primary" : "check" })}`;
}

/** A round's Next is always last, so that a second tap on it meets no other button. */
export function foot(ui: Ui, session: SessionView, buttons: unknown): TemplateResult | undefined {
  const hasTools = !ui.hides("toolbar");
  if (!hasTools && !ui.round) return undefined;
  const last = ui.round ? ui.round.next(!session.isOpen) : fullScreenButton(ui);
  return html`${hasTools ? buttons : ""}<span class="gap"></span>${last}`;
}
