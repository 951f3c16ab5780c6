/** The step-through of why the route is shortest. */

import { html, type TemplateResult } from "lit";
import type { Frame, IslandView, Length, ProofView } from "../core/types.js";
import { sumOfSteps } from "../element/math.js";
import { approximate, unbroken } from "../element/outcome.js";
import { stepper } from "../element/stepper.js";
import type { Ui } from "../element/ui.js";
import type { Language } from "../messages/languages.js";

interface ProofText {
  text: string;
  /** The terms of the last step's sum, each with its sign. */
  sum?: string[];
}

/** The sum ends in `length`, if that is given. */
export function proofText(t: Language, proof: ProofView, length?: Length | null): ProofText {
  const { name, sides, canReorder, stretch } = proof;
  if (name === "fences") return { text: t.say("proofFences") };
  if (name === "touches") return { text: t.say("proofTouches") };
  if (name === "reorder") {
    const values = { ...stretch, length: unbroken(stretch.text) };
    return { text: t.say(canReorder ? "proofReorder" : "proofInOrder", values) };
  }
  const sum = sides.map(({ text }, place) => (place === 0 ? text : `+ ${text}`));
  if (length) sum.push(`= ${approximate(t, length)}`);
  return { text: t.say("proofOctagon"), sum };
}

export function proofPanel(
  ui: Ui<{ frame: Frame; stage: IslandView }>,
): TemplateResult | undefined {
  const { proof, length } = ui.stage;
  if (!proof) return stepper(ui, ui.t.say("why"));
  const { text, sum } = proofText(ui.t, proof, ui.hides("result") ? null : length);
  // The rounded total counts no steps, and so does not get their colours.
  const typeset = (term: string): unknown => {
    const [exact = "", value] = term.split(" ≈ ");
    return html`${sumOfSteps(exact)}${value && unbroken(` ≈ ${value}`)}`;
  };
  const content = html`<p>${text}</p>
    ${sum && html`<p class="sum">${sum.map((term) => html`${typeset(term)} `)}</p>`}`;
  return stepper(ui, ui.t.say("why"), { ...proof, content });
}
