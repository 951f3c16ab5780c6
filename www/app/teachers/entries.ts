/** The list of the teachers' page: each assignment with its table, and the tables that have none here. */

import { tools } from "../../page/tools.js";
import type { Card } from "../cards.js";
import type { TeachersAssignment } from "./assignment.js";
import type { Assignments } from "./assignments.js";
import { DAMAGED, type HandIns, OUTPUTS, partsOf } from "./hand-ins.js";

export interface Entry {
  /** That of the assignment in storage, or else of the table. */
  key: string;
  /** The time at which the assignment was made. A quiz that is no assignment has none. */
  id: number | undefined;
  title: string;
  isProgram: boolean;
  /**
   * Undefined if it was deleted or made elsewhere. A code never brings it along, since it gives the
   * answer key.
   */
  assignment: TeachersAssignment | undefined;
  card: Card | undefined;
  isHandedOut: boolean;
  /** Whether a changed version has taken its place. */
  isReplaced: boolean;
  /** The key of its table. */
  table: string;
  handInKeys: string[];
}

export function countRows({ handInKeys }: Entry): number {
  return new Set(handInKeys.map((key) => partsOf(key).row)).size;
}

/** For the assignment of a first visit, which is kept only once it is used. */
export function unkeptEntry(assignment: TeachersAssignment): Entry {
  const { id, title, program } = assignment;
  return {
    key: "",
    id,
    title,
    isProgram: !!program,
    assignment,
    card: undefined,
    isHandedOut: false,
    isReplaced: false,
    table: "",
    handInKeys: [],
  };
}

/** For hand-ins whose assignment is not in this browser. */
function tableEntry(handIns: HandIns, table: string, keys: string[]): Entry {
  const [first = ""] = keys;
  const isProgram = first.startsWith(OUTPUTS);
  const heading = isProgram
    ? { id: Number.parseInt(table, 10), title: handIns.output(first).title }
    : tools().headingOf(handIns.code(first));
  return {
    key: table,
    id: heading?.id ?? undefined,
    title: heading?.title ?? "",
    isProgram,
    assignment: undefined,
    card: undefined,
    isHandedOut: true,
    isReplaced: false,
    table,
    handInKeys: keys,
  };
}

/** The newest first. A version that was replaced is listed only while it is open or has hand-ins. */
export function listEntries(
  assignments: Assignments,
  handIns: HandIns,
  openKey: string | undefined,
): { entries: Entry[]; damaged: string[] } {
  const tables = handIns.tables;
  const entries: Entry[] = [];
  for (const { card, assignment, table } of assignments.all) {
    const keys = tables.get(table) ?? [];
    const reach = assignments.reachOf(card.key);
    if (reach === "replaced" && keys.length === 0 && card.key !== openKey) continue;
    entries.push({
      ...unkeptEntry(assignment),
      key: card.key,
      assignment: card.isDeleted ? undefined : assignment,
      card,
      isReplaced: reach === "replaced",
      isHandedOut: reach === "handed-out" || keys.length > 0,
      table,
      handInKeys: keys,
    });
  }
  for (const [table, keys] of tables) {
    const isListed = entries.some((entry) => entry.table === table);
    if (!isListed && table !== DAMAGED) entries.push(tableEntry(handIns, table, keys));
  }
  entries.sort((one, other) => (other.id ?? 0) - (one.id ?? 0));
  return { entries, damaged: tables.get(DAMAGED) ?? [] };
}

/** False for a deleted assignment without hand-ins, which is listed only so that deleting can be undone. */
export function canOpen({ assignment, handInKeys }: Entry): boolean {
  return !!assignment || handInKeys.length > 0;
}
