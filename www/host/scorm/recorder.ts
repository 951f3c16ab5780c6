/** Sends what was earned to a SCORM run-time, whenever that can take it. */

import type { Notice } from "../../page/messages.js";
import { saver } from "../saver.js";
import type { Earned } from "./earned.js";
import { Line } from "./line.js";
import { SCORE, STATUS, type Value, valuesOf } from "./record.js";
import type { Connection, RunTime } from "./run-time.js";
import { Spare } from "./spare.js";
import { Tabs } from "./tabs.js";

/** A commit may freeze the page until the server answers, so mere progress waits for a real pause. */
const PAUSE_MS = 2000;
const RETRY_MS = 10_000;
/** A run-time need not take the interactions, `score.min` and `score.max`. */
const OPTIONAL = /interactions|score\.m/;

/** As hh:mm:ss. */
function timeSpan(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}

export class Recorder {
  readonly #earned: Earned;
  readonly #call: RunTime;
  readonly #notify: (notice?: Notice) => void;
  readonly #tabs: Tabs;
  readonly #spare: Spare;
  readonly #line = new Line();
  /** The texts that the run-time has taken, by their names. */
  readonly #written = new Map<string, string>();
  /** The names that have been set since the last commit. */
  #pending = new Set<string>();
  /** The names whose values the run-time regards as sent, though they may not have arrived. */
  #doubtful = new Set<string>();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    earned: Earned,
    { call, wasOpen }: Connection,
    notify: (notice?: Notice) => void,
    signal: AbortSignal,
  ) {
    this.#earned = earned;
    this.#call = call;
    this.#notify = notify;
    const pupil = call("LMSGetValue", "cmi.core.student_id");
    const key = `shortway.course.${location.pathname} ${pupil}`;
    const takeTabsCopy = (): void => {
      earned.rescue(this.#tabs.copy);
      this.#send();
    };
    this.#tabs = new Tabs(key, takeTabsCopy);
    this.#spare = new Spare(key);
    // Without an id, a copy that the platform cannot vouch for could be another pupil's.
    this.#takeSpare(!earned.isKnown && pupil !== "");
    // The last commit of the page before this one may have been lost.
    if (wasOpen && earned.isKnown) this.#doubt(valuesOf(earned, call).map(({ name }) => name));

    const { now, soon } = saver(() => this.save(), signal, PAUSE_MS);
    earned.widget.addEventListener("shortway-answer", now, { signal });
    earned.widget.addEventListener("shortway-progress", soon, { signal });
    addEventListener("online", now, { signal });
    addEventListener("pagehide", ({ persisted }) => this.#leave(persisted), { signal });
    takeTabsCopy();
  }

  save(): void {
    this.#tabs.copy = this.#earned.saved;
    this.#keepSpare();
    this.#send();
  }

  /**
   * Takes in this browser's spare copy. With `takesUnknown`, it also goes on with an attempt that
   * never reached the platform, as when that refused all of the last visit.
   */
  async #takeSpare(takesUnknown: boolean): Promise<void> {
    const copy = await this.#spare.read();
    if (!copy) return;
    if (takesUnknown && !copy.isKnown) this.#earned.resume(copy.saved);
    else this.#earned.rescue(copy.saved);
    this.save();
  }

  #keepSpare(): void {
    this.#spare.write({ saved: this.#earned.saved, isKnown: this.#earned.isKnown });
  }

  async #send(): Promise<void> {
    if (!this.#tabs.isNewest) {
      this.#notify("otherTab");
      return;
    }
    if (this.#line.seemsDown) {
      // The platform may commit by itself when it is left.
      this.#setChanged(valuesOf(this.#earned, this.#call));
      const unsent = [...this.#pending, ...this.#doubtful];
      if (unsent.length === 0) return;
      const isUp = await this.#line.isUp();
      if (!isUp) {
        this.#doubt(unsent);
        this.#fail("offline");
        return;
      }
    }
    await this.#commit();
  }

  /** A notice goes only once all that was in doubt has gone out again, on a line that is up. */
  async #commit(): Promise<void> {
    if (!this.#tabs.isNewest) return;
    const values = valuesOf(this.#earned, this.#call);
    const isPrepared = this.#prepareResending(values);
    const isTaken = this.#setChanged(values);
    const sent = this.#pending;
    if (sent.size === 0) return;
    this.#pending = new Set();
    // A browser may block the host's request while the page is left, so the time cannot wait until then.
    this.#setTime();
    let isCommitted = false;
    if (isPrepared) isCommitted = this.#call("LMSCommit", "") === "true";
    if (!isCommitted || !isTaken) {
      this.#doubt(sent);
      this.#fail(this.#spare.isKept ? "refused" : "refusedAndNotKept");
      return;
    }
    const isUp = await this.#line.isUp();
    if (!isUp) {
      this.#doubt(sent);
      this.#fail("offline");
      return;
    }
    if (this.#doubtful.size === 0) this.#confirm();
  }

  /**
   * Moodle marks a value as sent before its request, and then sends only changes. So what is in
   * doubt is first committed as another value. False if that is refused.
   */
  #prepareResending(values: Value[]): boolean {
    const doubtful = values.filter(({ name }) => this.#doubtful.has(name));
    this.#doubtful = new Set();
    if (doubtful.length === 0) return true;
    for (const { name, other } of doubtful) {
      this.#call("LMSSetValue", name, other);
      this.#written.delete(name);
    }
    return this.#call("LMSCommit", "") === "true";
  }

  /** Sets the values that have changed. False if the run-time refuses one that matters. */
  #setChanged(values: Value[]): boolean {
    let isTaken = true;
    for (const { name, text } of values) {
      if (this.#written.get(name) === text) continue;
      this.#pending.add(name);
      // Open edX passes a new score on to its gradebook only when the status is set.
      if (name === SCORE && this.#earned.isFinished) this.#written.delete(STATUS);
      const isSet = this.#call("LMSSetValue", name, text) === "true";
      if (isSet || OPTIONAL.test(name)) this.#written.set(name, text);
      else isTaken = false;
    }
    return isTaken;
  }

  #setTime(): void {
    this.#call("LMSSetValue", "cmi.core.session_time", timeSpan(performance.now()));
  }

  #doubt(names: Iterable<string>): void {
    for (const name of names) this.#doubtful.add(name);
  }

  /** All has arrived, so any notice goes. */
  #confirm(): void {
    if (this.#tabs.isNewest) this.#notify();
    if (this.#earned.isKnown) return;
    this.#earned.isKnown = true;
    this.#keepSpare();
  }

  /** Shows the notice, and tries again later. */
  #fail(notice: Notice): void {
    this.#notify(notice);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#send(), RETRY_MS);
  }

  #leave(mayReturn: boolean): void {
    if (!this.#tabs.isNewest) return;
    this.#commit();
    // The Back button can bring such a page back, and a finished session takes no more.
    if (mayReturn) return;
    this.#setTime();
    this.#call("LMSFinish", "");
  }
}
