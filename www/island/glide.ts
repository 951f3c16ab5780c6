import { prefersMotion } from "../element/layout.js";

const GLIDE_MS = 160;

type Spot = [x: number, y: number];

const shown = new WeakMap<SVGSVGElement, { view: string | null; path: string }>();

function spotsOf(path: string): Spot[] {
  return [...path.matchAll(/(-?\d+) (-?\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

/** Lets each stop of a changed route come from the nearest of the last one. Safari shows it at once. */
export function glide(figure: SVGSVGElement): void {
  const [before, view] = [shown.get(figure), figure.getAttribute("viewBox")];
  const path = figure.querySelector(".answer .route")?.getAttribute("d") ?? "";
  shown.set(figure, { view, path });
  const hasMoved = before?.path && before.view === view && before.path !== path;
  if (!hasMoved || !prefersMotion() || figure.closest(".dense")) return;
  const old = spotsOf(before.path);
  const nearest = (spot: Spot): Spot => {
    const away = ([x, y]: Spot): number => Math.hypot(x - spot[0], y - spot[1]);
    return old.reduce((best, other) => (away(other) < away(best) ? other : best));
  };
  for (const shape of figure.querySelectorAll(".answer > path")) {
    const end = shape.getAttribute("d") ?? "";
    const start = end.replace(/(-?\d+) (-?\d+)/g, (_, x, y) => nearest([+x, +y]).join(" "));
    shape.animate(
      { d: [`path("${start}")`, `path("${end}")`] },
      { duration: GLIDE_MS, easing: "ease-out" },
    );
  }
}
