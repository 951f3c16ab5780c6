/** The tags in a page's sentences that follow one puzzle. */

interface Follower {
  /** Shows at once what the puzzle has now. */
  follow(): void;
  /** Its sentence, if that has changed since this was last asked. */
  takeChangedSentence?(): Element | undefined;
}

export class Prose {
  readonly followers = new Set<Follower>();

  follow(): void {
    for (const follower of this.followers) follower.follow();
  }

  /** For a screen reader. The values themselves are not live regions, which would speak all through a drag. */
  changedSentences(): string {
    this.follow();
    const sentences = [...this.followers].map((follower) => follower.takeChangedSentence?.());
    const texts = [...new Set(sentences)].map((sentence) => sentence?.textContent ?? "");
    return texts.join(" ").replace(/\s+/g, " ").trim();
  }
}
