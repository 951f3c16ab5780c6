/** The fields that choose a round, for sharing it and for printing it. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../core/link.js";
import { select, textField } from "./fields.js";
import { named } from "./messages/index.js";
import { changed, freshSeed, LEVELS, round } from "./scenes.js";
import type { AppState } from "./state.js";

const COUNTS = Array.from({ length: 20 }, (_, place): [string, string] => [
  `${place + 1}`,
  `${place + 1}`,
]);

export class RoundForm {
  /** It starts as the round on screen, if there is one. */
  scene: Scene;

  readonly #app: AppState;

  constructor(app: AppState) {
    const { scene, puzzle, difficulty, language: lang } = app;
    const start = scene.tag === "quiz" ? scene : round(puzzle, { difficulty, lang });
    this.scene = changed(start, { seed: start.attributes.seed ?? freshSeed() });
    this.#app = app;
  }

  render(redraw: () => void, hasSeed = true): TemplateResult {
    const { say } = this.#app;
    const { count = "", difficulty = "", seed = "" } = this.scene.attributes;
    const set = (name: "count" | "difficulty" | "seed") => (value: string) => {
      this.scene = changed(this.scene, { [name]: value });
      redraw();
    };
    return html`${select(say("count"), COUNTS, count, set("count"))}
      ${select(say("difficulty"), named(say, LEVELS), difficulty, set("difficulty"))}
      ${hasSeed ? textField(say("seed"), seed, set("seed")) : ""}`;
  }
}
