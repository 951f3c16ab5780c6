/** The header's menu of what is rarely needed. */

import { html, type TemplateResult } from "lit";
import { button } from "../element/controls.js";

let closing: AbortController | undefined;

/** It closes on Escape, on a press outside it, and once one of its buttons has led somewhere. */
export function menu(label: string, items: () => unknown, redraw: () => void): TemplateResult {
  const close = (): void => {
    closing?.abort();
    closing = undefined;
    redraw();
  };
  const open = ({ currentTarget }: Event): void => {
    const opener = currentTarget as HTMLElement;
    const leave = ({ target }: Event): unknown =>
      opener.parentNode?.contains(target as Node) || close();
    const dismiss = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape") return;
      close();
      opener.focus();
    };
    closing = new AbortController();
    addEventListener("pointerdown", leave, { capture: true, signal: closing.signal });
    addEventListener("focusin", leave, { signal: closing.signal });
    addEventListener("keydown", dismiss, { signal: closing.signal });
    redraw();
  };
  const choose = ({ target }: Event): unknown =>
    (target as Element).closest("button:not(.delete)") && close();
  return html`<div class="menu">
    ${button(label, closing ? close : open, { icon: "menu", bare: true, plain: true, expanded: !!closing })}
    ${closing && html`<div class="items" @click=${choose}>${items()}</div>`}
  </div>`;
}
