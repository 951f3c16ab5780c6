import { prefersMotion } from "../element/device.js";
import { distance, spotsOf } from "./spots.js";

/** Motion that starts by itself has to end within five seconds (WCAG 2.2.2). */
const VOYAGE_MS = 4500;

interface Voyage {
  /** The route's path. There is none while the boat is moored. */
  path?: string | null;
  animation?: Animation;
}

/** Asking the boat for its animations would lay out the whole figure in the middle of a stroke. */
const voyages = new WeakMap<SVGSVGElement, Voyage>();

/** Once round the path, at an even speed. */
function keyframesAlong(path: string): PropertyIndexedKeyframes {
  const corners = spotsOf(path);
  const loop = [...corners, ...corners.slice(0, 1)];
  const waysSailed: number[] = [];
  let length = 0;
  for (const [place, corner] of loop.entries()) {
    length += distance(loop[place - 1] ?? corner, corner);
    waysSailed.push(length);
  }
  return {
    transform: loop.map(([x, y]) => `translate(${x}px, ${y}px)`),
    offset: waysSailed.map((way) => way / length),
  };
}

/** Sends the boat once round each new route, or moors it. */
export function sail(figure: SVGSVGElement, isUnderWay: boolean): void {
  const boat = figure.querySelector(".boat");
  const route = figure.querySelector(".answer .route");
  const path = isUnderWay ? route?.getAttribute("d") : undefined;
  const before = voyages.get(figure);
  if (before?.path === path) return;
  before?.animation?.cancel();
  voyages.set(figure, { path });
  if (!boat || !path || !prefersMotion() || figure.closest(".dense")) return;
  const animation = boat.animate(keyframesAlong(path), {
    duration: VOYAGE_MS,
    easing: "ease-in-out",
  });
  voyages.set(figure, { path, animation });
}
