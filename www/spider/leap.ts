import { prefersMotion } from "../element/device.js";

const LEAP_MS = 1800;

/** The spider crouches, jumps towards the fly, rests where it lands and fades back home. */
export function leap(figure: SVGSVGElement, [x, y]: [number, number], misses: boolean): void {
  const spider = figure.querySelector<SVGGElement>(".spider .creature");
  if (!spider) return;
  // Its second transform is its scale, which the animation has to keep.
  const size = spider.transform.baseVal.getItem(1).matrix.a;
  // After a near miss, the fly shows through.
  const opacityAtRest = misses ? 0.25 : 1;
  // `offset` is a share of the time, and `along` of the way. The higher the spider, the larger it looks.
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
        at(0.4, 1, 1, opacityAtRest),
        at(0.85, 1, 1, opacityAtRest),
        at(1, 1, 1, 0),
      ]
    : [at(0, 1, 1, opacityAtRest), at(1, 1, 1, opacityAtRest)];
  spider.animate(frames, LEAP_MS);
}
