/** Scenes as the fragments of addresses. */

import * as glue from "glue/shortway.js";
import { call } from "./wasm.js";

export type Puzzle = "island" | "spider";

/** One element with its attributes. */
export interface Scene {
  puzzle: Puzzle;
  attributes: Record<string, string>;
}

export function encodeLink({ puzzle, attributes }: Scene): string {
  return call(() => glue.encodeLink(puzzle, attributes));
}

export function decodeLink(fragment: string): Scene | "damaged" | "newer" {
  return call(() => glue.decodeLink(fragment));
}
