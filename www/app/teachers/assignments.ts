/**
 * The teacher's assignments in this browser's storage. Each is read from there, so every tab sees
 * the same.
 */

import type { Store } from "../../core/storage.js";
import type { KeptAssignment, Reach } from "../../core/types.js";
import { tools } from "../../page/tools.js";
import { type Card, Cards } from "../cards.js";
import { assignmentIn, quizOf, type TeachersAssignment } from "./assignment.js";

export const ASSIGNMENTS = "assignment.";
/** An assignment's reach is how far it has got on its way to the pupils, from a draft to handed out. */
const REACH = "reach.";

export const reachKey = (key: string): string => REACH + key.slice(ASSIGNMENTS.length);
const linkOf = (assignment: TeachersAssignment): string => tools().encodeLink(quizOf(assignment));

export interface StoredAssignment {
  card: Card;
  assignment: TeachersAssignment;
  /** The key of its table. */
  table: string;
}

type Decoded = Omit<StoredAssignment, "card">;

export class Assignments {
  readonly cards: Cards;
  readonly #store: Store;
  /** By their links, since decoding one with the teacher's own exercises takes long. */
  readonly #decoded = new Map<string, Decoded | undefined>();

  constructor(store: Store) {
    this.#store = store;
    this.cards = new Cards(store, ASSIGNMENTS);
  }

  get all(): StoredAssignment[] {
    return this.cards.all.flatMap((card) => {
      const decoded = this.#decode(card.value);
      return decoded ? [{ card, ...decoded }] : [];
    });
  }

  #decode(link: string): Decoded | undefined {
    if (this.#decoded.has(link)) return this.#decoded.get(link);
    const assignment = assignmentIn(link);
    const decoded = assignment && { assignment, table: tools().tableKey(assignment) };
    this.#decoded.set(link, decoded);
    return decoded;
  }

  reachOf(key: string): Reach {
    return (this.#store.get(reachKey(key)) ?? "draft") as Reach;
  }

  setReach(key: string, reach: Reach): void {
    this.#store.set(reachKey(key), reach);
  }

  /** A draft takes any reach. Once its link has been shown, it can only become handed out. */
  extendReach(key: string, reach: Reach): void {
    if (reach === "handed-out" || this.reachOf(key) === "draft") this.setReach(key, reach);
  }

  /** Whether this very version is stored under the key. */
  holds(key: string, assignment: TeachersAssignment): boolean {
    return this.#store.get(key) === linkOf(assignment);
  }

  /** An id is the time at which its assignment was made. That of a deleted one is never used again. */
  freshId(): number {
    let id = Math.floor(Date.now() / 1000);
    while (this.#isTaken(ASSIGNMENTS + id)) id++;
    return id;
  }

  replace(key: string, assignment: TeachersAssignment): void {
    this.#store.set(key, linkOf(assignment));
  }

  /** Gives its key. It never takes the place of another, such as one with its id from another computer. */
  add(assignment: TeachersAssignment, reach: Reach): string {
    let key = ASSIGNMENTS + assignment.id;
    for (let twin = 2; this.#isTaken(key); twin++) key = `${ASSIGNMENTS}${assignment.id}.${twin}`;
    this.setReach(key, reach);
    this.replace(key, assignment);
    return key;
  }

  /** Takes one from a teacher's file. Gives its key, unless it was here already. */
  restore({ link, reach }: KeptAssignment): string | undefined {
    const same = this.cards.all.find(({ value }) => value === link);
    if (!same) {
      const assignment = assignmentIn(link);
      return assignment && this.add(assignment, reach);
    }
    this.extendReach(same.key, reach);
    if (!same.isDeleted) return undefined;
    this.cards.toggle(same);
    return same.key;
  }

  #isTaken(key: string): boolean {
    return this.#store.get(reachKey(key)) !== undefined || this.#store.get(key) !== undefined;
  }
}
