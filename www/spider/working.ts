/** The calculation step by step, and the walk for contrast. */

import { html, type TemplateResult } from "lit";
import { checkbox } from "../element/controls.js";
import { math } from "../element/math.js";
import { stepper } from "../element/stepper.js";
import { type SpiderUi, type StepText, stepText, walkText } from "./wording.js";

/** The last of the steps in full. Of the earlier ones only the formulas stay. */
export function stepsSoFar(steps: StepText[]): TemplateResult {
  const lines = ({ formulas }: StepText): unknown =>
    formulas.map((formula) => html`<p class="formula">${math(formula)}</p>`);
  const now = steps.at(-1);
  return html`<div class="steps">
    ${steps.slice(0, -1).map(lines)}
    <div aria-current="step"><p>${now?.text}</p> ${now && lines(now)}</div>
  </div>`;
}

function working(ui: SpiderUi): TemplateResult | undefined {
  const { t, stage } = ui;
  const title = t.say("working");
  if (!stage.working) return stepper(ui, title);
  const { steps, step, last } = stage.working;
  // The reason for the law needs none of the numbers before it.
  const first = steps[step] === "altitude" ? step : 0;
  const shown = steps.slice(first, step + 1);
  const content = stepsSoFar(shown.map((kind) => stepText(ui, kind)));
  return stepper(ui, title, { step, steps: steps.length, last, content });
}

export function explanation(ui: SpiderUi): TemplateResult | undefined {
  const { t, stage, act } = ui;
  if (ui.hides("explanation")) return undefined;
  const sentence = stage.walk && !ui.hides("result") ? html`<p>${walkText(ui)}</p>` : "";
  if (ui.frame.mode === "view") return html`${working(ui)}${sentence}`;
  const walk = html`<div class="panel content">
    ${checkbox(t.say("walk"), !!stage.walk, (on) => act({ layer: { layer: "walk", on } }))} ${sentence}
  </div>`;
  return html`${working(ui)}${stage.jump && walk}`;
}
