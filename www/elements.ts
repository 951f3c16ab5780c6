/** The entry of `import "shortway/elements"`, which registers both elements. */

import type { AnswerDetail, ChangeDetail } from "./element/puzzle.js";
import { ShortwayIsland } from "./island/element.js";
import { ShortwaySpider } from "./spider/element.js";

export type { Messages } from "./messages/en.js";
export { addLanguage } from "./messages/languages.js";
export type { ShortwayIsland, ShortwaySpider };

const elements = { "shortway-island": ShortwayIsland, "shortway-spider": ShortwaySpider };

// A server has no document, and a page may load this twice.
if (typeof document !== "undefined") {
  for (const [name, element] of Object.entries(elements)) {
    if (!customElements.get(name)) customElements.define(name, element);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "shortway-island": ShortwayIsland;
    "shortway-spider": ShortwaySpider;
  }
  interface GlobalEventHandlersEventMap {
    "shortway-change": CustomEvent<ChangeDetail>;
    "shortway-answer": CustomEvent<AnswerDetail>;
  }
}
