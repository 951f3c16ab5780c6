/** What pupils have handed in, in this browser's storage: codes, and the marks of programs' outputs. */

import type { Class, FailureView, Marks } from "../../core/types.js";
import { tools } from "../../page/tools.js";
import type { Puzzle } from "../scenes.js";
import type { Store } from "../storage.js";
import type { Assignment } from "./assignment.js";

const CODES = "handin.";
const OUTPUTS = "output.";
const LARGEST_FILE = 16 << 20;

/** The marks of one student's file. */
interface Output {
  /** That of its assignment. */
  title: string;
  name: string;
  score: number;
  mistake?: Marks["mistake"];
  /** The first case that fails. Its number is from 1. */
  failure?: Pick<FailureView, "number" | "code" | "cell">;
}

export interface Outputs {
  /** That of their assignment. */
  id: number;
  outputs: (Output & { key: string })[];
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

  /** For each programming assignment. */
  get outputs(): Outputs[] {
    const prefixes = this.#store.keys(OUTPUTS).map((key) => key.replace(/\d+$/, ""));
    return [...new Set(prefixes)].map((prefix) => ({
      id: Number(prefix.split(".")[1]),
      outputs: this.#store
        .keys(prefix)
        .map((key) => ({ ...JSON.parse(this.#store.get(key) ?? ""), key })),
    }));
  }

  /** Two students may hand in the very same output, so each one is a row. False if it cannot be marked. */
  addOutput(name: string, text: string, { id, program, title }: Assignment): boolean {
    if (!program) return false;
    let marks: Marks;
    try {
      marks = tools().markOutput(program as Puzzle, text, { seed: `${id}` });
    } catch {
      // It is more than any program should print.
      return false;
    }
    const { score, mistake, cases } = marks;
    const place = cases.findIndex(({ passed }) => !passed);
    const failure = cases[place]?.problem && { ...cases[place].problem, number: place + 1 };
    this.#append(`${OUTPUTS}${id}.${program}.`, [
      JSON.stringify({ title, name, score, mistake, failure }),
    ]);
    return true;
  }

  /** False if it holds nothing of use. */
  async addFile(file: File, assignment: Assignment): Promise<boolean> {
    // A folder cannot be read.
    const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => undefined));
    if (!bytes) return false;
    const text = tools().decode(new Uint8Array(bytes));
    return this.addCodes(text) > 0 || this.addOutput(file.name, text, assignment);
  }

  delete(keys: (string | undefined)[]): void {
    for (const key of keys) if (key) this.#store.delete(key);
    this.#read = undefined;
  }
}
