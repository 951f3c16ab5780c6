/** The step-through of why the route is shortest. */

import { html, type TemplateResult } from "lit";
import type { IslandView, Length, ProofView } from "../core/types.js";
import type { Ui } from "../element/base.js";
import { button, panel } from "../element/controls.js";
import { approximate } from "../element/outcome.js";
import type { Language } from "../messages/languages.js";

export function proofText(t: Language, proof: ProofView, length: Length): [string, string[]?] {
  const { name, sides, canReorder, stretch } = proof;
  if (name === "fences") return [t.say("proofFences")];
  if (name === "touches") return [t.say("proofTouches")];
  if (name === "reorder") {
    return [
      t.say(canReorder ? "proofReorder" : "proofInOrder", { ...stretch, length: stretch.text }),
    ];
  }
  const terms = sides.map((side, place) => (place ? `+ ${side}` : side));
  return [t.say("proofOctagon"), [...terms, `= ${approximate(t, length)}`]];
}

export function proofPanel({ t, view, act }: Ui<IslandView>): TemplateResult {
  const { proof, length } = view;
  if (!proof || !length)
    return panel(t.say("why"), () => act.panel("explanation", true), undefined);
  const { step, steps } = proof;
  const [text, sum] = proofText(t, proof, length);
  // The buttons come first, so that they stay in place whatever the length of the text.
  const content = html`<div class="row">
      ${button(t.say("previous"), () => act.step(step - 1), { off: step === 0 })}
      ${button(t.say("next"), () => act.step(step + 1), { off: step === steps - 1, primary: true })}
      <span class="quiet">${t.say("step", { step: step + 1, steps })}</span>
    </div>
    <p>${text}</p>
    ${sum && html`<p class="sum">${sum.map((term) => html`<span>${term}</span> `)}</p>`}`;
  return panel(t.say("why"), () => act.panel("explanation", false), content);
}
