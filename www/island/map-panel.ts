/** The board's size, its text form, and opening a file. */

import { html, noChange, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { IslandTools } from "../core/types.js";
import { copyButton } from "../element/clipboard.js";
import { button, fileButton, message, numberField } from "../element/controls.js";
import { type IslandUi, noticeText } from "./wording.js";

/** A map with more lines than this scrolls in its box. */
const MOST_LINES = 48;
/** Three lines or more, or a list in brackets. */
const WHOLE_MAP = /\n.*\n|\[/s;

/** A refusal stands beside the buttons of the map box while that is open. */
export function isAtMapBox({ tools }: IslandUi): boolean {
  const { notice, panel } = tools ?? {};
  return panel === "size" && (notice?.kind === "refused" || notice?.kind === "sizeLimit");
}

export function noticeBlock(ui: IslandUi): TemplateResult {
  const notice = ui.tools?.notice;
  const offer = notice?.kind === "read" ? notice.offer : null;
  return html`${message(noticeText(ui), notice?.kind === "refused" ? "bad" : "")}
    ${offer ? html`<div>${button(ui.t.say(offer.isMap ? "offer.map" : "offer.answer"), () => ui.act("takeOffer"))}</div>` : ""}`;
}

export function mapFields(
  ui: IslandUi,
  tools: IslandTools,
  open: (files: File[]) => void,
): TemplateResult {
  const { t, stage, act } = ui;
  const { rows, columns } = stage;
  const { text, hasDraft } = tools;
  const type = ({ target, inputType }: InputEvent): void => {
    act({ write: { text: (target as HTMLTextAreaElement).value } });
    if (inputType === "insertFromPaste") act("useText");
  };
  // A whole map replaces the text, wherever the caret is.
  const paste = ({ target, clipboardData }: ClipboardEvent): void => {
    const pasted = clipboardData?.getData("text") ?? "";
    if (WHOLE_MAP.test(pasted)) (target as HTMLTextAreaElement).select();
  };
  const lines = text?.split("\n") ?? [];
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  const size = `--lines: ${Math.min(lines.length, MOST_LINES)}; --letters: ${longest}`;
  const buttons = hasDraft
    ? html`${button(t.say("useText"), () => act("useText"))}
        ${button(t.say("discardText"), () => act("discardText"))}`
    : copyButton(t.say("copy"), text ?? "", (key) => t.say(key));
  // During a stroke there is no text, and the box stays as it is.
  return html`<div class="content size">
    <label class="quiet" for="text">${t.say("mapText")}</label>
    <textarea id="text" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
      .style=${text === null ? noChange : size} .value=${text === null ? noChange : live(text)}
      @input=${type} @paste=${paste}></textarea>
    <div class="row text-buttons">${buttons}${fileButton(t.say("openFile"), open)}</div>
    ${isAtMapBox(ui) ? noticeBlock(ui) : ""}
    <div class="row">
      ${numberField(t.say("rows"), rows, (wanted) => act({ resize: { rows: wanted, columns } }))}
      ${numberField(t.say("columns"), columns, (wanted) => act({ resize: { rows, columns: wanted } }))}
    </div>
  </div>`;
}
