/** Scrolling the strip of cards, and the arrows that show that it goes on. */

import { html, render } from "lit";
import { iconSvg } from "../../element/controls.js";
import { prefersMotion } from "../../element/device.js";

/** The share of the strip that an arrow scrolls by, so that the last card stays in sight. */
const PAGE = 0.8;
/** So near to an end, the strip has no arrow towards it. */
const NEAR_END_PX = 4;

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
    html`<span class="arrow ${icon}" ?hidden=${!isShown} @click=${() => turn(way)}>${iconSvg(icon)}</span>`;
  const draw = (): void => {
    const scrolled = strip.scrollLeft + strip.scrollTop;
    const range = strip.scrollWidth - strip.clientWidth + strip.scrollHeight - strip.clientHeight;
    const back = arrow("left", -1, scrolled > NEAR_END_PX);
    const onward = arrow("right", 1, range - scrolled > NEAR_END_PX);
    render([back, onward], arrows);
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
