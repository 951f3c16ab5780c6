/** Keeps a learner's progress on each round and exercise, for a reload and for a later visit. */

import type { Scene } from "../core/link.js";
import type { Store } from "../core/storage.js";
import { createWidget, tools, type Widget } from "../page/tools.js";
import type { Card } from "./cards.js";
import { changed, contentOf, sceneIn, sceneOf } from "./scenes.js";

const PROGRESS = "progress.";

/** The progress on one round or exercise. Its value is a state as JSON. */
export interface ProgressCard extends Card {
  /** When the work was begun. What earlier releases kept has no time. */
  begun: number | undefined;
}

export function progressKey(scene: Scene): string {
  return PROGRESS + tools().encodeLink(contentOf(scene));
}

/**
 * The scene that a key stands for. A key has no mode, but only a programming exercise lacks both a
 * map and a jump.
 */
export function sceneOfProgress(key: string): Scene | undefined {
  const scene = sceneIn(key.slice(PROGRESS.length));
  if (!scene || scene.tag === "quiz") return scene;
  const { map, spider } = scene.attributes;
  return changed(scene, { mode: map || spider ? "practice" : "program" });
}

/** The score of a saved state. Null before the first check, and undefined if it holds no work. */
export function scoreOfWork(scene: Scene, saved: string): number | null | undefined {
  const widget = createWidget(scene);
  // Going to another exercise (`at`) is no work, and nor is the seed that a round draws for itself.
  const work = (): string => JSON.stringify({ ...Object(widget.state), at: 0, seed: 0 });
  const blank = work();
  widget.state = JSON.parse(saved);
  return work() === blank ? undefined : widget.score;
}

export class ProgressStore {
  readonly #store: Store;
  /** What can still be brought back. It is not in storage, where new work may take the same key. */
  readonly #deleted = new Set<ProgressCard>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The newest first. */
  get cards(): ProgressCard[] {
    const stored = this.#store.keys(PROGRESS).flatMap((key) => this.#read(key) ?? []);
    const newestFirst = (one: ProgressCard, other: ProgressCard): number =>
      (other.begun ?? 0) - (one.begun ?? 0) || one.key.localeCompare(other.key);
    return [...stored, ...this.#deleted].sort(newestFirst);
  }

  save(widget: Widget): void {
    const key = progressKey(sceneOf(widget));
    const before = this.#read(key);
    this.#write(key, widget.state, before ? before.begun : Date.now());
  }

  /** Gives the widget its stored state, with `overrides` in the place of those fields. */
  load(widget: Widget, overrides?: object): void {
    if (!widget.state) return;
    const saved = this.#read(progressKey(sceneOf(widget)))?.value;
    // Setting the same state again would cost the learner's Undo.
    if (!saved || saved === JSON.stringify(widget.state)) return;
    widget.state = { ...JSON.parse(saved), ...overrides };
  }

  /**
   * For a widget that gives way to another. Progress without work is in no list, so nobody else
   * could delete it.
   */
  deleteIfBlank(widget: Widget): void {
    const scene = sceneOf(widget);
    const key = progressKey(scene);
    const state = JSON.stringify(widget.state);
    const isFromThisWidget = this.#read(key)?.value === state;
    if (isFromThisWidget && scoreOfWork(scene, state) === undefined) this.#store.delete(key);
  }

  /** Deletes the work, or undoes that. */
  toggle(card: ProgressCard): void {
    if (card.isDeleted) {
      this.#bringBack(card);
      return;
    }
    // The list on screen may lag behind the last move.
    this.#deleted.add({ ...(this.#read(card.key) ?? card), isDeleted: true });
    this.#store.delete(card.key);
  }

  /** What has been done on the same exercises meanwhile is kept too. */
  #bringBack(card: ProgressCard): void {
    const scene = sceneOfProgress(card.key);
    if (!scene) return;
    const widget = createWidget(scene);
    widget.state = JSON.parse(this.#read(card.key)?.value ?? card.value);
    widget.merge(JSON.parse(card.value));
    this.#write(card.key, widget.state, card.begun);
    this.#deleted.delete(card);
  }

  /** Undefined also for what is no JSON, so that the exercise starts afresh. */
  #read(key: string): ProgressCard | undefined {
    try {
      const { begun, ...state } = JSON.parse(this.#store.get(key) ?? "");
      return { key, value: JSON.stringify(state), begun, isDeleted: false };
    } catch {
      return undefined;
    }
  }

  #write(key: string, state: unknown, begun: number | undefined): void {
    this.#store.set(key, JSON.stringify({ ...Object(state), begun }));
  }
}
