/** The calculation step by step, and the walk for contrast. */

import { html, type TemplateResult } from "lit";
import { checkbox, panel } from "../element/controls.js";
import { approximate } from "../element/outcome.js";
import { amountOf, DECIMALS, type SpiderUi, walkText } from "./wording.js";

/** `lights` is the class of the figure's parts that belong to the step. */
interface Step {
  lights: string;
  text: string;
  formula: string;
}

function stepsOf({ t, view }: SpiderUi): Step[] {
  if (!view.working || !view.jump) return [];
  const [work] = view.working;
  const { arrangement, theta, exactCosine } = work;
  const [a, b] = work.rings;
  const { text, value } = amountOf(view.jump);
  const rings = { lights: "legs", text: t.say("workRings"), formula: `a = ${a}, b = ${b}` };
  if (arrangement !== "triangle") {
    const sums = {
      "same-radial": `${Math.max(a, b)} − ${Math.min(a, b)} = `,
      opposite: `${a} + ${b} = `,
    };
    const formula = `d = ${sums[arrangement as keyof typeof sums] ?? ""}${text}`;
    return [rings, { lights: "jump", text: t.say(`work.${arrangement}`), formula }];
  }
  const angles = `${view.spider[0]}: ${work.angles[0]}, ${view.fly[0]}: ${work.angles[1]}`;
  const cosine = exactCosine ? `= ${exactCosine}` : `≈ ${t.number(work.cosine, DECIMALS)}`;
  const law = `d² = a² + b² − 2ab·cos θ\n= ${work.substituted}\n= ${work.square}`;
  return [
    rings,
    { lights: "radials", text: t.say("workAngles", { spacing: work.spacing }), formula: angles },
    { lights: "angle", text: t.say("workTheta"), formula: `θ = ${work.difference}` },
    { lights: "angle", text: t.say("workCosine"), formula: `cos(${theta}) ${cosine}` },
    { lights: "triangle", text: t.say("workLaw"), formula: law },
    {
      lights: "jump",
      text: t.say("workRoot"),
      formula: `d = ${approximate(t, { text, value }, DECIMALS)}`,
    },
  ];
}

export function litPart(ui: SpiderUi): string {
  return stepsOf(ui)[ui.view.working?.[1] ?? 0]?.lights ?? "";
}

export function explanation(ui: SpiderUi): TemplateResult | undefined {
  const { t, view, act } = ui;
  if (ui.hides("explanation") || !view.jump) return undefined;
  const item = ({ text, formula }: Step, step: number): TemplateResult => html`<li>
    <button type="button" aria-current=${step === view.working?.[1] && "step"} @click=${() => act.step(step)}>
      <span class="quiet">${text}</span> <b>${formula}</b>
    </button>
  </li>`;
  const toggle = (): void => act.panel("explanation", !view.working);
  return html`${panel(t.say("working"), toggle, view.working && html`<ol>${stepsOf(ui).map(item)}</ol>`)}
    <div class="panel content">
      ${checkbox(t.say("walk"), !!view.walk, (on) => act.layer("walk", on))}
      ${view.walk && html`<p>${walkText(ui)}</p>`}
    </div>`;
}
