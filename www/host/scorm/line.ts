/** Whether the platform can be reached. Moodle and Open edX report success also when it cannot. */

const PATIENCE_MS = 10_000;
/** A gateway's answers for a server that is down. */
const DOWN = [502, 503, 504];

export class Line {
  /** An app that plays packages from files needs no line, since it keeps commits until it can send them. */
  readonly #isUsed = location.protocol.startsWith("http");
  #hasEverAnswered = false;

  /** Only a suspicion, since `navigator.onLine` is false under some VPNs too. */
  get seemsDown(): boolean {
    return this.#isUsed && !navigator.onLine;
  }

  /** Sends a HEAD request for this page. */
  async isUp(): Promise<boolean> {
    if (!this.#isUsed) return true;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const request = fetch(location.href, {
      method: "HEAD",
      cache: "no-store",
      redirect: "manual",
      signal,
    });
    const response = await request.catch(() => undefined);
    // If no request has ever been answered, the platform's policy may forbid them, so trust the browser.
    if (!response) return !this.#hasEverAnswered && navigator.onLine;
    this.#hasEverAnswered = true;
    return !DOWN.includes(response.status);
  }
}
