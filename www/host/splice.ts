/** Scores and saved state, by the messages of the SPLICE protocol. */

import { LATE_START_MS, type Protocol } from "./host.js";
import { saver } from "./saver.js";

const PAUSE_MS = 800;

/** Gives the id of the message. */
function send(message: object): string {
  const id = `shortway-${Math.random().toString(36).slice(2)}`;
  parent.postMessage({ ...message, message_id: id }, "*");
  return id;
}

/** Hosts give data back as it was sent, or as JSON text. The element checks whatever comes out. */
function parse(data: unknown): unknown {
  try {
    return typeof data === "string" ? JSON.parse(data) : data;
  } catch {
    return undefined;
  }
}

export const splice: Protocol = ({ widget, signal }) => {
  if (!widget?.state) return;
  // Leafing through a round is no work, and must not replace what the host has kept.
  const work = (): string => JSON.stringify({ ...Object(widget.state), at: undefined });
  const requests = new Set<string>();
  /** Whether the host has told what it has kept. */
  let hasReply = false;
  /** Whether the learner has done anything on this page. */
  let hasWork = false;
  let hasAnswer = false;
  /** The work as it was at the start, or after the host's copy was merged in. */
  let givenWork = work();
  let sentState = "";
  const noteWork = (): void => {
    hasWork ||= work() !== givenWork;
  };

  const ask = (): void => {
    if (!hasReply && !signal.aborted) requests.add(send({ subject: "SPLICE.getState" }));
  };
  const report = (): void => {
    // A host may only just have begun to listen. Ask for its state before this report overwrites it.
    ask();
    const { score, state } = widget;
    sentState = JSON.stringify(state);
    send({ subject: "SPLICE.reportScoreAndState", score: score ?? 0, state });
  };
  const reportProgress = (): void => {
    noteWork();
    // A lone exercise has no score before its first answer, and the message needs one.
    const mayReport = hasAnswer || (hasReply && widget.score !== null);
    if (mayReport && hasWork && JSON.stringify(widget.state) !== sentState) report();
  };
  const progress = saver(reportProgress, signal, PAUSE_MS);
  const answer = (): void => {
    hasAnswer = true;
    report();
  };
  const restore = ({ source, data }: MessageEvent): void => {
    const { subject, message_id: id, state, error } = Object(parse(data));
    const isReply = source === parent && subject === "SPLICE.getState.response" && requests.has(id);
    if (!isReply || error) return;
    widget.keeper.leaveToHost();
    noteWork();
    widget.merge(parse(state));
    hasReply = true;
    givenWork = work();
    progress.now();
  };

  widget.addEventListener("shortway-answer", answer, { signal });
  const isQuiz = "results" in widget;
  if (isQuiz) widget.addEventListener("shortway-progress", progress.soon, { signal });
  addEventListener("message", restore, { signal });
  ask();
  for (const delay of LATE_START_MS) setTimeout(ask, delay);
};
