/** A programming exercise as homework. */

import type { Scene } from "../core/link.js";
import type { Item } from "../core/types.js";
import { tools } from "./tools.js";

/** An assignment needs at least one item, though a programming exercise uses none. */
const ITEMS: Item[] = [{ generated: { kind: "route", difficulty: "easy", seed: 0 } }];

/** Gives a programming exercise an assignment, whose id is the exercise's seed. */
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

/** Whether this is such homework from an earlier release, whose link had only the seed: a time in seconds. */
export function isEarlierHomework({ tag, attributes }: Scene): boolean {
  const { mode, seed = "", assignment } = attributes;
  const isProgram = tag !== "quiz" && mode === "program";
  return isProgram && !assignment && /^1\d{9}$/.test(seed);
}
