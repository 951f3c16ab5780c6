/** The elements: one for each activity of each puzzle, of which one is in front. */

import type { Scene } from "../core/link.js";
import type { ShortwayIsland, ShortwaySpider } from "../elements.js";
import { createWidget, type Widget } from "../page/tools.js";
import { type Progress, progressKey } from "./progress.js";
import { type State, sceneOf } from "./reducer.js";
import { askTheSame, isCovered, of, type Place, PUZZLES, placeOf, show } from "./scenes.js";

export type Explorers = { island: ShortwayIsland; spider: ShortwaySpider };

export class Stage {
  /** Explore has these two for good, so they never hold an exercise. */
  readonly explorers: Explorers;
  front: Widget;

  readonly #progress: Progress;
  readonly #onProgress: () => void;
  /** They wait off the page, since their Undo is not stored. */
  readonly #exercises = new Map<Place, Widget>();

  constructor(explorers: Explorers, state: State, progress: Progress, onProgress: () => void) {
    this.explorers = explorers;
    this.front = explorers[state.puzzle];
    this.#progress = progress;
    this.#onProgress = onProgress;
    for (const puzzle of PUZZLES)
      show(explorers[puzzle], sceneOf({ ...state, puzzle, activity: "explore" }));
    this.follow(state, state);
  }

  /** An element is given its scene only if that is new, so that it keeps all else as it is. */
  follow(before: State, state: State): void {
    const place = placeOf(state);
    const isNew = state.open[place] !== before.open[place];
    const widget =
      state.activity === "explore" ? this.#explorer(state, isNew) : this.#exercise(state, isNew);
    const explorers: Widget[] = Object.values(this.explorers);
    if (widget !== this.front && !explorers.includes(this.front)) this.front.remove();
    if (!widget.isConnected) this.explorers[state.puzzle].before(widget);
    for (const explorer of explorers) explorer.hidden = explorer !== widget;
    this.front = widget;
    if (!widget.fills) widget.fills = true;
  }

  /** The exercise whose progress is stored under this key starts afresh when it is next shown. */
  discard(key: string): void {
    for (const [place, widget] of this.#exercises)
      if (progressKey(of(widget)) === key) this.#exercises.delete(place);
  }

  #explorer(state: State, isNew: boolean): Widget {
    const [explorer, scene] = [this.explorers[state.puzzle], sceneOf(state)];
    if (isNew) show(explorer, scene);
    explorer.covered = state.isGuarding || isCovered(scene);
    return explorer;
  }

  #exercise(state: State, isNew: boolean): Widget {
    const [place, scene] = [placeOf(state), sceneOf(state)];
    let widget = this.#exercises.get(place);
    // Its seed changes with each key that is typed, so Program keeps its element.
    if (widget && isNew && state.activity === "program") show(widget, scene);
    else if (!widget || isNew) {
      if (widget && !askTheSame(of(widget), scene)) this.#progress.leave(widget);
      widget = this.#create(scene);
    }
    this.#exercises.set(place, widget);
    this.#progress.load(widget);
    return widget;
  }

  #create(scene: Scene): Widget {
    const widget = createWidget(scene);
    widget.addEventListener("shortway-progress", () => {
      this.#progress.save(widget);
      this.#onProgress();
    });
    return widget;
  }
}
