/** Keeps a learner's progress on each round and exercise, for a reload and for a later visit. */

import type { Scene } from "../core/link.js";
import type { Store } from "../core/storage.js";
import { createWidget, tools, type Widget } from "../page/tools.js";
import { Cards } from "./cards.js";
import { changed, contentOf, of, sceneIn } from "./scenes.js";

const PROGRESS = "progress.";

export function progressKey(scene: Scene): string {
  return PROGRESS + tools().encodeLink(contentOf(scene));
}

/** A key has no mode. Only a programming exercise names neither an island nor a jump. */
export function sceneOfProgress(key: string): Scene | undefined {
  const scene = sceneIn(key.slice(PROGRESS.length));
  if (!scene || scene.tag === "quiz") return scene;
  const { map, spider } = scene.attributes;
  return changed(scene, { mode: map || spider ? "practice" : "program" });
}

/** The score of a saved state. Null before the first check, and undefined if it holds no work. */
export function scoreOfWork(scene: Scene, saved: string): number | null | undefined {
  const widget = createWidget(scene);
  // Leafing is no work, and nor is the seed that a round draws for itself.
  const work = (): string => JSON.stringify({ ...Object(widget.state), at: 0, seed: 0 });
  const blank = work();
  restore(widget, saved);
  return work() === blank ? undefined : widget.score;
}

function restore(widget: Widget, saved: string, own: object = {}): void {
  try {
    widget.state = { ...JSON.parse(saved), ...own };
  } catch {
    // The exercise starts afresh.
  }
}

export class Progress {
  readonly cards: Cards;
  readonly #store: Store;

  constructor(store: Store) {
    this.cards = new Cards(store, PROGRESS);
    this.#store = store;
  }

  save(widget: Widget): void {
    this.#store.set(progressKey(of(widget)), JSON.stringify(widget.state));
  }

  /** `own` are fields that stay as they are. */
  load(widget: Widget, own?: object): void {
    const saved = widget.state ? this.#store.get(progressKey(of(widget))) : undefined;
    // Setting the same state again would cost the learner's Undo.
    if (saved && saved !== JSON.stringify(widget.state)) restore(widget, saved, own);
  }

  /** What gives way to another without work on it is in no list, so it must not take up room. */
  leave(widget: Widget): void {
    const [scene, state] = [of(widget), JSON.stringify(widget.state)];
    const key = progressKey(scene);
    const isOurs = this.#store.get(key) === state;
    if (isOurs && scoreOfWork(scene, state) === undefined) this.cards.drop(key);
  }
}
