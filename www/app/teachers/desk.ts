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
  /** The first key of the table whose deletion waits to be confirmed. */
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
    this.assignment = assignment;
    this.app.store.set(OPEN, this.key);
    this.redraw();
  }

  change(changes: Partial<Assignment>): void {
    this.assignment = { ...this.assignment, ...changes };
    this.app.store.set(this.key, tools().encodeLink(quizOf(this.assignment)));
    this.redraw();
  }

  /** False if the text has no code. */
  paste(text: string): boolean {
    const count = this.handIns.addCodes(text);
    this.news = this.app.say(count > 0 ? "codesFound" : "noCode", { count });
    this.redraw();
    return count > 0;
  }

  async open(files: File[]): Promise<void> {
    const [useless, { assignment }] = [[] as string[], this];
    // Its id is the seed that outputs are marked by, so it must be found again.
    if (assignment.program) this.change({});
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
