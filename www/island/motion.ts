/** The figure's motion that follows from a change: land that flows in, and the close-up. */

import { prefersMotion } from "../element/device.js";

const FLOW_MS = 650;
const ZOOM_MS = 600;

const drained = new WeakSet<Element>();
const views = new WeakMap<SVGSVGElement, { box: number[]; magnification: number }>();

/** The land is there at once. The water that it replaces lies on top, and shrinks to nothing. */
export function flowIn(figure: SVGSVGElement): void {
  const water = figure.querySelector(".enclosed");
  if (!water || drained.has(water) || !prefersMotion()) return;
  drained.add(water);
  water.animate(
    // The styles hide it but for this animation.
    { visibility: ["visible", "visible"], clipPath: ["circle(62%)", "circle(0%)"] },
    { duration: FLOW_MS, easing: "ease-in-out" },
  );
}

/** Moves from the last view to the close-up, or back, so that the eye can follow. */
export function zoom(figure: SVGSVGElement, magnification: number): void {
  const box = figure.getAttribute("viewBox")?.split(" ").map(Number) ?? [];
  const before = views.get(figure);
  views.set(figure, { box, magnification });
  if (!before || before.magnification === magnification || !prefersMotion()) return;
  const [oldX = 0, oldY = 0, oldWidth = 1] = before.box;
  const [x = 0, y = 0, width = 1] = box;
  const scale = width / oldWidth;
  const start = `translate(${x - scale * oldX}px, ${y - scale * oldY}px) scale(${scale})`;
  for (const layer of figure.querySelectorAll(":scope > :not(.sea)")) {
    layer.animate({ transform: [start, "none"] }, { duration: ZOOM_MS, easing: "ease-in-out" });
  }
}
