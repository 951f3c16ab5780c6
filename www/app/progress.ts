/** Keeps a learner's progress on each exercise, for a reload and for a later visit. */

import type { Scene } from "../core/link.js";
import { tools, type Widget } from "../page/tools.js";
import { contentOf, of } from "./scenes.js";
import type { Store } from "./storage.js";

function keyOf(scene: Scene): string {
  return `progress.${tools().encodeLink(contentOf(scene))}`;
}

export function hasProgress(store: Store, scene: Scene): boolean {
  return !!store.get(keyOf(scene));
}

export function saveProgress(store: Store, widget: Widget): void {
  store.set(keyOf(of(widget)), JSON.stringify(widget.state));
}

export function loadProgress(store: Store, widget: Widget): void {
  const { state } = widget;
  const saved = state ? store.get(keyOf(of(widget))) : undefined;
  // Setting the same state again would cost the learner's Undo.
  if (!saved || saved === JSON.stringify(state)) return;
  try {
    widget.state = JSON.parse(saved);
  } catch {
    // The exercise starts afresh.
  }
}
