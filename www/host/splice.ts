/** Scores and saved state, by the messages of the SPLICE protocol. */

import type { Widget } from "../page/tools.js";

function send(message: object): string {
  const id = `shortway-${Math.random().toString(36).slice(2)}`;
  parent.postMessage({ ...message, message_id: id }, "*");
  return id;
}

/** Some hosts give the state back as JSON text. The element checks whatever comes out. */
function parse(state: unknown): unknown {
  try {
    return typeof state === "string" ? JSON.parse(state) : state;
  } catch {
    return undefined;
  }
}

export function reportScores(widget: Widget): void {
  // The best score, since a host keeps the last one that it was sent.
  widget.addEventListener("shortway-answer", () => {
    send({ subject: "SPLICE.reportScoreAndState", score: widget.score ?? 0, state: widget.state });
  });

  // The host may answer late or never, so the widget is already in use.
  const untouched = JSON.stringify(widget.state);
  const request = send({ subject: "SPLICE.getState" });
  addEventListener("message", ({ source, data }) => {
    const { subject, message_id: id, state, error } = Object(parse(data));
    if (source !== parent || subject !== "SPLICE.getState.response" || id !== request) return;
    if (!error && JSON.stringify(widget.state) === untouched) widget.state = parse(state);
  });
}
