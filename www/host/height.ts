/** Tells the frame's parent how high the page would like to be. */

const BOARD_HEIGHT = "--shortway-board-height";
/** The board's height where nothing limits it. */
const ROOMY = "28em";

export function reportHeight(content: HTMLElement): void {
  let last = 0;
  const report = (): void => {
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
  new ResizeObserver(() => requestAnimationFrame(report)).observe(content);
  addEventListener("resize", report);
  // A frame that was hidden keeps its layout, so no change of size tells that it is shown again.
  new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    last = 0;
    report();
  }).observe(content);
  // Browsers hold observers back in a frame that is scrolled out of sight.
  setTimeout(report);
}
