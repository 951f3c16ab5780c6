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
  const tab = (step: Step, place: number): unknown => {
    if (!assignment && step !== "resultsStep") return nothing;
    return html`<button type="button" aria-current=${step === desk.step ? "step" : nothing} @click=${() => desk.turnTo(key, step)}>${place + 1} ${say(step)}</button>`;
  };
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

/** Scrolls to what an action has changed. */
function bringIntoView(page: Element, desk: Desk): void {
  const show = (selector: string): unknown =>
    page.querySelector(selector)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  // The button that led here may be gone.
  if (document.activeElement === document.body)
    page.querySelector<HTMLElement>('[aria-current="step"]')?.focus({ preventScroll: true });
  page.scrollTop = 0;
  page.querySelector(".step")?.scrollTo(0, 0);
  show('li:has(> .entry[aria-current="true"])');
  if (!desk.haul) return;
  const isOneNewHandIn = desk.haul.refused.size === 0 && desk.haul.added.size === 1;
  show(isOneNewHandIn ? ".rows .new" : ".news");
}

/** Takes in what is pasted or dropped anywhere on the page, until `signal` aborts. */
function receiveHandIns(desk: Desk, signal: AbortSignal): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const target = event.target as Element;
    const given = data && contentIn(event.type, data);
    const isUnderAnotherDialog = document.querySelectorAll("dialog").length > 1;
    if (!given || isUnderAnotherDialog) return;
    const isOtherField = isTextField(target) && !target.closest(".intake");
    if (isOtherField && typeof given === "string") return;
    event.preventDefault();
    if (typeof given === "string") takeText(desk, given);
    else takeFiles(desk, given);
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
}

/** Another tab's paste comes as one event for each code, so the page is drawn once after them all. */
function followOtherTabs(desk: Desk, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const redrawSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!signal.aborted) desk.redraw();
    });
  };
  addEventListener("storage", redrawSoon, { signal });
}

/** `resumes` after a reload. `code` is a hand-in that came as a link. */
export function openTeachersPage(app: App, { resumes = false, code = "" } = {}): void {
  const desk = new Desk(app, resumes);
  let redrawDialog = (): void => {};
  const { element, signal } = openDialog(NAME, app.say("forTeachers"), app.say, (redraw) => {
    redrawDialog = redraw;
    desk.refresh();
    return content(desk);
  });
  let shown: (Pick<Desk, "step" | "haul"> & { key: string }) | undefined;
  const scrollIfTurned = (): void => {
    const { step, haul } = desk;
    const { key } = desk.open;
    const isSame = shown?.key === key && shown.step === step && shown.haul === haul;
    if (!isSame) bringIntoView(element, desk);
    shown = { key, step, haul };
  };
  desk.redraw = () => {
    redrawDialog();
    scrollIfTurned();
  };
  scrollIfTurned();
  receiveHandIns(desk, signal);
  followOtherTabs(desk, signal);
  signal.addEventListener("abort", () => desk.handIns.release());
  if (code) takeText(desk, code);
}

/** Opens the page again if it was open before a reload. */
export function reopenTeachersPage(app: App): void {
  if (dialogsInHistory()[0] === NAME) openTeachersPage(app, { resumes: true });
}
