/** The controls round the web when exploring. */

import { html, nothing, type TemplateResult } from "lit";
import type { Creature } from "../core/web.js";
import { button, numberField } from "../element/controls.js";
import type { Placing } from "./placing.js";

function creatureControls(placing: Placing, creature: Creature): TemplateResult {
  const t = placing.context.language();
  const isRefused = placing.refusal?.creature === creature;
  const place = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    placing.place(creature, input.value);
    if (!placing.refusal) input.value = placing.scene[creature];
  };
  const pressed = placing.selected === creature;
  return html`<div class="pair">
    ${button(t.say(creature), () => placing.select(creature), { pressed })}
    <input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false"
      aria-label=${t.say(`${creature}Point`)} aria-invalid=${isRefused || nothing}
      .value=${isRefused ? placing.refusal?.typed : placing.scene[creature]} @change=${place} />
  </div>`;
}

export function exploreTools(placing: Placing, leap: () => void): TemplateResult | undefined {
  const { context } = placing;
  if (context.hides("toolbar")) return undefined;
  return html`<div class="row tools">
    ${creatureControls(placing, "spider")} ${creatureControls(placing, "fly")}
    ${button(context.language().say("leap"), leap, { icon: "leap" })}
  </div>`;
}

export function sizeFields(placing: Placing): TemplateResult {
  const t = placing.context.language();
  const field = (side: "rings" | "radials"): TemplateResult =>
    numberField(t.say(side), placing.scene[side], (count) => {
      placing.resize(side, count);
      return placing.scene[side];
    });
  return html`<div class="row">${field("rings")}${field("radials")}</div>`;
}
