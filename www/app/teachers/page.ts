/** For teachers: choose, hand out, and see how it went. It lies over the app, and outlasts a reload. */

import { html, type TemplateResult } from "lit";
import { button } from "../../element/controls.js";
import type { App } from "../app.js";
import type { Card } from "../cards.js";
import { openDialog } from "../dialog.js";
import { deleteButton } from "../fields.js";
import { Store } from "../storage.js";
import { assignmentIn } from "./assignment.js";
import { choose } from "./choose.js";
import { Desk } from "./desk.js";
import { handOut } from "./hand-out.js";
import { results } from "./results.js";

const IS_OPEN = "teachers";

function kept(desk: Desk): TemplateResult | undefined {
  const [{ say }, cards] = [desk.app, desk.cards.all.reverse()];
  const entry = (card: Card): unknown => {
    const assignment = assignmentIn(card.value);
    if (!assignment) return undefined;
    const name = assignment.title || say("exercises");
    const day = desk.dateOf(assignment.id);
    const note = desk.isHandedOut(assignment) ? html`<span>${say("handedOut")}</span>` : "";
    const toggle = (): void => {
      desk.cards.toggle(card);
      desk.redraw();
    };
    return html`<li>
      <button type="button" class="card" aria-current=${card.key === desk.key} ?disabled=${card.isDeleted} @click=${() => desk.turnTo(assignment)}>
        <span>${name}</span> <span>${card.isDeleted ? say("deleted") : day}</span> ${note}
      </button>
      ${deleteButton(say, name, card, toggle)}
    </li>`;
  };
  if (cards.length === 0) return undefined;
  return html`<ul class="kept" aria-label=${say("assignments")}>
    <li>${button(say("newAssignment"), () => desk.turnTo(), { icon: "plus" })}</li>${cards.map(entry)}
  </ul>`;
}

export function openTeachersPage(app: App, resumes = false): void {
  const [{ say, store }, desk, session] = [
    app,
    new Desk(app, resumes),
    new Store("sessionStorage"),
  ];
  const step = (
    key: "chooseStep" | "handOutStep" | "resultsStep",
    content: unknown,
  ): TemplateResult => html`<section class="stack ${key}"><h3>${say(key)}</h3>${content}</section>`;
  const dialog = openDialog("teachers", say("forTeachers"), say, (redraw) => {
    desk.redraw = redraw;
    return html`${store.problem && html`<p class="warning" role="alert">${say(store.problem)}</p>`}
      <div class="columns">
        ${step("chooseStep", [choose(desk), kept(desk)])}${step("handOutStep", handOut(desk))}${step("resultsStep", results(desk))}
      </div>`;
  });
  session.set(IS_OPEN, "yes");
  dialog.addEventListener("close", () => session.delete(IS_OPEN));
  dialog.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    desk.open(files);
  });
}

export function reopenTeachersPage(app: App): void {
  if (new Store("sessionStorage").get(IS_OPEN)) openTeachersPage(app, true);
}
