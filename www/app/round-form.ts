/** The fields that choose a round, for sharing it and for printing it. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../core/link.js";
import type { App } from "./app.js";
import { select, textField } from "./fields.js";
import { named } from "./messages/index.js";
import { askTheSame, changed, freshSeed, LEVELS, round } from "./scenes.js";

const COUNTS = Array.from({ length: 20 }, (_, place): [string, string] => [
  `${place + 1}`,
  `${place + 1}`,
]);

/** The last form for each puzzle, and what was on screen when it began. */
const kept = new Map<string, { form: RoundForm; origin: Scene }>();

/** Share and Worksheet have one form, so that a key matches the homework. A new round starts it again. */
export function roundForm(app: App): RoundForm {
  const { scene } = app;
  const { puzzle, language: lang } = app.state;
  // A worksheet has no challenges, so their form is apart.
  const key = `${puzzle} ${app.state.activity === "challenges"}`;
  const last = kept.get(key);
  const goesOn = last && (scene.tag !== "quiz" || askTheSame(scene, last.origin));
  const entry = goesOn ? last : { form: new RoundForm(app), origin: scene };
  kept.set(key, entry);
  entry.form.scene = changed(entry.form.scene, { lang });
  return entry.form;
}

export class RoundForm {
  /** It starts as the round on screen, if there is one. */
  scene: Scene;
  /** Only for sharing: a sheet is the same for all. */
  pupils: "same" | "different" = "same";

  readonly #app: App;

  constructor(app: App) {
    const { scene } = app;
    const { puzzle, difficulty, activity } = app.state;
    const task = activity === "challenges" ? activity : undefined;
    const start = scene.tag === "quiz" ? scene : round(puzzle, { difficulty, task });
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
