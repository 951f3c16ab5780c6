/** Keeps a pupil's work in the browser, where no host does: for a link, a file, and homework on any page. */

import type { ReactiveController, ReactiveElement } from "lit";
import { encodeLink, type Scene } from "../core/link.js";

interface Exercise extends ReactiveElement {
  readonly state: unknown;
  readonly scene: Scene | null;
  merge(state: unknown): boolean;
}

export class Keeper implements ReactiveController {
  /** Whether the browser has refused the work. */
  hasFailed = false;

  readonly #exercise: Exercise;
  #key: string | undefined;
  #wasEmpty = false;
  #hasHost = false;

  constructor(exercise: Exercise) {
    this.#exercise = exercise;
    exercise.addController(this);
    exercise.addEventListener("shortway-progress", () => this.#save());
  }

  hostConnected(): void {
    addEventListener("storage", this.#follow);
  }

  hostDisconnected(): void {
    removeEventListener("storage", this.#follow);
  }

  /** Takes up the work on what the element shows now. */
  start(): void {
    const { state, scene } = this.#exercise;
    if (this.#hasHost || !state || !scene) return;
    // A quiz's scene leaves its children out.
    this.#key = `shortway.homework.${Object(state).round ?? encodeLink(scene)}`;
    this.#use((key) => {
      this.#wasEmpty = localStorage.getItem(key) === null;
    });
    this.#load();
    // So that a reload shows the exercises that this pupil has drawn.
    this.#save();
  }

  stop(): void {
    this.#key = undefined;
  }

  /** A host knows its pupils apart, and a browser does not. So nothing is left here for the next one. */
  leaveToHost(): void {
    if (this.#wasEmpty) this.#use((key) => localStorage.removeItem(key));
    [this.#hasHost, this.hasFailed] = [true, false];
    this.stop();
  }

  readonly #follow = ({ key }: StorageEvent): void => {
    if (key === this.#key) this.#load();
  };

  #load(): void {
    this.#use((key) => this.#exercise.merge(JSON.parse(localStorage.getItem(key) ?? "null")));
  }

  #save(): void {
    this.#use((key) => localStorage.setItem(key, JSON.stringify(this.#exercise.state)));
  }

  #use(work: (key: string) => void): void {
    if (!this.#key) return;
    try {
      work(this.#key);
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    this.#exercise.requestUpdate();
  }
}
