/** The controls round the board when exploring, and the caption of a plain figure. */

import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button, message } from "../element/controls.js";
import { answerBlock, coverSwitch } from "../element/outcome.js";
import { mapPanel } from "./map-panel.js";
import { proofPanel } from "./proof.js";
import { routesPanel } from "./routes.js";
import { type IslandUi, noticeText, verdictText, verdictTone } from "./wording.js";

export function exploreTools({ t, view, act, hides }: IslandUi): TemplateResult | undefined {
  const { isErasing, canUndo, canRedo, hasLand } = view;
  if (hides("toolbar")) return undefined;
  return html`<div class="row tools">
    ${button(t.say("eraser"), () => act.eraser(!isErasing), { icon: "eraser", pressed: isErasing })}
    ${button(t.say("undo"), () => act.undo(), { icon: "undo", off: !canUndo })}
    ${button(t.say("redo"), () => act.redo(), { icon: "redo", off: !canRedo })}
    ${button(t.say("clear"), () => act.clear(), { icon: "clear", off: !hasLand })}
  </div>`;
}

export function outcome(ui: IslandUi): TemplateResult {
  const { t, view } = ui;
  const { length, hasLand, cost, notice, cursor } = view;
  const answer = length ?? t.say(hasLand ? "covered" : "noLand");
  // Each stroke gets a badge of its own, which fades.
  const badge = cost && keyed(`${cursor} ${cost}`, html`<b class="cost">${cost}</b>`);
  return html`${answerBlock(t, t.say("shortestRoute"), answer, { badge, action: coverSwitch(ui) })}
    ${message(noticeText(ui), notice?.kind === "refused" ? "bad" : "")}
    ${message(verdictText(ui), verdictTone(view))}`;
}

export function exploreSide(ui: IslandUi, open: (file: File) => void): TemplateResult {
  const { t, view, act, hides } = ui;
  const { length, notice, review, routes } = view;
  const excluded = routes.notes.map((code) => t.say(`note.${code}`));
  const offer = notice?.kind === "read" && notice.offer;
  const choices = [
    offer && button(t.say(`offer.${offer}`), () => act.takeOffer()),
    review && button(t.say("dismiss"), () => act.dismiss()),
  ].filter(Boolean);
  return html`${outcome(ui)}
    ${choices.length > 0 ? html`<div class="row">${choices}</div>` : ""}
    ${excluded.length > 0 ? html`<p class="quiet">${t.say("excluded", { list: t.list(excluded) })}</p>` : ""}
    <div class="panels">
      ${length && !hides("explanation") ? [proofPanel(ui), routesPanel(ui)] : ""}
      ${hides("toolbar") ? "" : mapPanel(ui, open)}
    </div>`;
}
