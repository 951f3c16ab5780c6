/** For teachers: choose, hand out, and see how it went. It lies over the app, and outlasts a reload. */

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../element/controls.js";
import { isTextField } from "../../element/keys.js";
import { contentIn } from "../../element/transfer.js";
import type { App } from "../app.js";
import { dialogsInHistory } from "../back.js";
import { openDialog } from "../dialog.js";
import { choose } from "./choose.js";
import { Desk, STEPS, type Step } from "./desk.js";
import { handOut } from "./hand-out.js";
import { takeFiles, takeText } from "./haul.js";
import { list, titleOf } from "./list.js";
import { results } from "./results.js";
import { safekeeping } from "./safekeeping.js";

const NAME = "teachers";

function steps(desk: Desk): TemplateResult {
  const { say } = desk.app;
  const { key, assignment } = desk.open;
  const tab = (step: Step, place: number): unknown =>
    assignment || step === "resultsStep"
      ? html`<button type="button" aria-current=${step === desk.step ? "step" : nothing} @click=${() => desk.turnTo(key, step)}>${place + 1} ${say(step)}</button>`
      : nothing;
  return html`<div class="steps" role="group" aria-label=${say("steps")}>${STEPS.map(tab)}</div>`;
}

function heading(desk: Desk): TemplateResult {
  const { say } = desk.app;
  const copy = ({ currentTarget }: Event): void => {
    const page = (currentTarget as Element).closest("dialog");
    desk.copyForAnotherClass();
    const title = page?.querySelector<HTMLInputElement>(".naming input");
    title?.focus();
    title?.select();
  };
  return html`<div class="headline">
    <h3 translate="no">${titleOf(say, desk.open)}</h3>
    ${desk.open.assignment && button(say("copyForClass"), copy, { plain: true, once: true })}
  </div>`;
}

function content(desk: Desk): TemplateResult {
  const { say, store } = desk.app;
  const { assignment } = desk.open;
  const step = (): TemplateResult => {
    if (!assignment || desk.step === "resultsStep") return results(desk);
    return desk.step === "chooseStep" ? choose(desk, assignment) : handOut(desk, assignment);
  };
  return html`${list(desk)}${heading(desk)}${steps(desk)}
    <section class="step stack ${desk.step}" aria-label=${say(desk.step)}>${step()}</section>
    ${store.problem && html`<p class="warning unkept" role="alert">${say(`${store.problem}ForTeachers`)}</p>`}
    ${safekeeping(desk)}`;
}

/** What an action has changed is in view afterwards. */
function bringIntoView(page: Element, desk: Desk): void {
  const show = (selector: string): unknown =>
    page.querySelector(selector)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  // The button that led here may be gone.
  if (document.activeElement === document.body)
    page.querySelector<HTMLElement>('[aria-current="step"]')?.focus({ preventScroll: true });
  page.scrollTop = 0;
  page.querySelector(".step")?.scrollTo(0, 0);
  show('li:has(> .entry[aria-current="true"])');
  if (desk.haul?.refused.size === 0 && desk.haul.added.size === 1) show(".rows .new");
  else if (desk.haul) show(".news");
}

/** `code` is a hand-in that came as a link. */
export function openTeachersPage(app: App, { resumes = false, code = "" } = {}): void {
  const desk = new Desk(app, resumes);
  let redrawDialog = (): void => {};
  const { element, signal } = openDialog(NAME, app.say("forTeachers"), app.say, (redraw) => {
    redrawDialog = redraw;
    desk.refresh();
    return content(desk);
  });
  let shown: unknown[] = [];
  const followTurns = (): void => {
    const now = [desk.open.key, desk.step, desk.haul];
    if (now.some((part, place) => part !== shown[place])) bringIntoView(element, desk);
    shown = now;
  };
  desk.redraw = () => {
    redrawDialog();
    followTurns();
  };
  followTurns();

  const receive = (event: Event, data: DataTransfer | null): void => {
    const target = event.target as Element;
    const given = data && contentIn(event.type, data);
    const isOtherField = isTextField(target) && !target.closest(".intake");
    const isCovered = document.querySelectorAll("dialog").length > 1;
    if (!given || isCovered || (isOtherField && typeof given === "string")) return;
    event.preventDefault();
    if (typeof given === "string") takeText(desk, given);
    else takeFiles(desk, given);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  // Another tab's paste comes as one event for each code.
  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || desk.redraw());
  };
  addEventListener("storage", follow, { signal });
  signal.addEventListener("abort", () => desk.handIns.release());
  if (code) takeText(desk, code);
}

export function reopenTeachersPage(app: App): void {
  if (dialogsInHistory()[0] === NAME) openTeachersPage(app, { resumes: true });
}
