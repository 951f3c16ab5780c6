/** The grade, the teacher's report and saved work, through a course platform's SCORM 1.2 run-time. */

import { Earned } from "./earned.js";
import type { Embedding, Protocol } from "./host.js";
import { Recorder } from "./recorder.js";
import { openRunTime, type RunTime } from "./run-time.js";

const FINISHED = ["completed", "passed", "failed"];
const LOOK_AGAIN_MS = 250;
/** A run-time can appear after the frame, so its absence is no news at first. */
const PATIENCE_MS = 3000;

function record(earned: Earned, call: RunTime, { signal, notify }: Embedding): void {
  const get = (name: string): string => call("LMSGetValue", `cmi.${name}`);
  const saved = get("suspend_data");
  const standing = saved && !earned.resume(saved) ? "unreadable" : undefined;
  earned.gain({
    grade: Number(get("core.score.raw")) || 0,
    isFinished: FINISHED.includes(get("core.lesson_status")),
  });
  notify(standing);
  const recorder = new Recorder(earned, call, (notice) => notify(notice ?? standing), signal);
  earned.widget.course = {
    isHandedIn: () => earned.isFinished,
    handIn() {
      earned.gain({ isFinished: true });
      recorder.save();
    },
  };
}

function start(earned: Earned, call: RunTime, embedding: Embedding): void {
  const mode = call("LMSGetValue", "cmi.core.lesson_mode");
  const hasCredit = call("LMSGetValue", "cmi.core.credit") !== "no-credit";
  // Unless it counts, not even LMSFinish is called: Moodle would record that as `completed`.
  if (mode !== "review" && mode !== "browse" && hasCredit) record(earned, call, embedding);
  else if (mode === "review" && earned.resume(call("LMSGetValue", "cmi.suspend_data"))) {
    embedding.notify("review");
  } else {
    earned.widget.preview();
    embedding.notify("preview");
  }
}

export const scorm: Protocol = (embedding) => {
  const { widget, notify } = embedding;
  // Without the wasm there is no state, and the element says why.
  if (!widget?.state) return;
  const earned = new Earned(widget);
  const isAlone = parent === window && !opener;
  const due = performance.now() + (isAlone ? 0 : PATIENCE_MS);
  const look = (): void => {
    const call = openRunTime();
    if (call) start(earned, call, embedding);
    else {
      notify(performance.now() < due ? "connecting" : "noCourse");
      setTimeout(look, LOOK_AGAIN_MS);
    }
  };
  look();
};
