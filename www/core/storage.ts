/** The browser's storage. What it refuses is kept in memory, so that this visit still has it. */

const PREFIX = "shortway.";

export class Store {
  /** Why the work is not being kept, if it is not. */
  problem: "storageFull" | "storageBlocked" | undefined;

  readonly #unsaved = new Map<string, string>();
  readonly #storage: Storage | undefined;

  constructor(name: "localStorage" | "sessionStorage") {
    try {
      this.#storage = window[name];
    } catch {
      this.problem = "storageBlocked";
    }
  }

  get(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#storage?.getItem(PREFIX + key) ?? undefined;
  }

  /** False if it is kept in memory only. */
  set(key: string, value: string): boolean {
    if (this.get(key) !== value) this.#unsaved.set(key, value);
    this.#write(key);
    this.#retry();
    return !this.#unsaved.has(key);
  }

  delete(key: string): void {
    this.#unsaved.delete(key);
    this.#storage?.removeItem(PREFIX + key);
    this.#retry();
  }

  /** The keys that start like this, in order. */
  keys(start: string): string[] {
    const stored = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(PREFIX));
    const all = new Set([
      ...stored.map((key) => key.slice(PREFIX.length)),
      ...this.#unsaved.keys(),
    ]);
    return [...all].filter((key) => key.startsWith(start)).sort();
  }

  /** False if it is refused. */
  #write(key: string): boolean {
    const value = this.#unsaved.get(key);
    if (!this.#storage) return false;
    if (value === undefined) return true;
    try {
      this.#storage.setItem(PREFIX + key, value);
    } catch {
      return false;
    }
    this.#unsaved.delete(key);
    return true;
  }

  /** There may be room by now for what was refused before. */
  #retry(): void {
    if (!this.#storage) return;
    for (const key of this.#unsaved.keys()) {
      const isWritten = this.#write(key);
      if (!isWritten) break;
    }
    this.problem = this.#unsaved.size > 0 ? "storageFull" : undefined;
  }
}
