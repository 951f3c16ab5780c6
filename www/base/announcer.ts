/** The live region through which an element speaks to a screen reader. */

import { html, type TemplateResult } from "lit";
import type { Language } from "../messages/languages.js";

export class Announcer {
  #text = "";
  #languageTag = "";

  set(text: string, language: Language): void {
    // A live region stays silent if its text is the same as before, so a space makes it differ.
    const isRepeated = text !== "" && text === this.#text;
    this.#text = isRepeated ? `${text}\u00a0` : text;
    this.#languageTag = language.tag;
  }

  /** A text in another language than the element has by now is left out. */
  render(language: Language): TemplateResult {
    const text = language.tag === this.#languageTag ? this.#text : "";
    return html`<p class="unseen" role="status">${text}</p>`;
  }
}
