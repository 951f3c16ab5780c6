import { prefersMotion } from "../element/layout.js";

const SAMPLES = 80;
/** Motion that starts by itself has to end within five seconds (WCAG 2.2.2). */
const VOYAGE_MS = 4500;

/** Asking the boat for its animations would lay out the whole figure in the middle of a stroke. */
const voyages = new WeakMap<SVGSVGElement, { course?: string | null; animation?: Animation }>();

/** Sends the boat once round each new route, or moors it. */
export function sail(figure: SVGSVGElement, isUnderWay: boolean): void {
  const boat = figure.querySelector(".boat");
  const route = figure.querySelector<SVGPathElement>(".answer .route");
  const course = isUnderWay ? route?.getAttribute("d") : undefined;
  if (voyages.get(figure)?.course === course) return;
  voyages.get(figure)?.animation?.cancel();
  voyages.set(figure, { course });
  if (!boat || !route || !isUnderWay || !prefersMotion() || figure.closest(".dense")) return;
  const length = route.getTotalLength();
  const transform = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const { x, y } = route.getPointAtLength((length * sample) / SAMPLES);
    return `translate(${x}px, ${y}px)`;
  });
  const animation = boat.animate({ transform }, { duration: VOYAGE_MS, easing: "ease-in-out" });
  voyages.set(figure, { course, animation });
}
