/** The step-through of why the route is shortest. */

import { html, type TemplateResult } from "lit";
import type { Frame, IslandView, Length, ProofView } from "../core/types.js";
import { sumOfSteps } from "../element/math.js";
import { approximate, unbroken } from "../element/outcome.js";
import { stepper } from "../element/stepper.js";
import type { Ui } from "../element/ui.js";
import type { Language } from "../messages/languages.js";

export function proofText(
  t: Language,
  proof: ProofView,
  length?: Length | null,
): [string, string[]?] {
  const { name, sides, canReorder, stretch } = proof;
  if (name === "fences") return [t.say("proofFences")];
  if (name === "touches") return [t.say("proofTouches")];
  if (name === "reorder") {
    return [
      t.say(canReorder ? "proofReorder" : "proofInOrder", {
        ...stretch,
        length: unbroken(stretch.text),
      }),
    ];
  }
  const terms = sides.map(({ text }, place) => (place ? `+ ${text}` : text));
  return [t.say("proofOctagon"), length ? [...terms, `= ${approximate(t, length)}`] : terms];
}

export function proofPanel(
  ui: Ui<{ frame: Frame; stage: IslandView }>,
): TemplateResult | undefined {
  const { proof, length } = ui.stage;
  if (!proof) return stepper(ui, ui.t.say("why"));
  const [text, sum] = proofText(ui.t, proof, ui.hides("result") ? null : length);
  // The rounded total counts no steps.
  const typeset = (term: string): unknown => {
    const [exact = "", value] = term.split(" ≈ ");
    return html`${sumOfSteps(exact)}${value && unbroken(` ≈ ${value}`)}`;
  };
  const content = html`<p>${text}</p>
    ${sum && html`<p class="sum">${sum.map((term) => html`${typeset(term)} `)}</p>`}`;
  return stepper(ui, ui.t.say("why"), { ...proof, content });
}
