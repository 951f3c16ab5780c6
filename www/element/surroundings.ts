/** Follows the language and the light or dark tone of the page round an element. */

import type { LitElement, ReactiveController } from "lit";
import { type Language, languageFor, languageListeners } from "../messages/languages.js";

/** The element and its ancestors, out through any shadow roots. */
function* lineage(element: Element): Generator<Node> {
  let node: Node | undefined = element;
  while (node) {
    yield node;
    node = node.parentNode ?? (node as ShadowRoot).host;
  }
}

/** The `lang` of the element, or of its nearest ancestor that has one. */
function languageTagOf(element: Element): string {
  for (const node of lineage(element)) {
    const tag = (node as Element).getAttribute?.("lang");
    if (tag != null) return tag;
  }
  return "";
}

/** For a computed colour in any of CSS's notations. */
function isLight(colour: string): boolean {
  // A number follows a bracket or a space, unlike the 3 in "display-p3".
  const numbers = colour.match(/[( ]-?[\d.]+/g) ?? [];
  const [first = 0, second = 0, third = 0] = numbers.map((part) => Number(part.slice(1)));
  // These start with the lightness: oklab() and oklch() up to 1, and lab() and lch() up to 100.
  if (colour.startsWith("okl")) return first > 0.6;
  if (colour.startsWith("l")) return first > 55;
  // The others have red, green and blue: rgb() up to 255, and color() up to 1.
  const brightness = 0.3 * first + 0.6 * second + 0.1 * third;
  return brightness > (colour.startsWith("rgb") ? 140 : 0.55);
}

export class Surroundings implements ReactiveController {
  language: Language = languageFor("");
  /** Hosts rarely declare a dark scheme, but a dark host always has light text. */
  tone: "light" | "dark" = "light";

  readonly #host: LitElement;
  #observers: (MutationObserver | ResizeObserver)[] = [];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const languages = new MutationObserver(this.handleEvent);
    for (const node of lineage(this.#host)) {
      const isRoot = !node.parentNode;
      if (isRoot) languages.observe(node, { subtree: true, attributeFilter: ["lang"] });
    }
    // The colour sensor reports no change of colour while it is hidden, so look again when it is shown.
    const size = new ResizeObserver(() => requestAnimationFrame(this.handleEvent));
    size.observe(this.#host);
    this.#observers = [languages, size];
    languageListeners.add(this.handleEvent);
    document.addEventListener("fullscreenchange", this.#redraw);
    this.handleEvent();
  }

  hostDisconnected(): void {
    for (const observer of this.#observers) observer.disconnect();
    languageListeners.delete(this.handleEvent);
    document.removeEventListener("fullscreenchange", this.#redraw);
  }

  readonly #redraw = (): void => this.#host.requestUpdate();

  /** Also called by the colour sensor, whose transition ends whenever the inherited colour has changed. */
  readonly handleEvent = (): void => {
    const language = languageFor(languageTagOf(this.#host));
    const tone = isLight(getComputedStyle(this.#host).color) ? "dark" : "light";
    if (language === this.language && tone === this.tone) return;
    this.language = language;
    this.tone = tone;
    this.#host.requestUpdate();
  };
}
