import { html, render, type TemplateResult } from "lit";
import { button } from "../element/controls.js";
import { followTranslator } from "../element/translators.js";
import type { Say } from "./messages/index.js";

/** Opens a modal dialog that exists only while it is open. `content` can ask to be drawn again. */
export function openDialog(
  name: string,
  title: string,
  say: Say,
  content: (redraw: () => void) => TemplateResult,
): HTMLDialogElement {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = name;
  dialog.setAttribute("aria-label", title);
  document.body.classList.add(`has-${name}`);
  dialog.addEventListener("close", () => {
    dialog.remove();
    document.body.classList.remove(`has-${name}`);
  });
  // What it offers was made from the scene that Back has just left.
  addEventListener("hashchange", () => dialog.close(), { once: true });
  const redraw = (): void => {
    followTranslator(dialog);
    const close = button(say("close"), () => dialog.close());
    render(html`<div class="title"><h2>${title}</h2>${close}</div>${content(redraw)}`, dialog);
  };
  redraw();
  dialog.showModal();
  return dialog;
}
