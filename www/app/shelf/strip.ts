/** Scrolling the strip of cards, and the arrows that show that it goes on. */

import { html, render } from "lit";
import { picture } from "../../element/controls.js";
import { prefersMotion } from "../../element/layout.js";

/** A turn leaves the last card in sight. */
const PAGE = 0.8;

export function watchStrip(strip: HTMLElement, arrows: HTMLElement): void {
  // Only one of the two axes can scroll.
  const turn = (way: number): void =>
    strip.scrollBy({
      left: way * PAGE * strip.clientWidth,
      top: way * PAGE * strip.clientHeight,
      behavior: prefersMotion() ? "smooth" : "instant",
    });
  // They are for pointers alone: the Tab key and screen readers go from card to card.
  const arrow = (icon: "left" | "right", way: number, isShown: boolean): unknown =>
    html`<span class="arrow ${icon}" ?hidden=${!isShown} @click=${() => turn(way)}>${picture(icon)}</span>`;
  const draw = (): void => {
    const before = strip.scrollLeft + strip.scrollTop;
    const all = strip.scrollWidth - strip.clientWidth + strip.scrollHeight - strip.clientHeight;
    render([arrow("left", -1, before > 4), arrow("right", 1, all - before > 4)], arrows);
  };
  const sizes = new ResizeObserver(draw);
  const observeLists = (): void => {
    sizes.disconnect();
    for (const part of [strip, ...strip.children]) sizes.observe(part);
  };
  new MutationObserver(observeLists).observe(strip, { childList: true });
  observeLists();
  strip.addEventListener("scroll", draw, { passive: true });
  // Most mice have no wheel for sideways.
  strip.addEventListener("wheel", ({ deltaY }) => strip.scrollBy(deltaY, 0), { passive: true });
}
