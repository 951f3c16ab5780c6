/** Runs the reducer, and lets the elements, storage, the address and the page follow its state. */

import type { Scene } from "../core/link.js";
import type { Store } from "../core/storage.js";
import { tools, type Widget } from "../page/tools.js";
import { Address } from "./address.js";
import { Learn } from "./learn/learn.js";
import { fragmentOf, lessonPositionIn } from "./learn/sources.js";
import { recall, remember } from "./memory.js";
import { type Say, speaker } from "./messages/index.js";
import { type ProgressCard, ProgressStore } from "./progress-store.js";
import { type AppEvent, type AppState, lessonOf, reduce } from "./reducer.js";
import { changed, sceneOf } from "./scenes.js";
import { Shelf } from "./shelf/shelf.js";
import { type Explorers, Widgets } from "./widgets.js";

/** Thumbnails and lists can wait until the strokes pause. */
const REDRAW_MS = 150;

export class App {
  state: AppState;
  readonly store: Store;
  readonly shelf: Shelf;
  readonly progress: ProgressStore;
  readonly learn: Learn;
  /** Draws the page round the elements. */
  readonly redraw: () => void;

  readonly #widgets: Widgets;
  readonly #address = new Address();
  #redrawTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, explorers: Explorers, draw: (app: App) => void) {
    const { island, spider } = explorers;
    const used = (): void => this.dispatch({ type: "used" });
    this.store = store;
    this.redraw = () => draw(this);
    this.state = recall(store, {
      "island.explore": sceneOf(island),
      "spider.explore": sceneOf(spider),
    });
    this.progress = new ProgressStore(store);
    this.#widgets = new Widgets(explorers, this.state, this.progress, used);
    this.shelf = new Shelf(store, island);
    this.shelf.resume();
    const lessonRoom = document.getElementById("lesson") as HTMLElement;
    this.learn = new Learn(lessonRoom, (event) => this.dispatch(event));

    island.addEventListener("shortway-change", () => this.shelf.keep());
    for (const explorer of [island, spider]) {
      explorer.addEventListener("shortway-change", used);
      explorer.addEventListener("shortway-view", () => {
        used();
        // On a phone the strip makes room for an explanation, and has to do so at once.
        this.redraw();
      });
      // A script can cover the answer too, and the thumbnails must follow.
      new MutationObserver(this.redraw).observe(explorer, { attributeFilter: ["covered"] });
    }
    addEventListener("storage", () => {
      // Work from another tab comes in, but this tab stays on its own exercise.
      const { at } = Object(this.widget.state);
      this.progress.load(this.widget, { at });
      this.redraw();
    });
    addEventListener("hashchange", () => this.openAddress());
  }

  get widget(): Widget {
    return this.#widgets.front;
  }

  /** What is on screen, as a link has it. */
  get scene(): Scene {
    return changed(sceneOf(this.widget), { lang: this.state.language });
  }

  /**
   * The state with the scene that is on screen by now, since an element fires no event when a
   * script changes it.
   */
  get currentState(): AppState {
    return reduce(this.state, { type: "seen", scene: sceneOf(this.widget) });
  }

  /** The fragment of the link to what is on screen. */
  get fragment(): string {
    const lesson = lessonOf(this.state);
    return lesson ? fragmentOf(lesson) : tools().encodeLink(this.scene);
  }

  get say(): Say {
    return speaker(this.state.language);
  }

  openAddress(): void {
    const fragment = this.#address.read();
    const position = lessonPositionIn(fragment);
    if (position) {
      this.dispatch({ type: "lessonLink", position });
      return;
    }
    const link = fragment ? tools().decodeLink(fragment) : undefined;
    this.dispatch({ type: "address", link });
  }

  dispatch(event: AppEvent): void {
    const before = this.currentState;
    this.state = reduce(before, event);
    this.#widgets.follow(before, this.state);
    const entersOrLeavesLesson = before.isLearning !== this.state.isLearning;
    const isTabChosen = event.type === "learn" || event.type === "activity";
    if (entersOrLeavesLesson && isTabChosen) this.#address.keepForBack();
    this.learn.follow(lessonOf(this.state));

    if (event.type === "map") this.shelf.open(event.card);
    if (event.type === "address") this.shelf.resume();
    if (event.type === "begin" || event.type === "newRound") {
      this.#address.keepForBack();
      scrollTo(0, 0);
    }
    remember(this.store, this.state, event);
    // A faulty address stays as it is, so that the reader can compare it with the one that was sent.
    if (!this.state.linkProblem) this.#address.write(this.fragment);

    clearTimeout(this.#redrawTimer);
    if (event.type === "used") this.#redrawTimer = setTimeout(this.redraw, REDRAW_MS);
    else this.redraw();
  }

  /** Deletes a learner's work, also from the screen, or undoes that. */
  toggleWork(card: ProgressCard): void {
    this.progress.toggle(card);
    this.#widgets.discard(card.key);
    this.#widgets.follow(this.state, this.state);
    this.redraw();
  }
}
