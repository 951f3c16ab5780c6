/** The entry of `import "shortway/elements"`, which registers the elements. */

import type { Answer, OnScreen, Tag } from "./core/types.js";
import type { ChangeDetail } from "./element/puzzle.js";
import { ShortwayIsland } from "./island/element.js";
import { ShortwayQuiz } from "./quiz/element.js";
import { ShortwaySpider } from "./spider/element.js";

export type { Messages } from "./messages/en.js";
export { addLanguage } from "./messages/languages.js";
export type { ShortwayIsland, ShortwayQuiz, ShortwaySpider };

const elements: Record<Tag, CustomElementConstructor> = {
  island: ShortwayIsland,
  spider: ShortwaySpider,
  quiz: ShortwayQuiz,
};

// A server has no document, and a page may load this twice.
if (typeof document !== "undefined") {
  for (const [tag, element] of Object.entries(elements)) {
    if (!customElements.get(`shortway-${tag}`)) customElements.define(`shortway-${tag}`, element);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "shortway-island": ShortwayIsland;
    "shortway-spider": ShortwaySpider;
    "shortway-quiz": ShortwayQuiz;
  }
  interface GlobalEventHandlersEventMap {
    "shortway-change": CustomEvent<ChangeDetail>;
    "shortway-answer": CustomEvent<Answer>;
    "shortway-progress": CustomEvent<null>;
    "shortway-view": CustomEvent<OnScreen>;
  }
}
