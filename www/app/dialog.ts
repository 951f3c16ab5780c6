import { html, render } from "lit";
import { button } from "../element/controls.js";
import { followTranslator } from "../element/translators.js";
import { closeOnBack } from "./back.js";
import type { Say } from "./messages/index.js";

export interface Dialog {
  element: HTMLDialogElement;
  /** It is aborted when the dialog closes. */
  signal: AbortSignal;
  close(): void;
}

/**
 * Opens a modal dialog that exists only while it is open. `name` is its class, and its name in the
 * history. `content` can ask to be drawn again.
 */
export function openDialog(
  name: string,
  title: string,
  say: Say,
  content: (redraw: () => void) => unknown,
): Dialog {
  const element = document.body.appendChild(document.createElement("dialog"));
  element.className = name;
  element.setAttribute("aria-label", title);
  document.body.classList.add(`has-${name}`);
  const life = new AbortController();
  const close = (): void => {
    life.abort();
    element.close();
    element.remove();
    document.body.classList.remove(`has-${name}`);
    leaveHistory();
  };
  const leaveHistory = closeOnBack({ name, close });
  element.addEventListener("close", close, { signal: life.signal });
  const redraw = (): void => {
    followTranslator(element);
    const heading = html`<div class="title"><h2>${title}</h2>${button(say("close"), close)}</div>`;
    render([heading, content(redraw)], element);
  };
  redraw();
  element.showModal();
  return { element, signal: life.signal, close };
}
