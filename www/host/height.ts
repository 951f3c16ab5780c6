/** Tells the frame's parent how high the page would like to be. */

import { LATE_START_MS, type Protocol } from "./host.js";

const BOARD_HEIGHT = "--shortway-board-height";
/** The board's height where nothing limits it. */
const ROOMY = "28em";

export const frameHeight: Protocol = ({ content, signal }) => {
  let last = 0;
  const report = (): void => {
    if (signal.aborted) return;
    // The board shrinks to fit a low frame. Reporting that size would keep the frame low for good.
    content.style.setProperty(BOARD_HEIGHT, ROOMY);
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (height > innerHeight) content.style.removeProperty(BOARD_HEIGHT);
    const isShown = innerWidth > 0 && height > 0;
    if (isShown && height !== last) {
      parent.postMessage({ subject: "lti.frameResize", height }, "*");
      parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
    }
    last = isShown ? height : 0;
  };
  const repeat = (): void => {
    last = 0;
    report();
  };
  const observers = [
    new ResizeObserver(() => requestAnimationFrame(report)),
    // A frame that was hidden keeps its layout, so no change of size tells that it is shown again.
    new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && repeat(),
    ),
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
