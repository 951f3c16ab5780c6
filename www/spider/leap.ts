import { prefersMotion } from "../element/device.js";

/** The spider crouches, jumps towards the fly, rests where it lands and fades back home. */
export function leap(figure: SVGSVGElement, [x, y]: [number, number], misses: boolean): void {
  const spider = figure.querySelector<SVGGElement>(".spider .creature");
  if (!spider) return;
  const size = spider.transform.baseVal.getItem(1).matrix.a;
  // After a near miss, the fly shows through.
  const rest = misses ? 0.25 : 1;
  const at = (offset: number, along: number, height: number, opacity = 1): Keyframe => ({
    offset,
    opacity,
    transform: `translate(${x * along}px, ${y * along}px) scale(${height * size})`,
  });
  // With reduced motion, the spider is simply shown where it lands.
  const frames = prefersMotion()
    ? [
        at(0, 0, 1),
        at(0.1, -0.03, 0.85),
        at(0.25, 0.5, 1.7),
        at(0.4, 1, 1, rest),
        at(0.85, 1, 1, rest),
        at(1, 1, 1, 0),
      ]
    : [at(0, 1, 1, rest), at(1, 1, 1, rest)];
  spider.animate(frames, 1800);
}
