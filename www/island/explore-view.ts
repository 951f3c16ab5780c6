/** The controls round the board when exploring, and the caption of a plain figure. */

import { html, type TemplateResult } from "lit";
import type { IslandTools } from "../core/types.js";
import { button, message } from "../element/controls.js";
import { isTouchDevice } from "../element/device.js";
import { layout, rareTools } from "../element/layout.js";
import { coverSwitch } from "../element/outcome.js";
import { lengthBlock } from "./length.js";
import { isAtMapBox, mapFields, noticeBlock } from "./map-panel.js";
import { proofPanel } from "./proof.js";
import { legends, routesPanel } from "./routes.js";
import { type IslandUi, verdictText, verdictTone } from "./wording.js";

/** It lies over an empty sea. */
export function invitation({ t }: IslandUi): TemplateResult {
  return html`<p class="invitation" translate="yes"><b>${t.say("invitation")}</b>${t.say("loopHelp")}</p>`;
}

function exploreTools(ui: IslandUi, tools: IslandTools): TemplateResult | undefined {
  const { t, stage, act } = ui;
  const { isErasing, canUndo, canRedo } = tools;
  if (ui.hides("toolbar")) return undefined;
  return html`${button(t.say("eraser"), () => act({ eraser: { on: !isErasing } }), { icon: "eraser", pressed: isErasing })}
    ${button(t.say("undo"), () => act("undo"), { icon: "undo", bare: true, off: !canUndo })}
    ${button(t.say("redo"), () => act("redo"), { icon: "redo", bare: true, off: !canRedo })}
    ${button(t.say("clear"), () => act("clear"), { icon: "clear", bare: true, off: !stage.hasLand })}
    ${rareTools(ui, t.say("map"), tools.panel === "size", {})}`;
}

function outcome(ui: IslandUi): TemplateResult {
  const { t, stage } = ui;
  const { length, hasLand } = stage;
  const cost = ui.tools?.cost;
  const answer = length ?? t.say(hasLand ? "covered" : "noLand");
  const badge = cost && html`<b class="cost">${cost}</b>`;
  const action = coverSwitch(ui);
  const block = lengthBlock(t, t.say("shortestRoute"), answer, { badge, action });
  return html`${ui.hides("result") ? action && html`<div>${action}</div>` : block}
    ${isAtMapBox(ui) ? "" : noticeBlock(ui)}
    ${ui.hides("result") ? "" : message(verdictText(ui), verdictTone(stage))}`;
}

function exploreSide(
  ui: IslandUi,
  tools: IslandTools,
  open: (files: File[]) => void,
): TemplateResult {
  const { t, stage, act, hides } = ui;
  const { length, review } = stage;
  return html`${outcome(ui)}
    ${tools.panel === "size" && !hides("toolbar") ? mapFields(ui, tools, open) : ""}
    ${review && html`<div>${button(t.say("dismiss"), () => act("dismiss"))}</div>`}
    ${tools.panel === "routes" && length ? "" : legends(ui)}
    <div class="panels">
      ${length ? proofPanel(ui) : ""}
      ${length && !hides("explanation") ? routesPanel(ui, tools) : ""}
    </div>`;
}

export function explorePage(
  ui: IslandUi,
  tools: IslandTools,
  board: unknown,
  open: (files: File[]) => void,
  hasKeyboard: boolean,
): TemplateResult {
  const { t } = ui;
  const pointer = t.say(isTouchDevice() ? "drawTouch" : "drawHelp");
  return layout(ui, {
    help: { pointer, keys: t.say("drawKeys"), hasKeyboard },
    board,
    tools: exploreTools(ui, tools),
    side: exploreSide(ui, tools, open),
  });
}

export function figurePage(ui: IslandUi, board: unknown): TemplateResult {
  return layout(ui, { board, side: html`${outcome(ui)}${legends(ui)}${proofPanel(ui)}` });
}
