/** Until a board has been tapped, a swipe over it scrolls the host's page. A sign on the board says so. */

import { html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { isTouchDevice } from "./device.js";

/** A host can claim every touch for the figure with `::part(board) { touch-action: none }`. */
export function holdsTouch(figure: Element): boolean {
  return getComputedStyle(figure).touchAction === "none";
}

export class TapFirst implements ReactiveController {
  isTapped = false;

  readonly #host: LitElement;
  /** In a frame, scrolling out of sight is the only sign that the reader has moved on. */
  readonly #sight = new IntersectionObserver((changes) => {
    if (!changes.at(-1)?.isIntersecting) this.#leave();
  });

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener("pointerdown", this.#leaveUnlessInside, true);
    addEventListener("blur", this.#leave);
    this.#sight.observe(this.#host);
  }

  hostDisconnected(): void {
    document.removeEventListener("pointerdown", this.#leaveUnlessInside, true);
    removeEventListener("blur", this.#leave);
    this.#sight.disconnect();
  }

  /** Only the styles know whether the host has claimed the first touch. */
  hostUpdated(): void {
    const sign = this.#host.renderRoot.querySelector<HTMLElement>(".tap-first");
    const figure = this.#host.renderRoot.querySelector(".figure");
    if (sign && figure) sign.hidden = holdsTouch(figure);
  }

  readonly tap = (): void => {
    this.isTapped = true;
    this.#host.requestUpdate();
  };

  /** A tap on the sign itself draws nothing. */
  render(text: string): TemplateResult | undefined {
    if (this.isTapped || !isTouchDevice()) return undefined;
    return html`<p class="tap-first" aria-hidden="true" @pointerup=${this.tap}>${text}</p>`;
  }

  readonly #leave = (): void => {
    if (!this.isTapped) return;
    this.isTapped = false;
    this.#host.requestUpdate();
  };

  readonly #leaveUnlessInside = (event: Event): void => {
    if (!event.composedPath().includes(this.#host)) this.#leave();
  };
}
