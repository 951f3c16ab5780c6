/** What is in front and in which language, and how the address and storage follow it. */

import type { Scene } from "../core/link.js";
import type { Level, LinkError } from "../core/types.js";
import type { ShortwayIsland, ShortwaySpider } from "../elements.js";
import { type PageLanguage, pageLanguage } from "../page/link-messages.js";
import { createWidget, tools, type Widget } from "../page/tools.js";
import { Address } from "./address.js";
import { type Say, speaker } from "./messages/index.js";
import { hasProgress, loadProgress, saveProgress } from "./progress.js";
import * as scenes from "./scenes.js";
import { Shelf } from "./shelf/shelf.js";
import { Store } from "./storage.js";

export type Explorers = { island: ShortwayIsland; spider: ShortwaySpider };

/** A thumbnail can wait until the strokes pause. */
const REDRAW_MS = 150;

export class AppState {
  readonly store = new Store("localStorage");
  /** Explore has these two for good. An exercise gets an element of its own, so they never hold one. */
  readonly explorers: Explorers;
  readonly shelf: Shelf;
  readonly redraw: () => void;

  puzzle = scenes.PUZZLES.find((name) => name === this.store.get("puzzle")) ?? "island";
  language: PageLanguage = pageLanguage([this.store.get("language"), ...navigator.languages]);
  difficulty: Level =
    scenes.LEVELS.find((name) => name === this.store.get("difficulty")) ?? "rising";
  /** Why the address could not be opened. */
  linkProblem: LinkError | undefined;

