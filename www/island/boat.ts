import { prefersMotion } from "../element/device.js";
import { distance, spotsOf } from "./spots.js";

/** Motion that starts by itself has to end within five seconds (WCAG 2.2.2). */
const VOYAGE_MS = 4500;

/** Asking the boat for its animations would lay out the whole figure in the middle of a stroke. */
const voyages = new WeakMap<SVGSVGElement, { course?: string | null; animation?: Animation }>();

/** Sends the boat once round each new route, or moors it. */
export function sail(figure: SVGSVGElement, isUnderWay: boolean): void {
  const boat = figure.querySelector(".boat");
  const route = figure.querySelector(".answer .route");
  const course = isUnderWay ? route?.getAttribute("d") : undefined;
  if (voyages.get(figure)?.course === course) return;
  voyages.get(figure)?.animation?.cancel();
  voyages.set(figure, { course });
  if (!boat || !course || !prefersMotion() || figure.closest(".dense")) return;
  const stops = spotsOf(course);
  const loop = [...stops, ...stops.slice(0, 1)];
  let length = 0;
  const sailed = loop.map((stop, place) => {
    length += distance(loop[place - 1] ?? stop, stop);
    return length;
  });
  const animation = boat.animate(
    {
      transform: loop.map(([x, y]) => `translate(${x}px, ${y}px)`),
      offset: sailed.map((way) => way / length),
    },
    { duration: VOYAGE_MS, easing: "ease-in-out" },
  );
  voyages.set(figure, { course, animation });
}
