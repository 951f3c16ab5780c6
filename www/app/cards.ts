/** Stored things that the visitor sees in a list, and can delete and have back. */

import type { Store } from "../core/storage.js";

export interface Card {
  key: string;
  value: string;
  /** A deleted card stays in the list until the page is left, so that deleting can be undone. */
  isDeleted: boolean;
}

export class Cards {
  readonly #store: Store;
  readonly #prefix: string;
  /**
   * The value of each card, by key. They are in the order in which this tab met them, so a new one
   * moves no other.
   */
  readonly #met = new Map<string, string>();

  constructor(store: Store, prefix: string) {
    this.#store = store;
    this.#prefix = prefix;
  }

  get all(): Card[] {
    const stored = new Set(this.#store.keys(this.#prefix));
    for (const key of stored) this.#met.set(key, this.#store.get(key) ?? "");
    return [...this.#met].map(([key, value]) => ({ key, value, isDeleted: !stored.has(key) }));
  }

  /** Deletes the card, or undoes that. */
  toggle({ key, value, isDeleted }: Card): void {
    if (isDeleted) {
      this.#store.set(key, value);
      return;
    }
    // The list on screen may lag behind the last edit.
    this.#met.set(key, this.#store.get(key) ?? value);
    this.#store.delete(key);
  }
}
