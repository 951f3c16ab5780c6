/** The list of assignments, which stays in view. */

import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button } from "../../element/controls.js";
import { deleteButton } from "../fields.js";
import type { Say } from "../messages/index.js";
import type { Desk } from "./desk.js";
import { canOpen, countRows, type Entry } from "./entries.js";

export function titleOf(say: Say, { title, isProgram, isReplaced }: Entry): string {
  const shown = title || say(isProgram ? "program" : "exercises");
  return isReplaced ? say("earlierVersion", { title: shown }) : shown;
}

function standing(say: Say, entry: Entry): string {
  const count = countRows(entry);
  if (count > 0) return say(entry.assignment ? "countHandedIn" : "countInTable", { count });
  if (entry.card?.isDeleted) return say("deleted");
  return say(entry.isHandedOut ? "handedOut" : "notHandedOut");
}

export function list(desk: Desk): TemplateResult {
  const { say, state } = desk.app;
  const days = new Intl.DateTimeFormat(state.language, { day: "numeric", month: "short" });
  const item = (entry: Entry): TemplateResult => {
    const { key, id, card } = entry;
    const title = titleOf(say, entry);
    // An id is a time in seconds.
    const day = id ? days.format(1000 * id) : "";
    const facts = [day, standing(say, entry)].filter(Boolean);
    const toggle = (): void => {
      if (card) desk.assignments.cards.toggle(card);
      desk.redraw();
    };
    return html`<li>
      <button type="button" class="entry" aria-current=${entry === desk.open} ?disabled=${!canOpen(entry)} @click=${() => desk.turnTo(key)}>
        <b translate="no">${title}</b> <span>${facts.join(" · ")}</span>
      </button>
      ${card && deleteButton(say, title, card, toggle)}
    </li>`;
  };
  return html`<div class="assignments">
    ${button(say("newAssignment"), () => desk.startNew(), { icon: "plus", once: true })}
    <ul aria-label=${say("assignments")}>${repeat(desk.entries, ({ key }) => key, item)}</ul>
  </div>`;
}
