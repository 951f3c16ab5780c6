import { html, nothing, type TemplateResult } from "lit";

interface Layout {
  /** Above the board. */
  top?: unknown;
  board: unknown;
  /** Beside the board, or below it where there is no room. */
  side: unknown;
  /** How to use the board. The keys show once the keyboard is in use. */
  help?: { pointer: string; keys: string; hasKeyboard: boolean };
}

export function layout({ top, board, side, help }: Layout): TemplateResult {
  return html`<div class="layout">
    <div class="main">${top}${board}</div>
    <div class="side" part="side">
      ${side}
      ${
        help
          ? html`<p class="help">
              <span ?hidden=${help.hasKeyboard}>${help.pointer}</span>
              <span id="keys" ?hidden=${!help.hasKeyboard}>${help.keys}</span>
            </p>`
          : nothing
      }
    </div>
  </div>`;
}

export function prefersMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
