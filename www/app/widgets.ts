/** The elements: one for each activity of each puzzle, of which one is in front. */

import type { Scene } from "../core/link.js";
import type { ShortwayIsland, ShortwaySpider } from "../elements.js";
import { createWidget, type Widget } from "../page/tools.js";
import { type ActivityKey, activityKeyOf } from "./activity-key.js";
import { type ProgressStore, progressKey } from "./progress-store.js";
import { type AppState, sceneInFront } from "./reducer.js";
import { askTheSame, isCovered, PUZZLES, sceneOf, showScene } from "./scenes.js";

export type Explorers = { island: ShortwayIsland; spider: ShortwaySpider };

export class Widgets {
  /** Explore has these two for good, so they never hold an exercise. */
  readonly explorers: Explorers;
  front: Widget;

  readonly #progress: ProgressStore;
  readonly #onProgress: () => void;
  /** Those that are not in front are kept off the page, since their Undo is not stored. */
  readonly #exercises = new Map<ActivityKey, Widget>();

  constructor(
    explorers: Explorers,
    state: AppState,
    progress: ProgressStore,
    onProgress: () => void,
  ) {
    this.explorers = explorers;
    this.front = explorers[state.puzzle];
    this.#progress = progress;
    this.#onProgress = onProgress;
    for (const puzzle of PUZZLES)
      showScene(explorers[puzzle], sceneInFront({ ...state, puzzle, activity: "explore" }));
    this.follow(state, state);
  }

  /** An element is given its scene only if that is new, so that it keeps all else as it is. */
  follow(before: AppState, state: AppState): void {
    const activityKey = activityKeyOf(state);
    const isNew = state.open[activityKey] !== before.open[activityKey];
    const widget =
      state.activity === "explore" ? this.#explorer(state, isNew) : this.#exercise(state, isNew);
    const explorers: Widget[] = Object.values(this.explorers);
    const leavesExercise = widget !== this.front && !explorers.includes(this.front);
    if (leavesExercise) this.front.remove();
    if (!widget.isConnected) this.explorers[state.puzzle].before(widget);
    for (const explorer of explorers) explorer.hidden = explorer !== widget;
    this.front = widget;
    if (!widget.fills) widget.fills = true;
  }

  /** The exercise whose progress is stored under this key starts afresh when it is next shown. */
  discard(key: string): void {
    for (const [activityKey, widget] of this.#exercises)
      if (progressKey(sceneOf(widget)) === key) this.#exercises.delete(activityKey);
  }

  #explorer(state: AppState, isNew: boolean): Widget {
    const explorer = this.explorers[state.puzzle];
    const scene = sceneInFront(state);
    if (isNew) showScene(explorer, scene);
    explorer.covered = state.isGuarding || isCovered(scene);
    return explorer;
  }

  #exercise(state: AppState, isNew: boolean): Widget {
    const activityKey = activityKeyOf(state);
    const scene = sceneInFront(state);
    let widget = this.#exercises.get(activityKey);
    if (!widget) {
      widget = this.#create(scene);
    } else if (isNew && state.activity === "program") {
      // Its seed changes with each key that is typed, so Program keeps its element.
      showScene(widget, scene);
    } else if (isNew) {
      if (!askTheSame(sceneOf(widget), scene)) this.#progress.deleteIfBlank(widget);
      widget = this.#create(scene);
    }
    this.#exercises.set(activityKey, widget);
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
