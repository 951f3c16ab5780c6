/** The app's state: which puzzle is in front, in which language, and how address and storage follow. */

import type { Puzzle, Scene } from "../core/link.js";
import { type PageLanguage, pageLanguage } from "../page/link-messages.js";
import { hasWasm, tools, type Widget } from "../page/tools.js";
import { type Key, type Say, speaker } from "./messages/index.js";
import { contentOf, freshSeed, sceneOf, sceneWith, seeded, show } from "./scenes.js";
import { linkTo } from "./snippets.js";
import { keep, recall, recallScene, remember } from "./storage.js";

export const PUZZLES: Puzzle[] = ["island", "spider"];

export class AppState {
  puzzle: Puzzle = recall("puzzle") === "spider" ? "spider" : "island";
  language: PageLanguage = pageLanguage([recall("language"), ...navigator.languages]);
  difficulty = "medium";
  /** Why the address could not be opened. */
  linkProblem: Key | undefined;

  readonly widgets: Record<Puzzle, Widget>;
  readonly redraw: () => void;
  #mapBefore: string | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(widgets: Record<Puzzle, Widget>, redraw: () => void) {
    this.widgets = widgets;
    this.redraw = redraw;
  }

  get widget(): Widget {
    return this.widgets[this.puzzle];
  }

  get scene(): Scene {
    return sceneOf(this.widget, this.language);
  }

  /** The address of the scene on screen. */
  get link(): string {
    return linkTo(new URL(location.href), this.scene);
  }

  get say(): Say {
    return speaker(this.language);
  }

  start(): void {
    if (!hasWasm()) return;
    for (const puzzle of PUZZLES) {
      const widget = this.widgets[puzzle];
      const stored = recallScene(puzzle);
      if (stored?.puzzle === puzzle) show(widget, stored);
      widget.addEventListener("shortway-change", () => {
        keep(contentOf(widget), this.#mapBefore);
        this.#changed();
      });
      // Covering is no edit and fires no event, but the address holds it.
      const covering = new MutationObserver(() => this.linkProblem || this.#changed());
      covering.observe(widget, { attributeFilter: ["covered"] });
    }
    addEventListener("hashchange", () => this.#openAddress());
    this.#openAddress();
  }

  #openAddress(): void {
    const scene = location.hash.length > 1 ? tools().decodeLink(location.hash) : undefined;
    if (typeof scene === "string") {
      // The address stays as it is, so that the reader can compare it with the one that was sent.
      this.linkProblem = scene;
      this.#mapBefore = contentOf(this.widgets.island).attributes.map;
      this.redraw();
      return;
    }
    if (scene) {
      this.puzzle = scene.puzzle;
      this.language = pageLanguage([scene.attributes.lang, this.language]);
      this.difficulty = scene.attributes.difficulty ?? this.difficulty;
      show(this.widget, scene);
    }
    this.#changed();
  }

  choosePuzzle(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    remember("puzzle", puzzle);
    this.#changed();
  }

  chooseLanguage(language: PageLanguage): void {
    this.language = language;
    remember("language", language);
    this.#changed();
  }

  chooseMode(mode: string): void {
    this.widget.setAttribute("mode", mode);
    // An empty board is nothing to practise on.
    if (mode === "practice" && this.widget.state === null) this.newExercise();
    else this.#changed();
  }

  chooseMap(map: string): void {
    show(this.widget, sceneWith(this.scene, { map }));
    this.#changed();
  }

  newExercise(difficulty = this.difficulty): void {
    this.difficulty = difficulty;
    show(this.widget, seeded(this.scene, freshSeed(), difficulty));
    this.#changed();
  }

  #changed(): void {
    this.linkProblem = undefined;
    this.#mapBefore = contentOf(this.widgets.island).attributes.map;
    if (hasWasm()) this.#writeAddress(true);
    this.redraw();
  }

  #writeAddress(mayRetry: boolean): void {
    clearTimeout(this.#retry);
    try {
      history.replaceState(null, "", this.link);
    } catch {
      // A sandbox forbids this for good, and Safari for some seconds after many quick edits.
      if (mayRetry) this.#retry = setTimeout(() => this.#writeAddress(false), 10_000);
    }
  }
}
