import { prefersMotion } from "../element/device.js";
import { distance, SPOT, type Spot, spotsOf } from "./spots.js";

const GLIDE_MS = 160;

interface Shown {
  view: string | null;
  path: string;
  animations: Animation[];
}

const shown = new WeakMap<SVGSVGElement, Shown>();

/**
 * Moves each corner of a changed route from the nearest corner of the route before. Safari cannot animate
 * a path, and shows it at once. So does a stroke under way, whose route has to keep up with the hand.
 */
export function glide(figure: SVGSVGElement, isStroking: boolean): void {
  const before = shown.get(figure);
  const view = figure.getAttribute("viewBox");
  const path = figure.querySelector(".answer .route")?.getAttribute("d") ?? "";
  if (before?.path === path && before.view === view) return;
  for (const animation of before?.animations ?? []) animation.cancel();
  const animations: Animation[] = [];
  shown.set(figure, { view, path, animations });
  const hasMoved = before?.path && before.view === view;
  if (!hasMoved || isStroking || !prefersMotion() || figure.closest(".dense")) return;
  const old = spotsOf(before.path);
  const nearest = (spot: Spot): Spot =>
    old.reduce((best, other) => (distance(other, spot) < distance(best, spot) ? other : best));
  for (const shape of figure.querySelectorAll(".answer > path")) {
    const end = shape.getAttribute("d") ?? "";
    const start = end.replace(SPOT, (_, x, y) => nearest([Number(x), Number(y)]).join(" "));
    const d = [`path("${start}")`, `path("${end}")`];
    animations.push(shape.animate({ d }, { duration: GLIDE_MS, easing: "ease-out" }));
  }
}
