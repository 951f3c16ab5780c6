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
  /** By their keys. */
  readonly found = new Map<string, HandIn>();
  readonly added = new Set<string>();
  /** What was left out since the teacher had deleted it. */
  readonly deleted: HandIn[] = [];
  /** The names of the files that brought nothing. Pasted text has an empty one. */
  readonly refused = new Map<Cause, string[]>();
  /** The keys of the assignments that a teacher's file has added. Undefined without such a file. */
  assignments: string[] | undefined;

  readonly #desk: Desk;
  readonly #seen: Opened[] = [];

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** How many of its hand-ins belong to an entry. If any are new, only those count. */
  countFor({ id, table }: Entry): number {
    const keys = [...(this.added.size > 0 ? this.added : this.found.keys())];
    const belongs = (key: string): boolean => {
      if (!key.startsWith(CODES + DAMAGED))
        return [CODES, OUTPUTS].some((prefix) => key.startsWith(`${prefix}${table}.`));
      return tools().remainsOf(this.found.get(key)?.value ?? "").id === id;
    };
    return keys.filter(belongs).length;
  }

  take(opened: Opened): void {
    if ("cause" in opened) {
      this.refused.set(opened.cause, [...(this.refused.get(opened.cause) ?? []), opened.name]);
      return;
    }
    const { name, text } = opened;
    // Files from two folders can be the same in name and content, and still be two students'.
    const twins = this.#seen.filter((other) => other.name === name && Object(other).text === text);
    this.#seen.push(opened);
    const shownName = name || this.#desk.app.say("pastedOutput");
    const delivery = tools().readDelivery(shownName, text, twins.length, this.#candidates());
    if (delivery.kind === "refused") this.take({ name, cause: delivery.cause });
    else if (delivery.kind === "output") this.add(outputHandIn(delivery.output));
    else if (delivery.kind === "codes") this.#addCodes(name, delivery.codes);
    else this.#restore(delivery.file);
  }

  /** A damaged code is kept so that its pupil can be asked again. Without a name it is only reported. */
  #addCodes(name: string, codes: Filed[]): void {
    const isNameless = ({ key, code }: Filed): boolean =>
      key.startsWith(DAMAGED) && !tools().remainsOf(code).name;
    if (codes.some(isNameless)) this.take({ name, cause: "nameless-code" });
    for (const code of codes) if (!isNameless(code)) this.add(codeHandIn(code));
  }

  add(handIn: HandIn): void {
    if (this.found.has(handIn.key)) return;
    this.found.set(handIn.key, handIn);
    const outcome = this.#desk.handIns.add(handIn);
    if (outcome === "new") this.added.add(handIn.key);
    if (outcome === "deleted") this.deleted.push(handIn);
  }

  /** The newest first. A table needs no assignment for this, since its key tells its input. */
  #candidates(): Candidate[] {
    const { assignments, entries, open } = this.#desk;
    const kept = assignments.all.filter(({ card }) => !card.isDeleted).reverse();
    const titles = new Map([
      ...entries.filter(canOpen).map(({ table, title }) => [table, title] as const),
      ...kept.map(({ table, assignment }) => [table, assignment.title] as const),
    ]);
    return [...titles].flatMap(([table, title]) => {
      const [id, name] = table.split(".");
      const puzzle = PUZZLES.find((own) => own === name);
      return puzzle ? [{ id: Number(id), puzzle, title, isOpen: table === open.table }] : [];
    });
  }

  #restore({ assignments, codes, outputs, deleted }: TeachersFile): void {
    const desk = this.#desk;
    const keys = assignments.flatMap((kept) => desk.assignments.restore(kept) ?? []);
    this.assignments = [...(this.assignments ?? []), ...keys];
    for (const code of codes.flatMap((text) => tools().fileCodes(text))) this.add(codeHandIn(code));
    for (const output of outputs) this.add(outputHandIn(output));
    desk.handIns.keepOut(deleted);
  }

  /** Opens the table to which most of it belongs. Of equals, the one on screen stays. */
  show(): void {
    const desk = this.#desk;
    const before = desk.open.key;
    desk.refresh();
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

export function putBack(desk: Desk, handIns: HandIn[]): void {
  const haul = new Haul(desk);
  for (const handIn of handIns) {
    desk.handIns.undelete(handIn);
    haul.add(handIn);
  }
  haul.show();
}
