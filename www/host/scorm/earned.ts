/** What an attempt at a course's package has earned. It only ever gains. */

import type { Standing } from "../../core/types.js";
import { percentage } from "../../element/percentage.js";
import { tools, type Widget } from "../../page/tools.js";

export class Earned {
  readonly widget: Widget;
  /** Whether the platform has had any work of this attempt. */
  isKnown = false;
  #standing: Standing = {
    attempt: Math.floor(Math.random() * 2 ** 31),
    grade: 0,
    isFinished: false,
  };

  constructor(widget: Widget) {
    this.widget = widget;
  }

  /** From 0 to 100. */
  get grade(): number {
    return Math.max(this.#standing.grade, percentage(this.widget.score ?? 0));
  }

  /** With every point earned, there is nothing left to hand in. */
  get isFinished(): boolean {
    return this.#standing.isFinished || this.widget.score === 1;
  }

  /** The text that the platform keeps as `cmi.suspend_data`. */
  get saved(): string {
    const standing = { ...this.#standing, grade: this.grade, isFinished: this.isFinished };
    return tools().encodeCourseWork({ standing, state: this.widget.state });
  }

  gain({ grade = 0, isFinished = false }: Partial<Standing>): void {
    this.#standing.grade = Math.max(this.#standing.grade, grade);
    this.#standing.isFinished ||= isFinished;
  }

  /** Goes on with the attempt that the platform has kept. False unless the work is of these exercises. */
  resume(saved: string): boolean {
    const work = tools().decodeCourseWork(saved);
    if (!work) return false;
    this.#standing.attempt = work.standing.attempt ?? this.#standing.attempt;
    this.gain(work.standing);
    return this.widget.merge(work.state);
  }

  /** Takes in a copy from this browser, unless it is of another attempt, and so perhaps another pupil's. */
  rescue(copy: string): void {
    const attempt = tools().decodeCourseWork(copy)?.standing.attempt;
    if (attempt === this.#standing.attempt) this.resume(copy);
  }
}
