/** The step-through of why the route is shortest. */

import { html, type TemplateResult } from "lit";
import { proveBoard } from "../core/board.js";
import type { Length } from "../core/types.js";
import type { Context } from "../element/context.js";
import { approximate, button } from "../element/controls.js";

const STEPS = 4;

export class ProofSteps {
  step = 0;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  render(board: string, length: Length): TemplateResult {
    const t = this.#context.language();
    const { step } = this;
    const turnTo = (next: number) => (): void => {
      this.step = next;
      this.#context.announce(this.#words(board, length).flat().join(" "));
    };
    const [text, sum] = this.#words(board, length);
    // The buttons come first, so that they stay in place whatever the length of the text.
    return html`<div class="row">
        ${button(t.say("previous"), turnTo(step - 1), { off: step === 0 })}
        ${button(t.say("next"), turnTo(step + 1), { off: step === STEPS - 1, primary: true })}
        <span class="quiet">${t.say("step", { step: step + 1, steps: STEPS })}</span>
      </div>
      <p>${text}</p>
      ${sum && html`<p class="sum">${sum.map((term) => html`<span>${term}</span> `)}</p>`}`;
  }

  #words(board: string, length: Length): [text: string, sum?: string[]] {
    const t = this.#context.language();
    const proof = proveBoard(board);
    if (!proof || this.step < 2) return [t.say(this.step ? "proofTouches" : "proofFences")];
    if (this.step === 3) {
      const terms = proof.sides.map((side, place) => (place ? `+ ${side}` : side));
      return [t.say("proofOctagon"), [...terms, `= ${approximate(t, length)}`]];
    }
    const { straight, diagonal, text } = proof.stretch;
    const values = { straight, diagonal, length: text };
    return [t.say(proof.canReorder ? "proofReorder" : "proofInOrder", values)];
  }
}
