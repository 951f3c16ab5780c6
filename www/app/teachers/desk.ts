/** What the teachers' page has on screen: one assignment at one of its three steps. */

import { Store } from "../../core/storage.js";
import type { Difficulty } from "../../core/types.js";
import type { App } from "../app.js";
import { reachableAddress } from "../share/published.js";
import { freshAssignment, numbered, type TeachersAssignment } from "./assignment.js";
import { Assignments } from "./assignments.js";
import { canOpen, type Entry, listEntries, unkeptEntry } from "./entries.js";
import { HandIns } from "./hand-ins.js";
import type { Haul } from "./haul.js";

const OPEN = "last.assignment";
const STEP = "last.step";

export const STEPS = ["chooseStep", "handOutStep", "resultsStep"] as const;
export type Step = (typeof STEPS)[number];

export class Desk {
  readonly app: App;
  readonly assignments: Assignments;
  readonly handIns: HandIns;
  /**
   * `entries`, `open` and `damaged` are as they were last drawn. Another tab may have changed the
   * storage since.
   */
  entries: Entry[] = [];
  open: Entry;
  /** The keys of the codes that cannot be read. */
  damaged: string[] = [];
  step: Step = "chooseStep";
  /** What the Add button would add: a kind of exercise, or the name of one of the teacher's own. */
  readonly adding: { what: string; difficulty: Difficulty } = {
    what: "route",
    difficulty: "medium",
  };
  /** What the last paste or files brought. */
  haul: Haul | undefined;
  /** Why the last change has given the open assignment a new link. */
  copyCause: "isCopy" | "isCopyOfStale" | "hasNewLink" | undefined;
  /** The deletion that waits to be confirmed. */
  deleting: string | undefined;
  /**
   * Whether pupils could reach the app when the step was opened. It stays so, or the page would
   * move while an address is typed.
   */
  hadAddress = false;
  redraw = (): void => {};

  readonly #tab = new Store("sessionStorage");
  /** A new assignment, shown while no other can be opened. Its key is empty, since it is not stored. */
  readonly #unkept: Entry;
  #openKey: string | undefined;

  /** `resumes` after a reload: it then goes on where this tab was. */
  constructor(app: App, resumes: boolean) {
    this.app = app;
    this.assignments = new Assignments(app.store);
    this.handIns = new HandIns(app.store);
    this.#unkept = unkeptEntry(this.#fresh());
    this.open = this.#unkept;
    if (resumes) {
      const step = STEPS.find((name) => name === this.#tab.get(STEP));
      this.#select(this.#tab.get(OPEN), step);
    } else {
      this.#select(app.store.get(OPEN));
    }
  }

  /** Reads the storage again. It comes before each drawing. */
  refresh(): void {
    this.#read();
    if (this.open.key !== this.#openKey) this.#select(this.open.key);
    if (!this.open.assignment) this.step = "resultsStep";
  }

  #read(): void {
    const { entries, damaged } = listEntries(this.assignments, this.handIns, this.#openKey);
    const usable = entries.filter(canOpen);
    this.entries = usable.length > 0 ? entries : [this.#unkept, ...entries];
    this.damaged = damaged;
    this.open = usable.find(({ key }) => key === this.#openKey) ?? usable[0] ?? this.#unkept;
  }

  /** Opens an entry. Without a step, it shows the results if that was handed out, and else the first step. */
  turnTo(key: string, step?: Step): void {
    this.#select(key, step);
    this.redraw();
  }

  /** As `turnTo`, but without drawing. */
  #select(key: string | undefined, step?: Step): void {
    this.#openKey = key;
    this.#read();
    const { assignment, isHandedOut } = this.open;
    const usual = isHandedOut ? "resultsStep" : "chooseStep";
    this.step = assignment && step ? step : usual;
    this.#openKey = this.open.key;
    // Whoever sees the link or its QR code may have it from now on.
    if (this.step === "handOutStep") this.#keep("shown");
    this.hadAddress = !!reachableAddress(this.app.store);
    this.haul = undefined;
    this.copyCause = undefined;
    this.deleting = undefined;
    this.#tab.set(STEP, this.step);
    this.#remember();
  }

  #remember(): void {
    if (!this.#openKey) return;
    this.#tab.set(OPEN, this.#openKey);
    this.app.store.set(OPEN, this.#openKey);
  }

  #fresh(): TeachersAssignment {
    const { say, state } = this.app;
    const title = say(`${state.puzzle}Title`);
    return freshAssignment(this.assignments.freshId(), state.puzzle, title, state.language);
  }

  /** Gives the key of the copy, which has a link and a table of its own. */
  #addCopy(assignment: TeachersAssignment, needsOwnTitle: boolean): string {
    const listed = this.entries.filter((entry) => entry !== this.#unkept && canOpen(entry));
    const titles = needsOwnTitle ? listed.map(({ title }) => title) : [];
    const title = numbered(assignment.title, titles);
    return this.assignments.add({ ...assignment, id: this.assignments.freshId(), title }, "draft");
  }

  startNew(): void {
    this.turnTo(this.#addCopy(this.#fresh(), true), "chooseStep");
  }

  copyForAnotherClass(): void {
    const { assignment } = this.open;
    if (!assignment) return;
    this.#keep("draft");
    this.#read();
    this.turnTo(this.#addCopy(assignment, true), "chooseStep");
  }

  /**
   * Changes a draft in place, and anything else in a copy, so that the answer key for an earlier
   * link can still be printed.
   */
  change(changes: Partial<TeachersAssignment>): void {
    const { key, assignment } = this.open;
    if (!assignment) return;
    const changed = { ...assignment, ...changes };
    const cause = this.#whyNotInPlace(key, assignment);
    if (key && !cause) {
      this.assignments.replace(key, changed);
    } else {
      if (cause === "hasNewLink") this.assignments.setReach(key, "replaced");
      const staysListed = cause === "isCopy" || cause === "isCopyOfStale";
      const needsOwnTitle = staysListed && changed.title === assignment.title;
      this.#openKey = this.#addCopy(changed, needsOwnTitle);
      this.copyCause = cause;
      this.#remember();
    }
    this.redraw();
  }

  #whyNotInPlace(key: string, onScreen: TeachersAssignment): Desk["copyCause"] {
    if (!key) return undefined;
    if (!this.assignments.holds(key, onScreen)) return "isCopyOfStale";
    const reach = this.assignments.reachOf(key);
    if (reach === "handed-out" || this.open.isHandedOut) return "isCopy";
    return reach === "draft" ? undefined : "hasNewLink";
  }

  handOut(): void {
    this.#keep("handed-out");
    this.redraw();
  }

  /** Stores the version on screen as it is, beside whatever another tab has made of its key. */
  #keep(reach: "draft" | "shown" | "handed-out"): void {
    const { key, assignment } = this.open;
    if (!assignment) return;
    if (!key) {
      const id = this.assignments.freshId();
      this.#openKey = this.assignments.add({ ...assignment, id }, reach);
    } else if (!this.assignments.holds(key, assignment)) {
      this.#openKey = this.assignments.add(assignment, reach);
    } else {
      this.assignments.extendReach(key, reach);
    }
    this.#remember();
  }

  showHaul(haul: Haul, key: string): void {
    this.#select(key, "resultsStep");
    this.haul = haul;
    this.redraw();
  }

  deleteHandIns(keys: string[]): void {
    this.handIns.delete(keys);
    this.haul = undefined;
    this.redraw();
  }
}
