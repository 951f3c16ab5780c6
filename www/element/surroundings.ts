/** Follows the language and the light or dark tone of the page round an element. */

import type { LitElement, ReactiveController } from "lit";
import { type Language, languageFor, languageListeners } from "../messages/languages.js";

/** The element and its ancestors, out through any shadow roots. */
function* lineage(element: Element): Generator<Node> {
  for (let node: Node | null = element; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    yield node;
  }
}

/** For a computed colour in any of CSS's notations. */
function isLight(colour: string): boolean {
  const [first = 0, second = 0, third = 0] =
    colour
      .match(/[( ]-?[\d.]+/g)
      ?.map((part) => part.slice(1))
      ?.map(Number) ?? [];
  if (/^(ok)?l/.test(colour)) return first > (colour.startsWith("ok") ? 0.6 : 55);
  return 0.3 * first + 0.6 * second + 0.1 * third > (colour.startsWith("rgb") ? 140 : 0.55);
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
      if (!node.parentNode) languages.observe(node, { subtree: true, attributeFilter: ["lang"] });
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
    const speaker = [...lineage(this.#host)].find((node) =>
      (node as Element).hasAttribute?.("lang"),
    );
    const language = languageFor((speaker as Element | undefined)?.getAttribute("lang") ?? "");
    const tone = isLight(getComputedStyle(this.#host).color) ? "dark" : "light";
    if (language === this.language && tone === this.tone) return;
    this.language = language;
    this.tone = tone;
    this.#host.requestUpdate();
  };
}
