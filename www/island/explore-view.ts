/** The controls round the board when exploring, and the caption of a plain figure. */

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { IslandTools } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { answerBlock, coverSwitch } from "../element/outcome.js";
import { isAtMapBox, mapPanel, notice } from "./map-panel.js";
import { proofPanel } from "./proof.js";
import { legends, routesPanel } from "./routes.js";
import { type IslandUi, verdictText, verdictTone } from "./wording.js";

export function exploreTools(
  { t, stage, act, hides }: IslandUi,
  tools: IslandTools,
): TemplateResult | undefined {
  const { isErasing, canUndo, canRedo } = tools;
  if (hides("toolbar")) return undefined;
  return html`<div class="row tools">
    ${button(t.say("eraser"), () => act({ eraser: { on: !isErasing } }), { icon: "eraser", pressed: isErasing })}
    ${button(t.say("undo"), () => act("undo"), { icon: "undo", off: !canUndo })}
    ${button(t.say("redo"), () => act("redo"), { icon: "redo", off: !canRedo })}
    ${button(t.say("clear"), () => act("clear"), { icon: "clear", off: !stage.hasLand })}
  </div>`;
}

function outcome(ui: IslandUi): TemplateResult {
  const { t, stage } = ui;
  const { length, hasLand, cursor } = stage;
  const cost = ui.tools?.cost;
  const answer = length ?? t.say(hasLand ? "covered" : "noLand");
  // Each stroke gets a badge of its own, which fades.
  const badge = cost && keyed(`${cursor} ${cost}`, html`<b class="cost">${cost}</b>`);
  const action = coverSwitch(ui);
  const block = answerBlock(t, t.say("shortestRoute"), answer, { badge, action });
  return html`${ui.hides("result") ? action && html`<div>${action}</div>` : block}
    ${isAtMapBox(ui) ? "" : notice(ui)}
    ${ui.hides("result") ? "" : message(verdictText(ui), verdictTone(stage))}`;
}

export function caption(ui: IslandUi): TemplateResult {
  return html`${outcome(ui)}${legends(ui)}${proofPanel(ui)}`;
}

export function exploreSide(
  ui: IslandUi,
  tools: IslandTools,
  open: (files: File[]) => void,
): TemplateResult {
  const { t, stage, act, hides } = ui;
  const { length, review } = stage;
  return html`${outcome(ui)}
    ${review && html`<div>${button(t.say("dismiss"), () => act("dismiss"))}</div>`}
    ${tools.panel === "routes" && length ? "" : legends(ui)}
    <div class="panels">
      ${length ? proofPanel(ui) : ""}
      ${length && !hides("explanation") ? routesPanel(ui, tools) : ""}
      ${hides("toolbar") ? "" : mapPanel(ui, tools, open)}
    </div>`;
}
