/** A programming exercise as homework. */

import type { Scene } from "../core/link.js";
import type { Item } from "../core/types.js";
import { tools } from "./tools.js";

/** The format wants an exercise, which a program does not use. */
const ITEMS: Item[] = [{ generated: { kind: "route", difficulty: "easy", seed: 0 } }];

/** Its seed is the id of its assignment. */
export function asHomework({ tag, attributes }: Scene, title: string): Scene {
  const id = Number(attributes.seed);
  const assignment = tools().encodeAssignment({
    id,
    title,
    isVaried: false,
    program: tag,
    items: ITEMS,
  });
  return { tag, attributes: { ...attributes, assignment } };
}

/** The first links to such homework had only the seed, which is a time in seconds. */
export function isEarlierHomework({
  tag,
  attributes: { mode, seed = "", assignment },
}: Scene): boolean {
  return tag !== "quiz" && mode === "program" && !assignment && /^1\d{9}$/.test(seed);
}
