/** Takes in what a teacher pastes, opens or scans, and opens the table that it belongs to. */

import type { Candidate, Filed, TeachersFile } from "../../core/types.js";
import { tools } from "../../page/tools.js";
import { PUZZLES } from "../scenes.js";
import type { Desk } from "./desk.js";
import { canOpen, type Entry } from "./entries.js";
import { type Cause, type Opened, openFiles, tooLong } from "./files.js";
import { CODES, codeHandIn, DAMAGED, type HandIn, OUTPUTS, outputHandIn } from "./hand-ins.js";

/** What one paste, or one batch of files, has brought. */
export class Haul {
  /** Every hand-in in it, by its key. */
  readonly found = new Map<string, HandIn>();
  /** The keys of those that are new. */
  readonly added = new Set<string>();
  /** What was left out since the teacher had deleted it. */
  readonly deleted: HandIn[] = [];
  /** The names of the files that brought nothing. Pasted text has an empty one. */
  readonly refused = new Map<Cause, string[]>();
  /** The keys of the assignments that a teacher's file has added. Undefined without such a file. */
  assignments: string[] | undefined;

  readonly #desk: Desk;
  readonly #texts: { name: string; text: string }[] = [];

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** How many of its hand-ins belong to an entry. If any are new, only those count. */
  countFor({ id, table }: Entry): number {
    const keys = [...(this.added.size > 0 ? this.added : this.found.keys())];
    const belongs = (key: string): boolean => {
      const isDamaged = key.startsWith(CODES + DAMAGED);
      if (isDamaged) return tools().remainsOf(this.found.get(key)?.value ?? "").id === id;
      return [CODES, OUTPUTS].some((prefix) => key.startsWith(`${prefix}${table}.`));
    };
    return keys.filter(belongs).length;
  }

  take(opened: Opened): void {
    if ("cause" in opened) {
      this.#refuse(opened.name, opened.cause);
      return;
    }
    const { name, text } = opened;
    // Files from two folders can be the same in name and content, and still be two students'.
    const twins = this.#texts.filter((other) => other.name === name && other.text === text);
    this.#texts.push(opened);
    const shownName = name || this.#desk.app.say("pastedOutput");
    const delivery = tools().readDelivery(shownName, text, twins.length, this.#candidates());
    if (delivery.kind === "refused") this.#refuse(name, delivery.cause);
    else if (delivery.kind === "output") this.add(outputHandIn(delivery.output));
    else if (delivery.kind === "codes") this.#addCodes(name, delivery.codes);
    else this.#restore(delivery.file);
  }

  #refuse(name: string, cause: Cause): void {
    this.refused.set(cause, [...(this.refused.get(cause) ?? []), name]);
  }

  /** A damaged code is kept so that its pupil can be asked again. Without a name it is only reported. */
  #addCodes(name: string, codes: Filed[]): void {
    const isNameless = ({ key, code }: Filed): boolean =>
      key.startsWith(DAMAGED) && !tools().remainsOf(code).name;
    if (codes.some(isNameless)) this.#refuse(name, "nameless-code");
    for (const code of codes) if (!isNameless(code)) this.add(codeHandIn(code));
  }

  add(handIn: HandIn): void {
    if (this.found.has(handIn.key)) return;
    this.found.set(handIn.key, handIn);
    const outcome = this.#desk.handIns.add(handIn);
    if (outcome === "new") this.added.add(handIn.key);
    if (outcome === "deleted") this.deleted.push(handIn);
  }

  /**
   * The programming exercises that an output may be for, the newest first. A table without its
   * assignment counts too, since its key has the id and the puzzle, which fix the input.
   */
  #candidates(): Candidate[] {
    const { assignments, entries, open } = this.#desk;
    const kept = assignments.all.filter(({ card }) => !card.isDeleted).reverse();
    const titleByTable = new Map<string, string>();
    for (const { table, title } of entries.filter(canOpen)) titleByTable.set(table, title);
    for (const { table, assignment } of kept) titleByTable.set(table, assignment.title);
    const candidates: Candidate[] = [];
    for (const [table, title] of titleByTable) {
      const [id, puzzleName] = table.split(".");
      const puzzle = PUZZLES.find((name) => name === puzzleName);
      if (puzzle) candidates.push({ id: Number(id), puzzle, title, isOpen: table === open.table });
    }
    return candidates;
  }

  #restore({ assignments, codes, outputs, deleted }: TeachersFile): void {
    const desk = this.#desk;
    this.assignments ??= [];
    for (const kept of assignments) {
      const key = desk.assignments.restore(kept);
      if (key) this.assignments.push(key);
    }
    for (const code of codes.flatMap((text) => tools().fileCodes(text))) this.add(codeHandIn(code));
    for (const output of outputs) this.add(outputHandIn(output));
    desk.handIns.keepOut(deleted);
  }

  /** Opens the newest assignment that it has added, or else the table to which most of it belongs. */
  show(): void {
    const desk = this.#desk;
    const before = desk.open.key;
    desk.refresh();
    // The half makes the table on screen win a tie.
    const share = (entry: Entry): number => this.countFor(entry) + (entry.key === before ? 0.5 : 0);
    const ranked = desk.entries.map((entry) => ({ key: entry.key, share: share(entry) }));
    const [best] = ranked.sort((one, other) => other.share - one.share);
    const newest = desk.entries.find(({ key }) => this.assignments?.includes(key));
    desk.showHaul(this, (newest ?? best)?.key ?? before);
  }
}

export function takeText(desk: Desk, text: string): Haul {
  const haul = new Haul(desk);
  haul.take(tooLong(text.length) ? { name: "", cause: "too-large" } : { name: "", text });
  haul.show();
  return haul;
}

export async function takeFiles(desk: Desk, files: File[]): Promise<void> {
  const opened = await openFiles(files);
  const haul = new Haul(desk);
  for (const file of opened) haul.take(file);
  haul.show();
}

/** Takes in hand-ins that were left out since the teacher had deleted them. */
export function putBack(desk: Desk, handIns: HandIn[]): void {
  const haul = new Haul(desk);
  for (const handIn of handIns) {
    desk.handIns.undelete(handIn);
    haul.add(handIn);
  }
  haul.show();
}
