/** Scores and saved state, by the messages of the SPLICE protocol. */

import type { Protocol } from "./host.js";
import { parse } from "./json.js";
import { saver } from "./saver.js";

function send(message: object): string {
  const id = `shortway-${Math.random().toString(36).slice(2)}`;
  parent.postMessage({ ...message, message_id: id }, "*");
  return id;
}

export const splice: Protocol = ({ widget, signal }) => {
  if (!widget?.matches("shortway-quiz, [mode=practice], [mode=program]")) return;
  // Leafing through a round is no work, and must not replace what the host has kept.
  const work = (): string => JSON.stringify({ ...Object(widget.state), at: undefined });
  const untouched = work();
  let sent = "";

  const report = (): void => {
    const { score, state } = widget;
    sent = JSON.stringify(state);
    // The best score, since a host keeps the last one that it was sent.
    send({ subject: "SPLICE.reportScoreAndState", score: score ?? 0, state });
  };
  const progress = saver(() => {
    const hasWork = sent !== "" || work() !== untouched;
    if (hasWork && JSON.stringify(widget.state) !== sent) report();
  }, signal);
  widget.addEventListener("shortway-answer", report, { signal });
  // A lone exercise has no score before its first answer, and the message needs one.
  if ("results" in widget) widget.addEventListener("shortway-progress", progress.soon, { signal });

  // The host may answer late or never, so the widget is already in use.
  const request = send({ subject: "SPLICE.getState" });
  const restore = ({ source, data }: MessageEvent): void => {
    const { subject, message_id: id, state, error } = Object(parse(data));
    if (source !== parent || subject !== "SPLICE.getState.response" || id !== request) return;
    if (!error && work() === untouched) widget.state = parse(state);
  };
  addEventListener("message", restore, { signal });
};
