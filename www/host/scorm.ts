/** The grade, the teacher's report and saved work, through a course platform's SCORM 1.2 run-time. */

import { percentage } from "../quiz/results.js";
import { type Homework, homeworkOf } from "./homework.js";
import type { Embedding, Protocol } from "./host.js";
import { parse } from "./json.js";
import { saver } from "./saver.js";

type Call = "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish";
type Api = Record<Call, (...values: string[]) => unknown>;
/** Gives the empty text where the run-time fails. */
type RunTime = (name: Call, ...values: string[]) => string;

const LONGEST_RESPONSE = 255;
const FINISHED = ["completed", "passed", "failed"];

function apiFrom(view: Window | null): Api | undefined {
  if (!view) return undefined;
  try {
    const api = Reflect.get(view, "API");
    if (api?.LMSInitialize) return api;
  } catch {
    // This window is another site's, but one above it may be ours.
  }
  return view.parent === view ? undefined : apiFrom(view.parent);
}

function findRunTime(): RunTime {
  const api = apiFrom(window) ?? apiFrom(top?.opener);
  return (name, ...values) => {
    try {
      return `${api?.[name](...values) ?? ""}`;
    } catch {
      // The window that holds it may have been closed.
      return "";
    }
  };
}

/** One column of the teacher's report for each exercise. A run-time takes them only in order. */
function interactions(homework: Homework): [string, string][] {
  return homework.columns().flatMap(({ text, score }, place) => {
    const fields = {
      id: `exercise-${place + 1}`,
      type: "fill-in",
      student_response:
        text.length > LONGEST_RESPONSE ? `${text.slice(0, LONGEST_RESPONSE - 1)}…` : text,
      ...(score !== undefined && { result: score === 1 ? "correct" : "wrong" }),
    };
    return Object.entries(fields).map(([name, value]): [string, string] => [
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

function record(homework: Homework, call: RunTime, { signal, notify }: Embedding): void {
  const { widget } = homework;
  // The last write wins, and the saved work may be missing or another package's.
  const earlierGrade = Number(call("LMSGetValue", "cmi.core.score.raw")) || 0;
  let isFinished = FINISHED.includes(call("LMSGetValue", "cmi.core.lesson_status"));
  const wasFinished = isFinished;
  const written = new Map<string, string>();

  const values = (): [string, string][] => {
    isFinished ||= homework.isOver();
    const all: [string, string][] = [["cmi.suspend_data", homework.saved()]];
    // Only opening it puts no 0 into the gradebook.
    if (homework.columns().some(({ score }) => score !== undefined)) {
      const raw = Math.max(earlierGrade, percentage(widget.score ?? 0));
      all.push(["cmi.core.score.min", "0"], ["cmi.core.score.max", "100"]);
      all.push(["cmi.core.score.raw", `${raw}`], ...interactions(homework));
    }
    if (!wasFinished) all.push(["cmi.core.lesson_status", isFinished ? "completed" : "incomplete"]);
    all.push(["cmi.core.exit", isFinished && homework.isLost() ? "" : "suspend"]);
    return all;
  };

  const { now, soon } = saver(() => {
    const changes = values().filter(([name, value]) => written.get(name) !== value);
    if (changes.length === 0) return;
    let isTaken = true;
    for (const [name, value] of changes) {
      const isSet = call("LMSSetValue", name, value) === "true";
      if (isSet) written.set(name, value);
      // Interactions, and the score's range, are optional for a run-time.
      else if (!/interactions|score\.m/.test(name)) isTaken = false;
    }
    if (call("LMSCommit", "") !== "true") {
      isTaken = false;
      written.clear();
    }
    // Moodle answers "true" even offline, so only a refusal is worth telling.
    notify(isTaken ? undefined : "refused");
  }, signal);

  // A commit may block until the server answers, which is too slow for each key.
  let isTyping = false;
  widget.addEventListener("input", () => (isTyping = true), { capture: true, signal });
  widget.addEventListener("input", () => (isTyping = false), { signal });
  widget.addEventListener("shortway-progress", () => (isTyping ? soon() : now()), { signal });
  widget.addEventListener("shortway-answer", now, { signal });
  const leave = ({ persisted }: PageTransitionEvent): void => {
    // The Back button can bring such a page back, and a finished session takes no more.
    if (persisted) return;
    call("LMSSetValue", "cmi.core.session_time", timeSpan(performance.now()));
    call("LMSFinish", "");
  };
  addEventListener("pagehide", leave, { signal });
  now();
}

export const scorm: Protocol = (embedding) => {
  const [homework, { notify }] = [homeworkOf(embedding.widget), embedding];
  if (!homework) return;
  const call = findRunTime();
  if (call("LMSInitialize", "") !== "true") return notify("noCourse");

  const mode = call("LMSGetValue", "cmi.core.lesson_mode");
  const counts =
    mode !== "review" &&
    mode !== "browse" &&
    call("LMSGetValue", "cmi.core.credit") !== "no-credit";
  const saved = parse(call("LMSGetValue", "cmi.suspend_data"));
  const isOurs = homework.owns(saved);
  if (isOurs && (counts || mode === "review")) homework.widget.state = saved;
  if (counts) return record(homework, call, embedding);

  // Not even LMSFinish is called from here on: Moodle would record it as `completed`.
  if (isOurs && mode === "review") return notify("review");
  homework.preview();
  notify("preview");
};
