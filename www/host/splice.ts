/** Scores and saved state, by the messages of the SPLICE protocol. */

import { LATE_START_MS, type Protocol } from "./host.js";
import { saver } from "./saver.js";

const PAUSE_MS = 800;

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
  let [hasReply, hasWork, hasAnswer] = [false, false, false];
  let [known, sent] = [work(), ""];

  const ask = (): void => {
    if (!hasReply && !signal.aborted) requests.add(send({ subject: "SPLICE.getState" }));
  };
  const report = (): void => {
    // A host that has only just begun to listen reads its state out before it is overwritten.
    ask();
    const { score, state } = widget;
    sent = JSON.stringify(state);
    send({ subject: "SPLICE.reportScoreAndState", score: score ?? 0, state });
  };
  const progress = saver(
    () => {
      hasWork ||= work() !== known;
      // A lone exercise has no score before its first answer, and the message needs one.
      const mayReport = hasAnswer || (hasReply && widget.score !== null);
      if (mayReport && hasWork && JSON.stringify(widget.state) !== sent) report();
    },
    signal,
    PAUSE_MS,
  );
  const answer = (): void => {
    hasAnswer = true;
    report();
  };
  const restore = ({ source, data }: MessageEvent): void => {
    const { subject, message_id: id, state, error } = Object(parse(data));
    const isReply = source === parent && subject === "SPLICE.getState.response" && requests.has(id);
    if (!isReply || error) return;
    widget.keeper.leaveToHost();
    hasWork ||= work() !== known;
    widget.merge(parse(state));
    [hasReply, known] = [true, work()];
    progress.now();
  };

  widget.addEventListener("shortway-answer", answer, { signal });
  if ("results" in widget) widget.addEventListener("shortway-progress", progress.soon, { signal });
  addEventListener("message", restore, { signal });
  ask();
  for (const delay of LATE_START_MS) setTimeout(ask, delay);
};
