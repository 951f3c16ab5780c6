/** Where the board, the tools and the answer go, and what every element has at its foot. */

import { html, nothing, type TemplateResult } from "lit";
import type { Ui } from "./base.js";
import { button } from "./controls.js";

interface Layout {
  /** The task and the tools: above the board, or beside it where there is room. */
  top?: unknown;
  board: unknown;
  /** Beside the board, or below it. */
  side: unknown;
  /** How to use the board. */
  help?: {
    pointer: string;
    keys: string;
    hasKeyboard: boolean;
    /** What `pointer` may change to. Their room is kept, so that nothing below moves. */
    others?: string[];
  };
}

export function layout(ui: Ui, { top, board, side, help }: Layout): TemplateResult {
  const shown = help?.hasKeyboard ? help.keys : help?.pointer;
  const texts = help && new Set([help.keys, help.pointer, ...(help.others ?? [])]);
  const line = (text: string): TemplateResult =>
    html`<span id=${text === help?.keys ? "keys" : nothing} class=${text === shown ? "" : "reserved"}>${text}</span>`;
  return html`<div class="layout ${ui.frame.isExplaining ? "explaining" : ""}">
    ${top ? html`<div class="top">${top}</div>` : nothing}
    <div class="main">${board}</div>
    <div class="side" part="side">
      ${side}
      <div class="foot">
        ${texts && html`<p class="help stacked" ?hidden=${ui.hides("help")}>${[...texts].map(line)}</p>`}
        ${ui.frame.mode === "view" || ui.hides("toolbar") ? nothing : fullScreenButton(ui)}
      </div>
    </div>
  </div>`;
}

/** The outermost element fills the screen, so that a quiz stays there from exercise to exercise. */
function fullScreenButton({ t }: Ui): TemplateResult | undefined {
  if (!document.fullscreenEnabled) return undefined;
  const toggle = ({ currentTarget }: Event): unknown => {
    let outermost = currentTarget as Element;
    for (;;) {
      const { host } = outermost.getRootNode() as ShadowRoot;
      if (!host?.localName.startsWith("shortway-")) break;
      outermost = host.closest("shortway-quiz") ?? host;
    }
    return document.fullscreenElement ? document.exitFullscreen() : outermost.requestFullscreen();
  };
  const label = t.say(document.fullscreenElement ? "leaveFullScreen" : "fullScreen");
  return html`<span class="full-screen">${button(label, toggle, { icon: "expand" })}</span>`;
}

export function prefersMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function isTouchDevice(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
