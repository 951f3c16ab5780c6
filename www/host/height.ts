/** Tells the frame's parent how high the page would like to be. */

import { type Embedding, LATE_START_MS, type Protocol } from "./host.js";

/** The board's height where nothing limits it. */
const ROOMY = "28em";

/** Lets the widget take just the frame's height, or else the height that it needs. */
async function fit({ content, widget }: Embedding, fills: boolean): Promise<void> {
  content.style.minHeight = fills ? "100svh" : "";
  if (!widget) return;
  widget.fills = fills;
  await widget.updateComplete;
  if ("exercise" in widget) await widget.exercise?.updateComplete;
}

function send(height: number): void {
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
  parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
}

export const frameHeight: Protocol = (embedding) => {
  const { content, signal, isFixed } = embedding;
  content.style.setProperty("--shortway-board-height", ROOMY);
  let lastSent = 0;
  // Measuring changes the layout and waits for it, so one measurement comes after another.
  let queue = Promise.resolve();
  const measure = async (): Promise<void> => {
    if (signal.aborted) return;
    // Reporting the size that fits a low frame would keep the frame low for good.
    await fit(embedding, false);
    const height = Math.ceil(content.getBoundingClientRect().height);
    await fit(embedding, height > innerHeight || isFixed);
    const isShown = innerWidth > 0 && height > 0;
    if (isShown && height !== lastSent) send(height);
    lastSent = isShown ? height : 0;
  };
  const report = (): void => {
    queue = queue.then(measure);
  };
  // Measuring rebuilds the buttons, and would lose a press that is under way.
  const repeat = (): void => {
    if (signal.aborted) return;
    if (lastSent > 0) send(lastSent);
    else report();
  };
  const observers = [
    new ResizeObserver(() => requestAnimationFrame(report)),
    // A frame that was hidden keeps its layout, so no change of size tells that it is shown again.
    new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) repeat();
    }),
  ];
  for (const observer of observers) {
    observer.observe(content);
    signal.addEventListener("abort", () => observer.disconnect());
  }
  addEventListener("resize", report, { signal });
  // Browsers hold observers back in a frame that is scrolled out of sight.
  setTimeout(report);
  for (const delay of LATE_START_MS) setTimeout(repeat, delay);
};
