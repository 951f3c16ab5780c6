/** What the teachers' page holds: the assignment that is open, and what was handed in. */

import type { Difficulty } from "../../core/types.js";
import { tools } from "../../page/tools.js";
import type { App } from "../app.js";
import { Cards } from "../cards.js";
import {
  ASSIGNMENTS,
  type Assignment,
  assignmentIn,
  freshAssignment,
  quizOf,
} from "./assignment.js";
import { HandIns } from "./hand-ins.js";

const OPEN = "last.assignment";
/** Before an id, it marks an assignment that pupils may have. */
const HANDED_OUT = "handed.";

export class Desk {
  readonly app: App;
  readonly cards: Cards;
  readonly handIns: HandIns;
  assignment: Assignment;
  readonly adding: { what: string; difficulty: Difficulty } = {
    what: "route",
    difficulty: "medium",
  };
  /** What the last paste or files brought. */
  news = "";
  /** Whether the open assignment is the changed copy of one that was handed out. */
  isCopy = false;
  /** The deletion that waits to be confirmed. */
  deleting: string | undefined;
  redraw = (): void => {};

  /** After a reload it goes on with the assignment that was open. */
  constructor(app: App, resumes: boolean) {
    this.app = app;
    this.cards = new Cards(app.store, ASSIGNMENTS);
    this.handIns = new HandIns(app.store);
    const last = resumes ? assignmentIn(app.store.get(app.store.get(OPEN) ?? "")) : undefined;
    this.assignment = last ?? this.#fresh();
    app.store.set(OPEN, this.key);
  }

  get key(): string {
    return ASSIGNMENTS + this.assignment.id;
  }

  #fresh(): Assignment {
    const { say, state } = this.app;
    const newest = assignmentIn(this.cards.all.at(-1)?.value)?.id;
    return freshAssignment(state.puzzle, say(`${state.puzzle}Title`), state.language, newest);
  }

  /** Without one, a fresh one. That is kept only once it is changed or handed out. */
  turnTo(assignment = this.#fresh()): void {
    [this.assignment, this.isCopy] = [assignment, false];
    this.app.store.set(OPEN, this.key);
    this.redraw();
  }

  /** What pupils have got stays as it is, so that its key can still be printed. */
  change(changes: Partial<Assignment>): void {
    const changed = { ...this.assignment, ...changes };
    // A program's link has no title, and its id is the seed that outputs are marked by.
    const isSameProgram = changed.program && changed.program === this.assignment.program;
    if (this.isHandedOut(changed) && !isSameProgram)
      [changed.id, this.isCopy] = [this.#fresh().id, true];
    this.assignment = changed;
    this.#keep();
  }

  isHandedOut({ id }: Assignment): boolean {
    return !!this.app.store.get(HANDED_OUT + id);
  }

  handOut(): void {
    this.app.store.set(HANDED_OUT + this.assignment.id, "yes");
    this.isCopy = false;
    this.#keep();
  }

  #keep(): void {
    this.app.store.set(this.key, tools().encodeLink(quizOf(this.assignment)));
    this.app.store.set(OPEN, this.key);
    this.redraw();
  }

  /** An id is the time at which its assignment was made. */
  dateOf(id: number): string {
    const style = { dateStyle: "medium", timeStyle: "short" } as const;
    return new Date(1000 * id).toLocaleString(this.app.state.language, style);
  }

  /** False if the text is of no use. */
  paste(text: string): boolean {
    const [{ say }, count] = [this.app, this.handIns.addCodes(text)];
    const isOutput =
      count === 0 &&
      text.trim().includes("\n") &&
      this.handIns.addOutput(say("pastedOutput"), text, this.assignment);
    this.news = isOutput
      ? say("filesRead", { count: 1 })
      : say(count > 0 ? "codesFound" : "noCode", { count });
    this.redraw();
    return count > 0 || isOutput;
  }

  async open(files: File[]): Promise<void> {
    const [useless, { assignment }] = [[] as string[], this];
    for (const file of files)
      if (!(await this.handIns.addFile(file, assignment))) useless.push(file.name);
    this.news =
      useless.length > 0
        ? this.app.say("uselessFiles", { list: useless.join(", ") })
        : this.app.say("filesRead", { count: files.length });
    this.redraw();
  }

  dismiss(key: string | undefined): void {
    this.handIns.delete([key]);
    this.redraw();
  }
}
