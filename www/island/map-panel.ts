/** The board's size, its text form, and opening a file. */

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { circumnavigate } from "../core/functions.js";
import type { Context } from "../element/context.js";
import { button, numberField } from "../element/controls.js";
import { sizeOf } from "./cells.js";
import type { Editor } from "./editor.js";

interface MapActions {
  resize(rows: number, columns: number): void;
  /** False if the map was refused. */
  import(input: string): boolean;
  open(file: File): void;
}

export class MapPanel {
  readonly #context: Context;
  readonly #editor: Editor;
  readonly #actions: MapActions;
  #text = "";
  /** What the user typed or pasted. It stays until it has been read, so a refusal loses nothing. */
  #draft: string | undefined;

  constructor(context: Context, editor: Editor, actions: MapActions) {
    this.#context = context;
    this.#editor = editor;
    this.#actions = actions;
  }

  dropDraft(): void {
    this.#draft = undefined;
  }

  render(): TemplateResult {
    const t = this.#context.language();
    const { board, answer, index, isStroking } = this.#editor;
    if (!isStroking) {
      const isSolved = answer && !this.#context.isCovered();
      this.#text = isSolved ? circumnavigate(board, { index }).text : board;
    }
    const [rows, columns] = sizeOf(board);
    const resize = (side: 0 | 1) => (wanted: number) => {
      this.#actions.resize(side ? rows : wanted, side ? wanted : columns);
      return sizeOf(this.#editor.board)[side];
    };
    const use = (): void => {
      if (this.#actions.import(this.#draft ?? board)) this.dropDraft();
    };
    const edit = ({ target, inputType }: InputEvent): void => {
      this.#draft = (target as HTMLTextAreaElement).value;
      if (inputType === "insertFromPaste") use();
    };
    // A whole map replaces the text, wherever the caret is.
    const paste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (/\n.*\n|\[/s.test(clipboardData?.getData("text") ?? ""))
        (target as HTMLTextAreaElement).select();
    };
    const open = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) this.#actions.open(input.files[0]);
      input.value = "";
    };
    const choose = ({ target }: Event): void =>
      ((target as Element).nextElementSibling as HTMLElement).click();
    return html`<div class="row">
        ${numberField(t.say("rows"), rows, resize(0))}
        ${numberField(t.say("columns"), columns, resize(1))}
      </div>
      <label class="quiet" for="text">${t.say("mapText")}</label>
      <textarea id="text" rows="8" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
        .value=${live(this.#draft ?? this.#text)} @input=${edit} @paste=${paste}></textarea>
      <div class="row">
        ${button(t.say("useText"), use)}
        <button type="button" @click=${choose}>${t.say("openFile")}</button>
        <input type="file" hidden @change=${open} />
      </div>`;
  }
}
