/** The board's size, its text form, and opening a file. */

import { html, noChange, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, fileButton, numberField, panel } from "../element/controls.js";
import type { IslandUi } from "./wording.js";

function fields({ t, view, act }: IslandUi, open: (file: File) => void): TemplateResult {
  const { rows, columns, text, hasDraft } = view;
  const type = ({ target, inputType }: InputEvent): void => {
    act.write((target as HTMLTextAreaElement).value);
    if (inputType === "insertFromPaste") act.useText();
  };
  // A whole map replaces the text, wherever the caret is.
  const paste = ({ target, clipboardData }: ClipboardEvent): void => {
    if (/\n.*\n|\[/s.test(clipboardData?.getData("text") ?? ""))
      (target as HTMLTextAreaElement).select();
  };
  return html`<div class="row">
      ${numberField(t.say("rows"), rows, (wanted) => act.resize(wanted, columns))}
      ${numberField(t.say("columns"), columns, (wanted) => act.resize(rows, wanted))}
    </div>
    <label class="quiet" for="text">${t.say("mapText")}</label>
    <textarea id="text" rows="8" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
      .value=${text === null ? noChange : live(text)} @input=${type} @paste=${paste}></textarea>
    <div class="row">
      ${button(t.say("useText"), () => act.useText(), { off: !hasDraft, primary: hasDraft })}
      ${fileButton(t.say("openFile"), (files) => files.slice(0, 1).map(open))}
      ${hasDraft ? button(t.say("discardText"), () => act.discardText()) : ""}
    </div>`;
}

export function mapPanel(ui: IslandUi, open: (file: File) => void): TemplateResult {
  const isOpen = ui.view.panel === "size";
  const toggle = (): void => ui.act.panel("size", !isOpen);
  return panel(ui.t.say("map"), toggle, isOpen && fields(ui, open));
}
