/** Sends what was earned to a SCORM run-time, whenever that can take it. */

import type { Notice } from "../page/link-messages.js";
import type { Earned } from "./earned.js";
import type { RunTime } from "./run-time.js";
import { saver } from "./saver.js";
import { Tabs } from "./tabs.js";

type Values = [name: string, value: string][];

const LONGEST_TEXT = 255;
/** A commit may freeze the page until the server answers, so mere progress waits for a real pause. */
const PAUSE_MS = 2000;
const RETRY_MS = 10_000;
/** A run-time need not take these. */
const OPTIONAL = /interactions|score\.m|session_time/;

const cut = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;

/** One column of the teacher's report for each exercise. A run-time takes them only in order. */
function interactions({ widget }: Earned): Values {
  return widget.columns.flatMap(({ question, rightAnswer, response, score }, place) => {
    const fields = {
      id: `${place + 1}_${question}`,
      type: "fill-in",
      "correct_responses.0.pattern": rightAnswer,
      student_response: cut(response),
      ...(score !== undefined && { result: score === 1 ? "correct" : "wrong" }),
    };
    return Object.entries(fields).map(([name, value]): Values[0] => [
      `cmi.interactions.${place}.${name}`,
      value,
    ]);
  });
}

function timeSpan(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}

/** `navigator.onLine` is false under some VPNs too, and an app that plays packages from files keeps commits. */
function mayBeCutOff(): boolean {
  return !navigator.onLine && location.protocol.startsWith("http");
}

function isReachable(): Promise<boolean> {
  return fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );
}

export class Recorder {
  readonly #earned: Earned;
  readonly #call: RunTime;
  readonly #notify: (notice?: Notice) => void;
  readonly #tabs: Tabs;
  readonly #written = new Map<string, string>();
  #needsCommit = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    earned: Earned,
    call: RunTime,
    notify: (notice?: Notice) => void,
    signal: AbortSignal,
  ) {
    [this.#earned, this.#call, this.#notify] = [earned, call, notify];
    const takeCopy = (): void => {
      earned.rescue(this.#tabs.copy);
      this.#send();
    };
    this.#tabs = new Tabs(call("LMSGetValue", "cmi.core.student_id"), takeCopy);
    const { now, soon } = saver(() => this.save(), signal, PAUSE_MS);
    earned.widget.addEventListener("shortway-answer", now, { signal });
    earned.widget.addEventListener("shortway-progress", soon, { signal });
    addEventListener("online", now, { signal });
    addEventListener("pagehide", ({ persisted }) => this.#leave(persisted), { signal });
    takeCopy();
  }

  save(): void {
    this.#tabs.copy = this.#earned.saved;
    this.#send();
  }

  #send(): void {
    if (!this.#tabs.isNewest) {
      this.#notify("otherTab");
      return;
    }
    const isTaken = this.#setValues();
    if (!this.#needsCommit) return;
    // Moodle counts a send that fails as sent, and never sends those values again.
    if (mayBeCutOff()) {
      isReachable().then((is) => (is ? this.#commit(isTaken) : this.#fail("offline")));
    } else this.#commit(isTaken);
  }

  get #status(): string {
    const { isFinished, grade } = this.#earned;
    if (!isFinished) return "incomplete";
    const mastery = Number.parseFloat(this.#call("LMSGetValue", "cmi.student_data.mastery_score"));
    if (!Number.isNaN(mastery)) return grade >= mastery ? "passed" : "failed";
    const known = this.#call("LMSGetValue", "cmi.core.lesson_status");
    return known === "passed" || known === "failed" ? known : "completed";
  }

  get #values(): Values {
    const { widget, grade, isFinished, saved } = this.#earned;
    const { columns } = widget;
    const values: Values = [
      ["cmi.suspend_data", saved],
      ["cmi.core.lesson_status", this.#status],
      ["cmi.core.exit", isFinished && columns.some(({ isLost }) => isLost) ? "" : "suspend"],
    ];
    // Only opening it puts no 0 into the gradebook.
    if (isFinished || columns.some(({ score }) => score !== undefined)) {
      values.push(["cmi.core.score.min", "0"], ["cmi.core.score.max", "100"]);
      values.push(["cmi.core.score.raw", `${grade}`], ...interactions(this.#earned));
    }
    return values;
  }

  /** False if the run-time refuses one that matters. */
  #setValues(): boolean {
    let isTaken = true;
    for (const [name, value] of this.#values) {
      if (this.#written.get(name) === value) continue;
      this.#needsCommit = true;
      const isSet = this.#call("LMSSetValue", name, value) === "true" || OPTIONAL.test(name);
      if (isSet) this.#written.set(name, value);
      isTaken &&= isSet;
    }
    return isTaken;
  }

  #setTime(): void {
    this.#call("LMSSetValue", "cmi.core.session_time", timeSpan(performance.now()));
  }

  #commit(isTaken: boolean): void {
    if (!this.#tabs.isNewest || !this.#needsCommit) return;
    // A browser may block the host's request while the page is left, so the time cannot wait until then.
    this.#setTime();
    this.#needsCommit = this.#call("LMSCommit", "") !== "true";
    if (this.#needsCommit) this.#written.clear();
    if (this.#needsCommit || !isTaken) this.#fail("refused");
    else this.#notify();
  }

  #fail(notice: Notice): void {
    this.#notify(notice);
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#send(), RETRY_MS);
  }

  #leave(mayReturn: boolean): void {
    if (!this.#tabs.isNewest) return;
    this.#commit(true);
    // The Back button can bring such a page back, and a finished session takes no more.
    if (mayReturn) return;
    this.#setTime();
    this.#call("LMSFinish", "");
  }
}
