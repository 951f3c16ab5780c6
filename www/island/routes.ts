/** Browsing all the shortest routes. */

import { html, type TemplateResult } from "lit";
import { surveyBoard } from "../core/board.js";
import { countRoutes } from "../core/functions.js";
import type { Note } from "../core/types.js";
import type { Context } from "../element/context.js";
import { button, checkbox } from "../element/controls.js";
import { isLong } from "../messages/languages.js";
import type { Editor } from "./editor.js";

function randomBelow(bound: bigint): bigint {
  // The spare bytes make the remainder as good as uniform.
  const bytes = crypto.getRandomValues(new Uint8Array(bound.toString(16).length + 8));
  return bytes.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n) % bound;
}

export class Routes {
  showsCorridor = false;
  showsFreeLand = false;

  readonly #context: Context;
  readonly #editor: Editor;
  #facts: { board: string; count: bigint | null; notes: Note[] } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: Context, editor: Editor) {
    this.#context = context;
    this.#editor = editor;
  }

  /** Notes on the land, as it was after the last stroke. */
  get notes(): Note[] {
    return this.#facts?.notes ?? [];
  }

  /** Counts in a task of its own and never during a stroke, so that drawing does not wait. */
  refresh(): void {
    const editor = this.#editor;
    clearTimeout(this.#timer);
    if (editor.isStroking || this.#facts?.board === editor.board) return;
    this.#timer = setTimeout(() => {
      const { board, answer } = editor;
      const count = answer && countRoutes(board);
      this.#facts = { board, count, notes: surveyBoard(board) };
      this.#context.redraw();
    });
  }

  /** Undefined while it is not known for the board as it is now. */
  get #count(): bigint | null | undefined {
    return this.#facts?.board === this.#editor.board ? this.#facts.count : undefined;
  }

  title(): string {
    const t = this.#context.language();
    const count = this.#count;
    if (!count) return t.say("routes");
    return count === 1n ? t.say("onlyRoute") : t.say("oneOf", { count: t.count(count) });
  }

  render(): TemplateResult {
    const context = this.#context;
    const t = context.language();
    const count = this.#count || 1n;
    const position = (): string =>
      t.say("routeNumber", { number: t.count(this.#editor.index + 1n), count: t.count(count) });
    const go = (label: string, index: () => bigint): TemplateResult => {
      const act = (): void => {
        this.#editor.index = (index() + count) % count;
        context.announce(position());
      };
      return button(label, act, { off: count === 1n });
    };
    const layer = (label: string, name: "showsCorridor" | "showsFreeLand"): TemplateResult =>
      checkbox(label, this[name], (on) => {
        this[name] = on;
        context.redraw();
      });
    return html`<div class="row">
        ${go(t.say("previous"), () => this.#editor.index - 1n)}
        ${go(t.say("next"), () => this.#editor.index + 1n)}
        ${go(t.say("random"), () => randomBelow(count))}
      </div>
      <p class="quiet">${this.#count === null ? t.say("uncounted") : this.#count ? position() : "…"}</p>
      ${this.#count === null ? undefined : layer(t.say("corridor"), "showsCorridor")}
      ${layer(t.say("freeLand"), "showsFreeLand")}
      ${isLong(count) ? this.#wholeCount(count) : undefined}`;
  }

  #wholeCount(count: bigint): TemplateResult {
    const t = this.#context.language();
    const copy = ({ currentTarget }: Event): void => {
      (currentTarget as Element).querySelector("input")?.select();
      // The clipboard API is closed to frames from other origins, and this is not.
      if (document.execCommand("copy")) this.#context.announce(t.say("copied"));
    };
    return html`<div class="row wide" @click=${copy}>
      <input readonly aria-label=${t.say("wholeCount")} .value=${`${count}`} />
      <button type="button">${t.say("copy")}</button>
    </div>`;
  }
}
