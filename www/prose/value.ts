import { html, type PropertyDeclarations } from "lit";
import type { ProseValue } from "../core/types.js";
import { math, sumOfSteps } from "../element/math.js";
import type { Language } from "../messages/languages.js";
import { ProseTag, type Puzzle } from "./tag.js";

const SENTENCE = "p, li, dt, dd, td, th, figcaption, h1, h2, h3, h4, h5, h6";

/** A whole number has no decimals, and any other has two. */
function numberText(t: Language, value: number): string {
  return t.number(value, Number.isInteger(value) ? 0 : 2);
}

function textOf(t: Language, value: ProseValue): string {
  switch (value.kind) {
    case "hidden":
      return "?";
    case "missing":
      return "–";
    case "steps":
    case "formula":
      return value.text;
    case "number":
      return numberText(t, value.value);
    case "degrees":
      return `${numberText(t, value.value)}°`;
    case "refused":
      return "";
  }
}

/** `<shortway-value for of>`: one value of a puzzle, as text in a sentence. */
export class ShortwayValue extends ProseTag {
  static override properties: PropertyDeclarations = { of: {} };

  /** The name of the value, such as "length". */
  declare of: string | undefined;

  #value: ProseValue = { kind: "missing" };
  #text: string | undefined;
  #hasChanged = false;

  /** @internal */
  takeChangedSentence(): Element | undefined {
    const isNews = this.#hasChanged && !this.closest("details:not([open]), [hidden]");
    this.#hasChanged = false;
    return isNews ? (this.closest(SENTENCE) ?? this) : undefined;
  }

  /** The text is the tag's own child, so that the sentence can be read, copied and searched whole. @internal */
  protected override willUpdate(): void {
    super.willUpdate();
    const { puzzle } = this;
    this.#value = puzzle?.model?.value(this.of ?? "") ?? { kind: "missing" };
    const text = puzzle ? textOf(puzzle.language, this.#value) : "";
    if (text === this.#text) return;
    this.#hasChanged = !!this.#text;
    this.#text = text;
    this.textContent = text;
  }

  /** @internal */
  protected faultWith({ language }: Puzzle): string | undefined {
    return this.#value.kind === "refused" ? language.fault(this.#value.fault) : undefined;
  }

  /** @internal */
  protected renderContent(): unknown {
    const value = this.#value;
    const plain = html`<slot></slot>`;
    switch (value.kind) {
      case "steps":
        return html`<b>${sumOfSteps(value.text, plain)}</b>`;
      case "formula":
        return html`<b class="route">${math(value.text, plain)}</b>`;
      case "number":
        return html`<b class=${value.colour}>${plain}</b>`;
      case "degrees":
        return html`<b class="triangle">${plain}</b>`;
      default:
        return html`<b>${plain}</b>`;
    }
  }
}
