/** The header's menu of what is rarely needed. */

import { html, type TemplateResult } from "lit";
import { button } from "../element/controls.js";

/** Holds the listeners that close the menu. Undefined while it is closed. */
let whileOpen: AbortController | undefined;

/** It closes on Escape, on a press outside it, and once one of its buttons has led somewhere. */
export function menu(label: string, items: () => unknown, redraw: () => void): TemplateResult {
  const close = (): void => {
    whileOpen?.abort();
    whileOpen = undefined;
    redraw();
  };
  const open = ({ currentTarget }: Event): void => {
    const opener = currentTarget as HTMLElement;
    const closeIfOutside = ({ target }: Event): void => {
      if (!opener.parentNode?.contains(target as Node)) close();
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape") return;
      close();
      opener.focus();
    };
    whileOpen = new AbortController();
    const { signal } = whileOpen;
    addEventListener("pointerdown", closeIfOutside, { capture: true, signal });
    addEventListener("focusin", closeIfOutside, { signal });
    addEventListener("keydown", closeOnEscape, { signal });
    redraw();
  };
  const closeAfterChoice = ({ target }: Event): void => {
    if ((target as Element).closest("button:not(.delete)")) close();
  };
  const isOpen = whileOpen !== undefined;
  return html`<div class="menu">
    ${button(label, isOpen ? close : open, { icon: "menu", bare: true, plain: true, expanded: isOpen })}
    ${isOpen ? html`<div class="items" @click=${closeAfterChoice}>${items()}</div>` : ""}
  </div>`;
}
