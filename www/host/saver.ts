/** Calls `save` now or after a pause. A save that is waiting is made before the page can be lost. */
export function saver(
  save: () => void,
  signal: AbortSignal,
  pauseMs: number,
): { now(): void; soon(): void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const now = (): void => {
    clearTimeout(timer);
    timer = undefined;
    save();
  };
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(now, pauseMs);
  };
  const flush = (): void => {
    if (timer !== undefined) now();
  };
  addEventListener("pagehide", flush, { signal });
  // A phone may end a hidden page without any further event.
  document.addEventListener("visibilitychange", flush, { signal });
  signal.addEventListener("abort", flush);
  return { now, soon };
}
