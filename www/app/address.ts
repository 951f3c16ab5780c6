/**
 * Keeps the fragment of the address in step with the scene.
 *
 * Safari allows 100 changes in 30 seconds, and Chromium ignores all past 200 in ten. So the address
 * may lag behind quick edits, and the tab's own storage bridges the gap over a reload.
 */

import { Store } from "../core/storage.js";
import { afterDialogs } from "./back.js";

const WINDOW_MS = 30_000;
/** So many changes in a window are made at once. Later ones wait `SLOW_MS`, which makes 90 at most. */
const QUICK_CHANGES = 30;
const SLOW_MS = 500;

export class Address {
  readonly #session = new Store("sessionStorage");
  /** When the address was changed in the last `WINDOW_MS`. */
  #changeTimes: number[] = [];
  /** The fragment that the address should have. Empty until the first `write`. */
  #wanted = "";
  /** The hash that the address has while a change waits. */
  #shown = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The fragment to open, without "#". */
  read(): string {
    const [shown, latest] = this.#session.get("address")?.split("\n") ?? [];
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isFirstRead = !this.#wanted;
    const isReload = visit?.type === "reload";
    const isReturnToSameAddress = visit?.type !== "navigate" && shown === location.hash;
    const mayLagBehind = isFirstRead && (isReload || isReturnToSameAddress);
    // A link that was opened just now must not be overwritten by what was waiting.
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#session.delete("address");
    return mayLagBehind && latest ? latest : location.hash.slice(1);
  }

  /** Lets the browser's Back button return to the scene on screen. */
  keepForBack(): void {
    const isLagging = this.#timer !== undefined;
    const kept = this.#wanted;
    afterDialogs(() => {
      try {
        if (isLagging) {
          history.replaceState(null, "", addressWith(kept));
          history.pushState(null, "", addressWith(this.#wanted));
          this.#shown = location.hash;
        } else {
          history.pushState(null, "");
        }
      } catch {
        // A sandbox forbids it.
      }
    });
  }

  write(fragment: string): void {
    this.#wanted = fragment;
    this.#session.set("address", `${location.hash}\n${fragment}`);
    this.#changeTimes = this.#changeTimes.filter((time) => time > performance.now() - WINDOW_MS);
    const delay = this.#changeTimes.length < QUICK_CHANGES ? 0 : SLOW_MS;
    if (this.#timer !== undefined) return;
    this.#shown = location.hash;
    this.#timer = setTimeout(() => afterDialogs(() => this.#flush()), delay);
  }

  #flush(): void {
    this.#timer = undefined;
    // The reader has gone to another link, and `hashchange` is about to say so.
    if (location.hash !== this.#shown) return;
    this.#changeTimes.push(performance.now());
    try {
      history.replaceState(null, "", addressWith(this.#wanted));
    } catch {
      // A sandbox forbids it.
    }
  }
}

function addressWith(fragment: string): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}