  readonly #address = new Address();
  /** The open exercises, by their keys in storage. A link's is stored only once it is used. */
  readonly #open = new Map<string, Scene>();
  /** Program keeps its elements too, since a class's table is in them and is not stored. */
  readonly #programs = new Map<scenes.Puzzle, Widget>();
  #exercise: Widget | undefined;
  #typedSeed = "";
  #redrawTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(explorers: Explorers, redraw: () => void) {
    this.explorers = explorers;
    this.redraw = redraw;
    this.shelf = new Shelf(this.store, explorers.island);
  }

  get widget(): Widget {
    return this.#exercise ?? this.explorers[this.puzzle];
  }

  get activity(): scenes.Activity {
    return this.#exercise ? scenes.activityOf(scenes.of(this.#exercise)) : "explore";
  }

  get scene(): Scene {
    return scenes.changed(scenes.of(this.widget), { lang: this.language });
  }

  get say(): Say {
    return speaker(this.language);
  }

  /** The map of the island that is set as an exercise, if one is. */
  get exerciseMap(): string | undefined {
    return this.#open.get(keyOf("island", "practice"))?.attributes.map;
  }

  /** The last round or exercise with work on it that gave way to another. */
  get earlier(): Scene | undefined {
    const scene = this.#stored(`earlier.${this.puzzle}`);
    return scene && !scenes.askTheSame(scene, this.scene) ? scene : undefined;
  }

  start(): void {
    let activity = scenes.ACTIVITIES.find((name) => name === this.store.get("activity"));
    for (const puzzle of scenes.PUZZLES) {
      const explorer = this.explorers[puzzle];
      const last = this.#stored(keyOf(puzzle, "explore")) ?? this.#stored(puzzle);
      const key = keyOf(puzzle, "practice");
      let open = this.#stored(key);
      if (last && scenes.activityOf(last) === "explore") scenes.show(explorer, last);
      else if (last) {
        // Before there were rounds, Practice was a mode of the one scene that was stored.
        open ??= last;
        if (puzzle === this.puzzle) activity ??= "practice";
      }
      if (open) {
        this.#open.set(key, open);
        if (scenes.haveOneAnswer(createWidget(open), explorer))
          scenes.show(explorer, scenes.other(explorer));
      }
      explorer.addEventListener("shortway-change", () => {
        if (puzzle === "island") this.shelf.keep();
        this.#used();
      });
      explorer.addEventListener("shortway-view", () => this.#used());
      // A script can cover the answer too, and the thumbnails must follow.
      new MutationObserver(this.redraw).observe(explorer, { attributeFilter: ["covered"] });
    }
    this.shelf.adopt();
    addEventListener("storage", () => {
      if (this.#exercise) loadProgress(this.store, this.#exercise);
      this.redraw();
    });
    addEventListener("hashchange", () => this.#openAddress());
    if (!location.hash) this.#resume(activity ?? "explore");
    this.#openAddress();
  }

  #stored(key: string): Scene | undefined {
    const scene = tools().decodeLink(this.store.get(key) ?? "");
    return typeof scene === "string" ? undefined : scene;
  }

  #openAddress(): void {
    const fragment = this.#address.read();
    const scene = fragment ? tools().decodeLink(fragment) : undefined;
    // A faulty address stays as it is, so that the reader can compare it with the one that was sent.
    this.linkProblem = typeof scene === "string" ? scene : undefined;
    if (typeof scene === "object") {
      this.language = pageLanguage([scene.attributes.lang, this.language]);
      this.#show(scene);
    }
    if (!this.linkProblem) this.#address.write(tools().encodeLink(this.scene));
    this.redraw();
  }

  #show(scene: Scene, card?: string): void {
    const activity = scenes.activityOf(scene);
    this.puzzle = scenes.puzzleOf(scene);
    const explorer = this.explorers[this.puzzle];
    const exercise = activity === "explore" ? undefined : this.#elementFor(scene);
    this.#bringToFront(exercise);
    if (!exercise) scenes.show(explorer, scene);
    else {
      this.#open.set(keyOf(this.puzzle, activity), scenes.of(exercise));
      this.difficulty =
        scenes.LEVELS.find((name) => name === scene.attributes.difficulty) ?? this.difficulty;
      if (activity !== "practice" || !scenes.haveOneAnswer(exercise, explorer)) return;
      scenes.show(explorer, scenes.other(explorer));
    }
    if (this.puzzle === "island") this.shelf.adopt(card);
  }

  #elementFor(scene: Scene): Widget {
    const isProgram = scenes.activityOf(scene) === "program";
    const kept = isProgram ? this.#programs.get(this.puzzle) : undefined;
    const exercise = kept ?? createWidget(scenes.changed(scene, { lang: undefined }));
    if (kept) scenes.show(kept, scene);
    else {
      exercise.addEventListener("shortway-progress", () => {
        saveProgress(this.store, exercise);
        this.#used();
      });
    }
    if (isProgram) this.#programs.set(this.puzzle, exercise);
    loadProgress(this.store, exercise);
    return exercise;
  }

  /** Without an exercise, the explorer is in front. */
  #bringToFront(exercise: Widget | undefined): void {
    if (exercise === this.#exercise) return;
    this.#exercise?.remove();
    this.#exercise = exercise;
    if (exercise) this.explorers[this.puzzle].before(exercise);
  }

  /** Goes on where the visitor left this activity, or else begins it. */
  #resume(activity: scenes.Activity): void {
    const key = keyOf(this.puzzle, activity);
    if (activity !== "explore") {
      const fresh = activity === "program" ? scenes.program(this.puzzle) : this.#freshRound();
      this.#show(this.#open.get(key) ?? this.#stored(key) ?? fresh);
    } else this.#bringToFront(undefined);
  }

  #freshRound(): Scene {
    return scenes.round(this.puzzle, { difficulty: this.difficulty, seed: scenes.freshSeed() });
  }

  choosePuzzle(puzzle: scenes.Puzzle): void {
    const { activity } = this;
    this.puzzle = puzzle;
    this.#resume(activity);
    this.#chosen();
  }

  chooseActivity(activity: scenes.Activity): void {
    this.#resume(activity);
    if (activity === "explore") this.showAllTools();
    else this.#chosen();
  }

  /** A link can hide tools, which the visitor must be able to get back. */
  showAllTools(): void {
    this.widget.removeAttribute("hide");
    if (this.activity === "explore") this.widget.removeAttribute("mode");
    this.#chosen();
  }

  chooseLanguage(language: PageLanguage): void {
    this.language = language;
    this.store.set("language", language);
    this.#chosen();
  }

  /** `card` is its key, if it is from the shelf. */
  chooseMap(map: string, card?: string): void {
    const cover = map === this.exerciseMap && { covered: "" };
    const changes = { map, index: undefined, route: undefined, ...cover };
    this.#show(scenes.changed(this.scene, changes), card);
    this.#chosen();
  }

  newRound(difficulty = this.difficulty): void {
    this.difficulty = difficulty;
    this.store.set("difficulty", difficulty);
    this.begin(this.#freshRound());
  }

  /** As it was typed, since a space at its end may yet be followed by a word. */
  get programSeed(): string {
    const { seed = "" } = this.scene.attributes;
    return this.#typedSeed.trim() === seed ? this.#typedSeed : seed;
  }

  chooseProgramSeed(seed: string): void {
    this.#typedSeed = seed;
    this.#show(scenes.program(this.puzzle, seed.trim()));
    this.#chosen();
  }

  /** Sets the island or the jump on screen as an exercise. */
  practiseThis(): void {
    this.begin(scenes.exerciseOf(this.widget));
  }

  begin(scene: Scene): void {
    this.#address.keepForBack();
    this.#show(scene);
    this.#chosen();
    scrollTo(0, 0);
  }

  #chosen(): void {
    this.#used();
    this.redraw();
  }

  /** The visitor has done something. Only then is the scene stored, so a link alone changes nothing. */
  #used(): void {
    const { scene, puzzle, activity, store } = this;
    const link = tools().encodeLink(scene);
    const hasTools = !scene.attributes.hide && scene.attributes.mode !== "view";
    const mode = activity === "explore" ? undefined : scene.attributes.mode;
    const withTools = (): string =>
      tools().encodeLink(scenes.changed(scene, { hide: undefined, mode }));
    this.linkProblem = undefined;
    const before = activity === "practice" && this.#stored(keyOf(puzzle, activity));
    if (before && !scenes.askTheSame(before, scene) && hasProgress(store, before))
      store.set(`earlier.${puzzle}`, tools().encodeLink(before));
    store.set("puzzle", puzzle);
    store.set("activity", activity);
    store.set(keyOf(puzzle, activity), hasTools ? link : withTools());
    this.#address.write(link);
    clearTimeout(this.#redrawTimer);
    this.#redrawTimer = setTimeout(this.redraw, REDRAW_MS);
  }
}

function keyOf(puzzle: scenes.Puzzle, activity: scenes.Activity): string {
  return activity === "explore" ? `last.${puzzle}` : `last.${puzzle}.${activity}`;
}
