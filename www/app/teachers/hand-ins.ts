/** What pupils have handed in, in this browser's storage: codes, and the marks of programs' outputs. */

import type { Class, Marks } from "../../core/types.js";
import { tools } from "../../page/tools.js";
import type { Puzzle } from "../scenes.js";
import type { Store } from "../storage.js";
import type { Assignment } from "./assignment.js";

const CODES = "handin.";
const OUTPUTS = "output.";
const LARGEST_FILE = 16 << 20;

export interface Output {
  /** That of its assignment. */
  title: string;
  name: string;
  score: number;
  mistake?: Marks["mistake"];
  /** The first case that fails, from 1. */
  failure?: number;
}

export class HandIns {
  readonly #store: Store;
  #read: { keys: string[]; class: Class } | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  #append(prefix: string, values: string[]): void {
    const last = Number(this.#store.keys(prefix).at(-1)?.slice(prefix.length) ?? 0);
    for (const [place, value] of values.entries())
      this.#store.set(prefix + `${last + place + 1}`.padStart(8, "0"), value);
  }

  #values(keys: string[]): string[] {
    return keys.map((key) => this.#store.get(key) ?? "");
  }

  /** The newest first. `keys` has the key of each code that the class names by its place. */
  get read(): { keys: string[]; class: Class } {
    const keys = this.#store.keys(CODES).reverse();
    if (this.#read?.keys.join() !== keys.join())
      this.#read = { keys, class: tools().readClass(this.#values(keys)) };
    return this.#read;
  }

  /** Gives the number of codes in the text. */
  addCodes(text: string): number {
    const [codes, known] = [
      tools().findCodes(text),
      new Set(this.#values(this.#store.keys(CODES))),
    ];
    this.#append(
      CODES,
      [...new Set(codes)].filter((code) => !known.has(code)),
    );
    return codes.length;
  }

  /** The outputs of each programming assignment, the newest assignment first. */
  get outputs(): { keys: string[]; outputs: Output[] }[] {
    const prefixes = this.#store.keys(OUTPUTS).map((key) => key.replace(/\d+$/, ""));
    return [...new Set(prefixes)].reverse().map((prefix) => {
      const keys = this.#store.keys(prefix);
      return { keys, outputs: this.#values(keys).map((text) => JSON.parse(text)) };
    });
  }

  /** Two students may hand in the very same file, so each one is a row. False if it holds nothing of use. */
  async addFile(file: File, { id, program, title }: Assignment): Promise<boolean> {
    try {
      const text =
        file.size <= LARGEST_FILE
          ? tools().decode(new Uint8Array(await file.arrayBuffer()))
          : undefined;
      if (text === undefined) return false;
      if (this.addCodes(text) > 0) return true;
      if (!program) return false;
      const { score, mistake, cases } = tools().markOutput(program as Puzzle, text, {
        seed: `${id}`,
      });
      const failure = cases.findIndex(({ passed }) => !passed) + 1 || undefined;
      this.#append(`${OUTPUTS}${id}.${program}.`, [
        JSON.stringify({ title, name: file.name, score, mistake, failure }),
      ]);
      return true;
    } catch {
      // It is a folder, or more output than any program should print.
      return false;
    }
  }

  delete(keys: (string | undefined)[]): void {
    for (const key of keys) if (key) this.#store.delete(key);
    this.#read = undefined;
  }
}
