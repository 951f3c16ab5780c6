/** The controls round the web when exploring, and the caption of a plain figure. */

import { html, nothing, type TemplateResult } from "lit";
import type { Creature, SpiderTools } from "../core/types.js";
import { button, message, numberField } from "../element/controls.js";
import { isTouchDevice } from "../element/device.js";
import { layout, rareTools } from "../element/layout.js";
import { answerBlock, coverSwitch } from "../element/outcome.js";
import { amountOf, DECIMALS, type SpiderUi } from "./wording.js";
import { explanation } from "./working.js";

function creatureControls(
  { t, stage, act }: SpiderUi,
  tools: SpiderTools,
  creature: Creature,
): TemplateResult {
  const [refused, typed] = tools.refusal?.entry ?? [];
  const shown = refused === creature ? typed : stage[creature];
  const place = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const entry = input.value;
    // The next view puts the tidied point there, or else the refused entry.
    input.value = shown ?? "";
    act({ place: { creature, point: entry } });
  };
  return html`<div class="pair">
    ${button(t.say(creature), () => act({ select: { creature } }), { pressed: tools.isPicked && tools.selected === creature })}
    <input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false"
      aria-label=${t.say(`${creature}Point`)} aria-invalid=${refused === creature || nothing}
      .value=${shown} @change=${place} />
  </div>`;
}

function exploreTools(
  ui: SpiderUi,
  tools: SpiderTools,
  leap: () => void,
): TemplateResult | undefined {
  if (ui.hides("toolbar")) return undefined;
  return html`${creatureControls(ui, tools, "spider")} ${creatureControls(ui, tools, "fly")}
    ${button(ui.t.say("leap"), leap, { kind: "jump-button" })}
    ${rareTools(ui, ui.t.say("webSize"), tools.panel === "size")}`;
}

export function outcome(ui: SpiderUi): TemplateResult {
  const { t, stage } = ui;
  const { spider, fly, jump } = stage;
  const action = coverSwitch(ui);
  if (ui.hides("result")) return html`${action && html`<div>${action}</div>`}`;
  const answer = jump ? amountOf(jump) : t.say("covered");
  return answerBlock(t, t.say("jump", { spider, fly }), answer, { decimals: DECIMALS, action });
}

function exploreSide(ui: SpiderUi, { refusal, panel }: SpiderTools): TemplateResult {
  const { t, stage, act } = ui;
  const { rings, radials } = stage;
  const fields = html`<div class="row size">
    ${numberField(t.say("rings"), rings, (count) => act({ resize: { rings: count, radials } }))}
    ${numberField(t.say("radials"), radials, (count) => act({ resize: { rings, radials: count } }))}
  </div>`;
  return html`${message(refusal && t.fault(refusal.fault), "bad")}${outcome(ui)}
    ${panel === "size" && !ui.hides("toolbar") ? fields : ""}
    <div class="panels">${explanation(ui)}</div>`;
}

export function explorePage(
  ui: SpiderUi,
  tools: SpiderTools,
  board: unknown,
  leap: () => void,
  hasKeyboard: boolean,
): TemplateResult {
  const { t } = ui;
  const helpFor = (creature: Creature): string =>
    t.say(isTouchDevice() ? "moveTouch" : "moveHelp", { creature: t.say(`the.${creature}`) });
  return layout(ui, {
    help: {
      pointer: helpFor(tools.selected),
      others: [helpFor("spider"), helpFor("fly")],
      keys: t.say("moveKeys"),
      hasKeyboard,
    },
    board,
    tools: exploreTools(ui, tools, leap),
    side: exploreSide(ui, tools),
  });
}

export function figurePage(ui: SpiderUi, board: unknown): TemplateResult {
  return layout(ui, { board, side: html`${outcome(ui)}${explanation(ui)}` });
}
