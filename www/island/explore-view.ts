/** The controls round the board when exploring, and the caption of a plain figure. */

import { html, type TemplateResult } from "lit";
import { answerBlock, button, coverSwitch, message } from "../element/controls.js";
import type { Explore } from "./explore.js";
import { describeReview, reviewTone } from "./feedback.js";

export function exploreTools(explore: Explore): TemplateResult | undefined {
  const { context, editor, isErasing } = explore;
  const t = context.language();
  if (context.hides("toolbar")) return undefined;
  const toggleEraser = (): void => {
    explore.isErasing = !isErasing;
    context.redraw();
  };
  const undo = (): void => explore.change(() => editor.undo());
  const redo = (): void => explore.change(() => editor.redo());
  return html`<div class="row tools">
    ${button(t.say("eraser"), toggleEraser, { icon: "eraser", pressed: isErasing })}
    ${button(t.say("undo"), undo, { icon: "undo", off: !editor.canUndo })}
    ${button(t.say("redo"), redo, { icon: "redo", off: !editor.canRedo })}
    ${button(t.say("clear"), () => explore.clear(), { icon: "clear", off: !editor.answer })}
  </div>`;
}

export function outcome(explore: Explore, hasSwitch: boolean): TemplateResult {
  const { context, editor, cost, notice } = explore;
  const t = context.language();
  const isCovered = context.isCovered();
  const length = editor.answer?.length;
  const answer = length && isCovered ? t.say("covered") : (length ?? t.say("noLand"));
  const badge = cost && !isCovered && !editor.isStroking ? html`<b class="cost">${cost}</b>` : "";
  const action = hasSwitch ? coverSwitch(context, () => explore.spokenAnswer()) : "";
  return html`${answerBlock(t, t.say("shortestRoute"), answer, { badge, action })}
    ${message(notice?.text(t), notice?.isError ? "bad" : "")}`;
}

export function exploreSide(explore: Explore, hasSwitch: boolean): TemplateResult {
  const { context, editor, panels, routes, brought } = explore;
  const t = context.language();
  const length = editor.answer?.length;
  const excluded = routes.notes.map(({ code }) => t.sayCode("note", code) ?? code);
  const dismiss = (): void => explore.change(() => "");
  return html`${outcome(explore, hasSwitch)}
    ${
      brought &&
      html`${message(describeReview(t, brought.review), reviewTone(brought.review))}
        <div>${button(t.say("dismiss"), dismiss)}</div>`
    }
    ${excluded.length > 0 ? html`<p class="quiet">${t.say("excluded", { list: t.list(excluded) })}</p>` : ""}
    <div class="panels">
      ${
        length && !context.isCovered() && !context.hides("explanation")
          ? [
              panels.render("why", t.say("why"), () => explore.proof.render(editor.board, length)),
              panels.render("routes", routes.title(), () => routes.render()),
            ]
          : ""
      }
      ${context.hides("toolbar") ? "" : panels.render("map", t.say("map"), () => explore.mapPanel.render())}
    </div>`;
}
