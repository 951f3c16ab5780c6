/** What the spider element asks of Rust. */

import * as glue from "glue/shortway.js";
import type { WebOptions } from "./types.js";
import { call } from "./wasm.js";

export type Creature = "spider" | "fly";

export interface WebScene {
  spider: string;
  fly: string;
  rings: number;
  radials: number;
}

export interface Jump {
  distance: number;
  /** The exact form, such as "√(13 + 6√2)". */
  text: string;
}

/** The steps of the calculation, as `Working` in `src/spider/jump.rs` describes them. */
export interface Working {
  arrangement: "same-point" | "centre" | "same-radial" | "opposite" | "triangle";
  a: number;
  b: number;
  spiderAngle: string;
  flyAngle: string;
  spacing: string;
  difference: string;
  theta: string;
  exactCosine?: string;
  cosine: number;
  substituted: string;
  square: string;
}

type Mistake = "no-root" | "walk" | "pythagoras" | "sign" | "radians" | "miscount";

export type Judgement =
  | { verdict: "right" | "rounding" | "short" | "long" | Mistake; value: number; other?: Mistake }
  | { verdict: "unreadable" | "no-length"; value?: undefined; place?: number };

/** The layers of the figure, as `WebOverlay` in `src/spider/figure.rs` describes them. */
export interface WebOverlay {
  jump?: string;
  walk?: boolean;
  working?: boolean;
  selected?: Creature;
  leap?: number;
}

/** Checks what is given, and fills in the rest from the seed, or else from the example. */
export function completeScene(given: Partial<WebScene>, seed?: string, difficulty = ""): WebScene {
  return call(() => glue.completeScene({ ...given, seed }, difficulty));
}

export function resizeWeb(scene: WebScene, web: WebOptions): WebScene {
  return call(() => glue.resizeWeb(scene, { ...scene, ...web }));
}

export function jump(scene: WebScene): Jump {
  return call(() => glue.jump(scene));
}

export function working(scene: WebScene): Working {
  return call(() => glue.working(scene));
}

/** Where a key takes a creature, if it is an arrow key. */
export function stepPoint(scene: WebScene, creature: Creature, key: string): string | undefined {
  return call(() => glue.stepPoint(scene, scene[creature], key));
}

/** `x` and `y` are shares of the figure's width and height. */
export function nearestPoint(scene: WebScene, x: number, y: number): string {
  return call(() => glue.nearestPoint(scene, x, y));
}

export function judgeAnswer(scene: WebScene, text: string): Judgement {
  return call(() => glue.judgeAnswer(scene, text));
}

export function leapOffset(scene: WebScene, length: number): [x: number, y: number] {
  return call(() => glue.leapOffset(scene, length));
}

export function drawWeb(svg: SVGSVGElement, scene: WebScene, overlay: WebOverlay): void {
  call(() => glue.drawWeb(svg, scene, overlay));
}
