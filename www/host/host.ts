/** What the embed page and the protocols in this folder know of each other. */

import type { Notice } from "../page/messages.js";
import type { Widget } from "../page/tools.js";

export interface Embedding {
  /** All that the page shows. */
  content: HTMLElement;
  /** It is in the page already. There is none if the link could not be read. */
  widget: Widget | undefined;
  /** Whether the window keeps its height whatever the page asks for, so that the widget should fill it. */
  isFixed: boolean;
  /** Aborts when another widget takes this one's place. */
  signal: AbortSignal;
  /** Shows a line above the widget, or takes it away. */
  notify(notice: Notice | undefined): void;
}

/** One way of talking to whatever has framed the page. It does nothing where it does not apply. */
export type Protocol = (embedding: Embedding) => void;

/** A host may start to listen after the frame, and gives no sign when it does. So messages are repeated. */
export const LATE_START_MS = [1000, 3000, 10_000];
