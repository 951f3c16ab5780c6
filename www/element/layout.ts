/** Where the task, the board, the tools and the answer go. */

import { html, nothing, type TemplateResult } from "lit";
import { type ButtonOptions, button } from "./controls.js";
import type { Ui } from "./ui.js";

export interface Help {
  /** For a mouse or a finger. */
  pointer: string;
  /** Shown in its place while the keyboard is at work on the board. */
  keys?: string;
  hasKeyboard?: boolean;
  /** What `pointer` may change to. */
  others?: string[];
}

interface Layout {
  /** The one thing that the screen asks. An author's child takes its place. */
  task?: unknown;
  /** What the task cannot be solved without. */
  rules?: string;
  /** How to use the board. */
  help?: Help;
  board: unknown;
  /** Buttons that change the board. */
  tools?: unknown;
  /** The answer and the feedback: beside the board, or below it. */
  side: unknown;
  /** What a check or a hint costs. It stays in sight beside the buttons. */
  stake?: string | undefined;
  /** An exercise's buttons. They stand where growing feedback cannot move them. */
  foot?: unknown;
}

/** It holds every text that it may show, all but one of them invisible, so that its height never changes. */
function helpLine(ui: Ui, { pointer, keys, hasKeyboard, others = [] }: Help): TemplateResult {
  const shown = hasKeyboard && keys ? keys : pointer;
  const texts = [...new Set([keys ?? pointer, pointer, ...others])];
  const line = (text: string): TemplateResult =>
    html`<span id=${text === keys ? "keys" : nothing} class=${text === shown ? "" : "reserved"}>${text}</span>`;
  return html`<p class="help stacked" ?hidden=${ui.hides("help")}>${texts.map(line)}</p>`;
}

export function layout(
  ui: Ui,
  { task, rules, help, board, tools, side, stake, foot }: Layout,
): TemplateResult {
  const { frame, round } = ui;
  const toolRow = (buttons: unknown): unknown =>
    buttons ? html`<div class="row tools">${buttons}</div>` : nothing;
  const helpText = help && helpLine(ui, help);
  // Where the height is given, an exercise's help shares the room that is kept for its feedback.
  const isHelpAside = ui.fills && frame.mode === "practice";
  const isFigure = frame.mode === "explore" || frame.mode === "view";
  const isAlone = isFigure && ui.hides("result") && ui.hides("explanation");
  // The foot stands under the board on a page, and under the feedback where the height is given.
  const upperButtons = ui.fills ? tools : (tools ?? foot);
  const lowerButtons = ui.fills ? foot : undefined;
  // A side that scrolls has to be within the keyboard's reach.
  const isSideFocusable = ui.fills && frame.mode !== "explore";
  return html`<div class="layout ${frame.isExplaining ? "explaining" : ""} ${isAlone ? "alone" : ""}">
    ${round?.stops}
    <div class="top" part="task">
      <div class="task" id="task" tabindex="-1"><slot name="task">${task && html`<h2>${task}</h2>`}</slot></div>
      ${rules && html`<p id="rules" class="quiet">${rules}</p>`}
      ${isHelpAside ? nothing : helpText}
    </div>
    <div class="main">${board}</div>
    ${toolRow(upperButtons)}
    ${ui.fills ? nothing : round?.renew}
    <div class="side" part="side" tabindex=${isSideFocusable ? 0 : nothing}>${isHelpAside ? helpText : nothing}${side}</div>
    ${stake && html`<p class="quiet stake" part="side">${stake}</p>`}
    ${ui.fills ? round?.renew : nothing}${toolRow(lowerButtons)}
  </div>`;
}

/** The last of our elements on the way out from `inner`, through shadow roots and from a quiz's child. */
function outermostElement(inner: Element): Element {
  const { host } = inner.getRootNode() as ShadowRoot;
  if (!host?.localName.startsWith("shortway-")) return inner;
  return outermostElement(host.closest("shortway-quiz") ?? host);
}

/** The outermost element fills the screen, so that a quiz stays there from exercise to exercise. */
export function fullScreenButton({ t }: Ui): TemplateResult | undefined {
  if (!document.fullscreenEnabled) return undefined;
  const toggle = ({ currentTarget }: Event): void => {
    if (document.fullscreenElement) document.exitFullscreen();
    else outermostElement(currentTarget as Element).requestFullscreen();
  };
  const label = t.say(document.fullscreenElement ? "leaveFullScreen" : "fullScreen");
  return html`<span class="full-screen">${button(label, toggle, { icon: "expand", bare: true })}</span>`;
}

/** The end of Explore's tools: full screen, and the button that opens the panel with the board's size. */
export function rareTools(
  ui: Ui,
  sizeLabel: string,
  isOpen: boolean,
  look: ButtonOptions = { icon: "more", bare: true },
): TemplateResult {
  const toggle = (): void => ui.act({ panel: { panel: isOpen ? null : "size" } });
  return html`<span class="gap"></span>${fullScreenButton(ui)}${button(sizeLabel, toggle, { ...look, expanded: isOpen })}`;
}
