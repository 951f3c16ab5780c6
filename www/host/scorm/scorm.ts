/** The grade, the teacher's report and saved work, through a course platform's SCORM 1.2 run-time. */

import type { Notice } from "../../page/messages.js";
import type { Embedding, Protocol } from "../host.js";
import { Earned } from "./earned.js";
import { Recorder } from "./recorder.js";
import { type Connection, openRunTime } from "./run-time.js";

const FINISHED = ["completed", "passed", "failed"];
const LOOK_AGAIN_MS = 250;
/** A run-time can appear after the frame, so its absence is no news at first. */
const PATIENCE_MS = 3000;

/** Goes on with what the platform has kept, and records all that follows. */
function record(earned: Earned, connection: Connection, { signal, notify }: Embedding): void {
  const get = (name: string): string => connection.call("LMSGetValue", `cmi.${name}`);
  const saved = get("suspend_data");
  // It shows whenever the recorder has no notice of its own.
  let lastingNotice: Notice | undefined;
  if (saved) {
    const isResumed = earned.resume(saved);
    if (!isResumed) lastingNotice = "unreadable";
  }
  earned.isKnown = saved !== "";
  earned.gain({
    // The recorder may have been cut off with its score 0.01 beside the true one.
    grade: Math.round(Number(get("core.score.raw"))) || 0,
    isFinished: FINISHED.includes(get("core.lesson_status")),
  });
  notify(lastingNotice);
  let trouble: Notice | undefined;
  const tell = (notice?: Notice): void => {
    trouble = notice;
    notify(notice ?? lastingNotice);
    earned.widget.requestUpdate();
  };
  const recorder = new Recorder(earned, connection, tell, signal);
  earned.widget.course = {
    status() {
      if (!earned.isFinished) return "open";
      return trouble ? "held-up" : "handed-in";
    },
    handIn() {
      earned.gain({ isFinished: true });
      recorder.save();
    },
  };
}

function start(earned: Earned, connection: Connection, embedding: Embedding): void {
  const { call } = connection;
  const mode = call("LMSGetValue", "cmi.core.lesson_mode");
  const hasCredit = call("LMSGetValue", "cmi.core.credit") !== "no-credit";
  const counts = mode !== "review" && mode !== "browse" && hasCredit;
  if (counts) {
    record(earned, connection, embedding);
    return;
  }
  // Unless it counts, not even LMSFinish is called: Moodle would record that as `completed`.
  earned.widget.course = { status: () => "open" };
  if (mode === "review") {
    const isResumed = earned.resume(call("LMSGetValue", "cmi.suspend_data"));
    if (isResumed) {
      embedding.notify("review");
      return;
    }
  }
  earned.widget.preview();
  embedding.notify("preview");
}

export const scorm: Protocol = (embedding) => {
  const { widget, notify } = embedding;
  // Without the wasm there is no state, and the element says why.
  if (!widget?.state) return;
  const earned = new Earned(widget);
  const isAlone = parent === window && !opener;
  const due = performance.now() + (isAlone ? 0 : PATIENCE_MS);
  const look = (): void => {
    const connection = openRunTime();
    if (typeof connection === "object") {
      start(earned, connection, embedding);
      return;
    }
    const cause = connection === "missing" ? "noCourse" : "closed";
    notify(performance.now() < due ? "connecting" : cause);
    setTimeout(look, LOOK_AGAIN_MS);
  };
  look();
};
