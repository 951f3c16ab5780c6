/** The entry of `dist/shortway.js`. */

import { Model } from "glue/shortway.js";
import { decodeLink, encodeLink, type Scene, toScene } from "./core/link.js";
import type { Attribute, QuizView } from "./core/types.js";
import { addLanguage } from "./elements.js";
import * as functions from "./index.js";
import { PAGE_TOOLS } from "./page/key.js";

/** The function that the build wraps this script in. */
declare const WHOLE_SCRIPT: () => void;

/** What our own pages need from this script's wasm instance. No promise covers it. */
const pageTools = {
  encodeLink,
  decodeLink,
  /** Draws an island with its route. */
  drawIsland(svg: SVGSVGElement, map: string): void {
    const island = new Model("island", 0);
    island.set("mode", "view");
    island.set("map", map);
    island.draw(svg);
    island.free();
  },
  /** The exercises of a quiz's round. */
  round({ attributes }: Scene): Scene[] {
    const quiz = new Model("quiz", 0);
    for (const [name, value] of Object.entries(attributes)) quiz.set(name as Attribute, value);
    const { tasks } = quiz.view() as QuizView;
    quiz.free();
    return tasks.map(toScene);
  },
  source: (): string => `(${WHOLE_SCRIPT})();\n`,
};

export type PageTools = typeof pageTools;

// A second copy must leave the first alone, since the elements on the page belong to that one.
// The test is for our key, because an element with the id "Shortway" also defines that name.
if (!Object(Reflect.get(globalThis, "Shortway"))[PAGE_TOOLS]) {
  Object.assign(globalThis, { Shortway: { ...functions, addLanguage, [PAGE_TOOLS]: pageTools } });
}
