/** Which puzzle is in front and in which language, and how the address and storage follow it. */

import type { Scene } from "../core/link.js";
import type { LinkError, Mode, Tag } from "../core/types.js";
import { type PageLanguage, pageLanguage } from "../page/link-messages.js";
import { tools, type Widget } from "../page/tools.js";
import { Address } from "./address.js";
import { type Say, speaker } from "./messages/index.js";
import { loadProgress, saveProgress } from "./progress.js";
import { DIFFICULTIES, freshSeed, sceneOf, sceneWith, seeded, show } from "./scenes.js";
import { Shelf } from "./shelf/shelf.js";
import { Store } from "./storage.js";

export type Widgets = { [Name in Tag]: HTMLElementTagNameMap[`shortway-${Name}`] };

export const PUZZLES: Tag[] = ["island", "spider"];

export class AppState {
  readonly store = new Store("localStorage");
  readonly widgets: Widgets;
  readonly shelf: Shelf;
  readonly redraw: () => void;

  puzzle: Tag = PUZZLES.find((tag) => tag === this.store.get("puzzle")) ?? "island";
  language: PageLanguage = pageLanguage([this.store.get("language"), ...navigator.languages]);
  difficulty = DIFFICULTIES.find((level) => level === this.store.get("difficulty")) ?? "medium";
  /** Why the address could not be opened. */
  linkProblem: LinkError | undefined;

  readonly #address = new Address();
  #redrawTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(widgets: Widgets, redraw: () => void) {
    this.widgets = widgets;
    this.redraw = redraw;
    this.shelf = new Shelf(this.store, widgets.island);
  }

  get widget(): Widget {
    return this.widgets[this.puzzle];
  }

  get scene(): Scene {
    return sceneWith(sceneOf(this.widget), { lang: this.language });
  }

  get say(): Say {
    return speaker(this.language);
  }

  start(): void {
    for (const tag of PUZZLES) {
      const widget: Widget = this.widgets[tag];
      const last = tools().decodeLink(this.store.get(`last.${tag}`) ?? this.store.get(tag) ?? "");
      if (typeof last !== "string" && last.tag === tag) this.#show(last);
      widget.addEventListener("shortway-change", () => {
        if (tag === "island") this.shelf.keep();
        this.#used();
      });
      // A script can cover the answer too, and the thumbnails must follow.
      new MutationObserver(this.redraw).observe(widget, { attributeFilter: ["covered"] });
      widget.addEventListener("shortway-view", () => this.#used());
      widget.addEventListener("shortway-progress", () => {
        saveProgress(this.store, widget);
        this.#used();
      });
    }
    this.shelf.adopt();
    addEventListener("storage", () => {
      for (const widget of Object.values(this.widgets)) loadProgress(this.store, widget);
      this.redraw();
    });
    addEventListener("hashchange", () => this.#openAddress());
    this.#openAddress();
  }

  #openAddress(): void {
    const fragment = this.#address.read();
    const scene = fragment ? tools().decodeLink(fragment) : undefined;
    if (typeof scene === "string") {
      // The address stays as it is, so that the reader can compare it with the one that was sent.
      this.linkProblem = scene;
    } else {
      if (scene) {
        const { lang, difficulty } = scene.attributes;
        this.puzzle = scene.tag;
        this.language = pageLanguage([lang, this.language]);
        this.difficulty = DIFFICULTIES.find((level) => level === difficulty) ?? this.difficulty;
        this.#show(scene);
      }
      this.linkProblem = undefined;
      this.#address.write(tools().encodeLink(this.scene));
    }
    this.redraw();
  }

  #show(scene: Scene, card?: string): void {
    show(this.widgets[scene.tag], scene);
    loadProgress(this.store, this.widgets[scene.tag]);
    if (scene.tag === "island") this.shelf.adopt(card);
  }

  choosePuzzle(puzzle: Tag): void {
    this.puzzle = puzzle;
    this.#chosen();
  }

  chooseLanguage(language: PageLanguage): void {
    this.language = language;
    this.store.set("language", language);
    this.#chosen();
  }

  chooseMode(mode: Mode): void {
    Object.assign(this.widget, { mode, hide: undefined });
    loadProgress(this.store, this.widget);
    // An empty board is nothing to practise on.
    if (mode === "practice" && this.widget.state === null) this.newExercise();
    else this.#chosen();
  }

  /** `card` is its key, if it is from the shelf. */
  chooseMap(map: string, card?: string): void {
    this.#show(sceneWith(this.scene, { map, index: undefined, route: undefined }), card);
    this.#chosen();
  }

  newExercise(difficulty = this.difficulty): void {
    this.#address.keepForBack();
    this.difficulty = difficulty;
    this.store.set("difficulty", difficulty);
    this.#show(seeded(this.scene, freshSeed(), difficulty));
    this.#chosen();
  }

  #chosen(): void {
    this.#used();
    this.redraw();
  }

  /** The visitor has done something. Only then is the scene stored, so a link alone changes nothing. */
  #used(): void {
    const link = tools().encodeLink(this.scene);
    this.linkProblem = undefined;
    this.store.set("puzzle", this.puzzle);
    this.store.set(`last.${this.puzzle}`, link);
    this.#address.write(link);
    // The work is safe by now, and its thumbnail need not hold up the board.
    clearTimeout(this.#redrawTimer);
    this.#redrawTimer = setTimeout(this.redraw);
  }
}
