/** Which pupil is at work in this tab. A reload goes on with that pupil, and a later visit asks. */

import { Store } from "../core/storage.js";

const KEY_PREFIX = "pupil.";
/** A frame is never told that its page was reloaded, so there the time away decides. */
const LONGEST_RELOAD_MS = 60_000;

interface Visit {
  /** The key of the pupil's work. */
  work: string;
  /** Tells one load of a page from another. */
  page: number;
  lastSeen: number;
}

/** Whether this is still the same load of the page, or a reload of it. */
function goesOn({ page, lastSeen }: Visit): boolean {
  if (page === performance.timeOrigin) return true;
  if (parent !== window) return Date.now() - lastSeen < LONGEST_RELOAD_MS;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload";
}

/** The key of the work on this homework that the tab goes on with, if any. */
export function workOfVisit(homework: string): string | undefined {
  const stored = new Store("sessionStorage").get(KEY_PREFIX + homework);
  const visit: Visit | null = JSON.parse(stored ?? "null");
  return visit && goesOn(visit) ? visit.work : undefined;
}

/** Without `work`, nobody is at work. */
export function noteVisit(homework: string, work: string | undefined): void {
  const session = new Store("sessionStorage");
  if (work) {
    const visit: Visit = { work, page: performance.timeOrigin, lastSeen: Date.now() };
    session.set(KEY_PREFIX + homework, JSON.stringify(visit));
  } else {
    session.delete(KEY_PREFIX + homework);
  }
}

/** Makes every homework ask again who is working, as when a link is opened without loading a page. */
export function endVisits(): void {
  const session = new Store("sessionStorage");
  for (const key of session.keys(KEY_PREFIX)) session.delete(key);
}
