/** What the teacher has chosen to share. Everything that is handed out is made from its scene. */

import { html, type TemplateResult } from "lit";
import type { Scene } from "../../core/link.js";
import { checkbox } from "../../element/controls.js";
import type { App } from "../app.js";
import { select } from "../fields.js";
import { named } from "../messages/index.js";
import { changed, exerciseOf } from "../scenes.js";
import { figureOf } from "./picture.js";

export const DESTINATIONS = ["link", "website", "file"] as const;

export type Destination = (typeof DESTINATIONS)[number];
type Content = "onScreen" | "oneExercise" | "programming";

export class Choice {
  destination: Destination = "link";

  readonly #app: App;
  /** The island or the jump on screen. There is none on a summary or an empty board. */
  readonly #exercise: Scene | undefined;
  #content: Content | undefined;
  /** How a figure is shown on a website or in a file. */
  #manner: Scene["attributes"] = {};

  constructor(app: App) {
    const shown = figureOf(app.widget);
    this.#app = app;
    if (!shown) return;
    const hasAnswer = shown.result || (shown.mode === "practice" && shown.state);
    if (hasAnswer) this.#exercise = changed(exerciseOf(shown), { lang: app.state.language });
  }

  /** What there is to choose from. */
  get #contents(): Content[] {
    if (this.#app.state.activity === "program") return ["programming"];
    return this.#exercise ? ["onScreen", "oneExercise"] : ["onScreen"];
  }

  get content(): Content {
    const contents = this.#contents;
    return contents.find((content) => content === this.#content) ?? contents[0] ?? "onScreen";
  }

  get #hasManner(): boolean {
    const isEmbedded = this.destination === "website" || this.destination === "file";
    return isEmbedded && this.content === "onScreen" && this.#app.state.activity === "explore";
  }

  get scene(): Scene {
    if (this.content === "oneExercise" && this.#exercise) return this.#exercise;
    return changed(this.#app.scene, this.#hasManner ? this.#manner : { hide: undefined });
  }

  render(redraw: () => void): TemplateResult {
    const { say } = this.#app;
    const setContent = (content: Content): void => {
      this.#content = content;
      redraw();
    };
    return html`<div class="fields">
        ${select(say("content"), named(say, this.#contents), this.content, setContent, "long")}
      </div>
      ${this.#hasManner ? this.#mannerFields(redraw) : ""}`;
  }

  #mannerFields(redraw: () => void): TemplateResult {
    const { say } = this.#app;
    const { mode, hide = "", covered } = this.scene.attributes;
    const set = (changes: Scene["attributes"]): void => {
      this.#manner = { ...this.#manner, ...changes };
      redraw();
    };
    const shows = (part: "toolbar" | "explanation"): TemplateResult => {
      const others = hide.split(" ").filter((word) => word && word !== part);
      const toggle = (isShown: boolean): void => {
        const hidden = isShown ? others : [...others, part];
        set({ hide: hidden.join(" ") || undefined });
      };
      return checkbox(say(part), !hide.includes(part), toggle);
    };
    return html`<div>
      ${checkbox(say("editable"), mode !== "view", (on) => set({ mode: on ? undefined : "view" }))}
      ${mode === "view" ? "" : shows("toolbar")} ${shows("explanation")}
      ${checkbox(say("covered"), covered !== undefined, (on) => set({ covered: on ? "" : undefined }))}
    </div>`;
  }
}
