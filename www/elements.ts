/** The entry of `import "shortway/elements"`, which registers the elements. */

import type { ChangeDetail } from "./base/puzzle-element.js";
import type { Answer, OnScreen } from "./core/types.js";
import { ShortwayIsland } from "./island/element.js";
import { ShortwayButton } from "./prose/button.js";
import { ShortwayValue } from "./prose/value.js";
import { ShortwayQuiz } from "./quiz/element.js";
import { ShortwaySpider } from "./spider/element.js";

export type { Messages } from "./messages/en.js";
export { addLanguage } from "./messages/languages.js";
export type { ShortwayButton, ShortwayIsland, ShortwayQuiz, ShortwaySpider, ShortwayValue };

const elements: Record<string, CustomElementConstructor> = {
  island: ShortwayIsland,
  spider: ShortwaySpider,
  quiz: ShortwayQuiz,
  value: ShortwayValue,
  button: ShortwayButton,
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
    "shortway-value": ShortwayValue;
    "shortway-button": ShortwayButton;
  }
  interface GlobalEventHandlersEventMap {
    "shortway-change": CustomEvent<ChangeDetail>;
    "shortway-answer": CustomEvent<Answer>;
    "shortway-progress": CustomEvent<null>;
    "shortway-result": CustomEvent<null>;
    "shortway-view": CustomEvent<OnScreen>;
  }
}
