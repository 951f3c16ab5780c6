/** The calculation step by step, and the walk for contrast. */

import { html, type TemplateResult } from "lit";
import { walkToFly } from "../core/functions.js";
import { jump, type WebOverlay, type WebScene, working } from "../core/web.js";
import type { Context } from "../element/context.js";
import { approximate, checkbox, type Panels } from "../element/controls.js";
import type { Language } from "../messages/languages.js";
import { DECIMALS } from "./placing.js";

/** `lights` is the class of the figure's parts that belong to the step. */
interface Step {
  lights: string;
  text: string;
  formula: string;
}

function stepsFor(t: Language, scene: WebScene): Step[] {
  const work = working(scene);
  const { a, b, arrangement, theta, exactCosine } = work;
  const { text, distance: value } = jump(scene);
  const rings = { lights: "legs", text: t.say("workRings"), formula: `a = ${a}, b = ${b}` };
  if (arrangement !== "triangle") {
    const sums = {
      "same-radial": `${Math.max(a, b)} − ${Math.min(a, b)} = `,
      opposite: `${a} + ${b} = `,
    };
    const formula = `d = ${sums[arrangement as keyof typeof sums] ?? ""}${text}`;
    return [rings, { lights: "jump", text: t.say(`work.${arrangement}`), formula }];
  }
  const angles = `${scene.spider.charAt(0)}: ${work.spiderAngle}, ${scene.fly.charAt(0)}: ${work.flyAngle}`;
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

export class Working {
  readonly #context: Context;
  readonly #panels: Panels;
  #step = 0;
  #showsWalk = false;

  constructor(context: Context, panels: Panels) {
    this.#context = context;
    this.#panels = panels;
  }

  overlay(): WebOverlay {
    if (this.#context.hides("explanation")) return {};
    return { walk: this.#showsWalk, working: this.#panels.open === "working" };
  }

  /** The class of the figure's parts to light. */
  lit(scene: WebScene): string {
    const steps = this.overlay().working ? stepsFor(this.#context.language(), scene) : [];
    return (steps[this.#step] ?? steps.at(-1))?.lights ?? "";
  }

  render(scene: WebScene): TemplateResult | undefined {
    const t = this.#context.language();
    if (this.#context.hides("explanation")) return undefined;
    const toggleWalk = (on: boolean): void => {
      this.#showsWalk = on;
      this.#context.announce(on ? this.#walkText(scene) : "");
    };
    return html`${this.#panels.render("working", t.say("working"), () => this.#steps(scene))}
      <div class="panel content">
        ${checkbox(t.say("walk"), this.#showsWalk, toggleWalk)}
        ${this.#showsWalk ? html`<p>${this.#walkText(scene)}</p>` : ""}
      </div>`;
  }

  #steps(scene: WebScene): TemplateResult {
    const steps = stepsFor(this.#context.language(), scene);
    const current = Math.min(this.#step, steps.length - 1);
    const item = ({ text, formula }: Step, step: number): TemplateResult => {
      const light = (): void => {
        this.#step = step;
        this.#context.redraw();
      };
      return html`<li>
        <button type="button" aria-current=${step === current && "step"} @click=${light} @focus=${light} @mouseenter=${light}>
          <span class="quiet">${text}</span> <b>${formula}</b>
        </button>
      </li>`;
    };
    return html`<ol>${steps.map(item)}</ol>`;
  }

  #walkText(scene: WebScene): string {
    const t = this.#context.language();
    const { points, distance } = walkToFly(scene.spider, scene.fly, scene);
    const saved = Math.max(0, distance - jump(scene).distance);
    const lengths = { length: t.number(distance, 2), saved: t.number(saved, 2) };
    return t.say("walked", { points: points.join(" – "), ...lengths });
  }
}
