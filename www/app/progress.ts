/** Keeps a learner's progress on each exercise, for a reload and for a later visit. */

import { tools, type Widget } from "../page/tools.js";
import { contentOf } from "./scenes.js";
import type { Store } from "./storage.js";

function keyOf(widget: Widget): string {
  return `progress.${tools().encodeLink(contentOf(widget))}`;
}

export function saveProgress(store: Store, widget: Widget): void {
  store.set(keyOf(widget), JSON.stringify(widget.state));
}

export function loadProgress(store: Store, widget: Widget): void {
  const { state } = widget;
  const saved = state ? store.get(keyOf(widget)) : undefined;
  // Setting the same state again would cost the learner's Undo.
  if (!saved || saved === JSON.stringify(state)) return;
  try {
    widget.state = JSON.parse(saved);
  } catch {
    // The exercise starts afresh.
  }
}
