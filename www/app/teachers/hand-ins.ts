/** What pupils have handed in, in this browser's storage: codes, and the marks of programs' outputs. */

import type { Store } from "../../core/storage.js";
import type { Filed, MarkerModel, StoredOutput, Table } from "../../core/types.js";
import { tools } from "../../page/tools.js";

export const CODES = "handin.";
export const OUTPUTS = "output.";
const DELETED = "deleted.";
const HASH_DIGITS = 16;
/** Stands for the table of a code that cannot be read. */
export const DAMAGED = "damaged";

/** As it is stored. After the prefix, the key has the table, the row and a hash of the hand-in. */
export interface HandIn {
  key: string;
  value: string;
}

export const codeHandIn = ({ key, code }: Filed): HandIn => ({ key: CODES + key, value: code });

export function outputHandIn({ key, ...output }: StoredOutput): HandIn {
  return { key: OUTPUTS + key, value: JSON.stringify(output) };
}

export function partsOf(key: string): { table: string; row: string; hash: string } {
  const [, ...parts] = key.split(".");
  const [row = "", hash = ""] = parts.splice(-2);
  return { table: parts.join("."), row, hash };
}

export class HandIns {
  readonly #store: Store;
  /** The marker of the table on screen. It remembers what it has judged. */
  #marker: { table: string; model: MarkerModel | undefined } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The keys of each table's hand-ins. */
  get tables(): Map<string, string[]> {
    const tables = new Map<string, string[]>();
    for (const key of [...this.#store.keys(CODES), ...this.#store.keys(OUTPUTS)]) {
      const { table, hash } = partsOf(key);
      // A key of an earlier release, which a full storage kept from being moved. Its new key is in memory.
      if (hash.length < HASH_DIGITS) continue;
      const keys = tables.get(table) ?? [];
      keys.push(key);
      tables.set(table, keys);
    }
    return tables;
  }

  /** The hashes of what was deleted. */
  get deleted(): string[] {
    return this.#store.keys(DELETED).map((key) => key.slice(DELETED.length));
  }

  code(key: string): string {
    return this.#store.get(key) ?? "";
  }

  output(key: string): StoredOutput {
    return { ...JSON.parse(this.#store.get(key) ?? "{}"), key: key.slice(OUTPUTS.length) };
  }

  /** The table of these codes, which are of one round. */
  judge(keys: string[]): Table | undefined {
    const [first] = keys;
    if (!first) return undefined;
    const { table } = partsOf(first);
    if (this.#marker?.table !== table) {
      this.release();
      this.#marker = { table, model: tools().markerOf(this.code(first)) };
    }
    return this.#marker.model?.table(keys.map((key) => this.code(key)));
  }

  /** Frees the marker's memory in the wasm. */
  release(): void {
    this.#marker?.model?.free();
    this.#marker = undefined;
  }

  /** What was deleted stays so, however often its chat is pasted. */
  add({ key, value }: HandIn): "new" | "known" | "deleted" {
    if (this.#store.get(key) !== undefined) return "known";
    if (this.#store.get(DELETED + partsOf(key).hash) !== undefined) return "deleted";
    this.#store.set(key, value);
    return "new";
  }

  undelete({ key }: HandIn): void {
    this.#store.delete(DELETED + partsOf(key).hash);
  }

  delete(keys: string[]): void {
    for (const key of keys) this.#store.delete(key);
    this.keepOut(keys.map((key) => partsOf(key).hash));
  }

  /** Notes these hand-ins as deleted, so that `add` leaves them out. */
  keepOut(hashes: string[]): void {
    for (const hash of hashes) this.#store.set(DELETED + hash, "");
  }
}
