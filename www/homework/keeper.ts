/** Keeps a learner's work in the browser, where no host does. The keys are in `docs/links.md`. */

import type { ReactiveController, ReactiveElement } from "lit";
import { encodeLink, type Scene } from "../core/link.js";
import { Store } from "../core/storage.js";
import { noteVisit, workOfVisit } from "./visit.js";

interface Exercise extends ReactiveElement {
  readonly state: unknown;
  readonly scene: Scene | null;
  /** What its work is, if that has to be kept on any page. */
  readonly stakes: "homework" | "strict" | undefined;
  merge(state: unknown): boolean;
  restart(): void;
}

/** Whose work is kept under a key. What earlier releases kept has no name and no time. */
export interface Pupil {
  key: string;
  name: string;
  begun: number | undefined;
}

interface Place {
  /** Homework has a key below this one for each pupil. */
  key: string;
  kind: "homework" | "own-tab" | "strict";
}

/** Two equal strict tags on one page are two exercises. */
const strictKeysInUse = new Set<string>();

/** Plain http has no `crypto.randomUUID`. */
export const newId = (): string => Math.random().toString(36).slice(2, 10);

export class Keeper implements ReactiveController {
  /** Who is doing the homework. */
  pupil: Pupil | undefined;

  readonly #exercise: Exercise;
  #store: Store | undefined;
  #place: Place | undefined;
  /** Where the work on screen goes, and what this element last saw there. */
  #key: string | undefined;
  #seen: string | undefined;
  #isNew = false;
  #hasHost = false;
  #hasOwnTab = false;
  #isStale = true;

  constructor(exercise: Exercise) {
    this.#exercise = exercise;
    exercise.addController(this);
    exercise.addEventListener("shortway-progress", () => this.#save());
  }

  get hasFailed(): boolean {
    // A host may keep a strict tag's work by its events alone, and it has nothing to hand in.
    return !!this.#place && this.#place.kind !== "strict" && !!this.#store?.problem;
  }

  /** Whether it is homework that nobody has taken up yet. */
  get isAsking(): boolean {
    return this.#place?.kind === "homework" && !this.pupil;
  }

  /** All who have work on this homework here, by name. */
  get pupils(): Pupil[] {
    const keys = this.#store?.keys(this.#place?.key ?? "") ?? [];
    return keys.map((key) => this.#pupilAt(key)).sort((a, b) => a.name.localeCompare(b.name));
  }

  hostConnected(): void {
    addEventListener("storage", this.#follow);
    addEventListener("pagehide", this.#noteVisit);
    if (this.#isStale) this.#exercise.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener("storage", this.#follow);
    removeEventListener("pagehide", this.#noteVisit);
    if (this.#place?.kind !== "strict") return;
    this.#moveTo(undefined);
    this.#isStale = true;
  }

  hostUpdate(): void {
    if (!this.#isStale || !this.#exercise.isConnected) return;
    const place = this.#placeNow();
    if (place?.key !== this.#place?.key) this.#moveTo(place);
    this.#isStale = false;
  }

  /** The element may show another exercise now. */
  reconsider(): void {
    this.#isStale = true;
  }

  /** An exercise that has a whole tab to itself is kept for good. */
  takeTab(): void {
    this.#hasOwnTab = true;
    this.reconsider();
    this.#exercise.requestUpdate();
  }

  /** A host knows its pupils apart, and a browser does not. So nothing is left here for the next one. */
  leaveToHost(): void {
    if (this.#key && (this.#isNew || this.#place?.kind === "strict"))
      this.#store?.delete(this.#key);
    this.#hasHost = true;
    this.#moveTo(undefined);
    this.#exercise.requestUpdate();
  }

  /** Fresh work, also if the name has some already: two pupils may have one name. */
  start(name: string): void {
    this.turnTo({ key: `${this.#place?.key}.${newId()}`, name, begun: Date.now() });
  }

  /** Shows this pupil's work, or nobody's. */
  turnTo(pupil: Pupil | undefined): void {
    this.#exercise.restart();
    this.pupil = pupil;
    this.#noteVisit();
    this.#takeUp(pupil?.key);
  }

  rename(name: string): void {
    this.#load();
    if (this.pupil) this.pupil.name = name;
    this.#save();
  }

  #placeNow(): Place | undefined {
    if (this.#hasHost) return undefined;
    const { stakes } = this.#exercise;
    if (!stakes && !this.#hasOwnTab) return undefined;
    const { state, scene } = this.#exercise;
    if (!state || !scene) return undefined;
    const { assignment, ...shown } = scene.attributes;
    const { hide, ...asked } = shown;
    // A quiz's scene leaves its children out.
    const idOf = (attributes: Scene["attributes"]): string =>
      Object(state).round ?? encodeLink({ ...scene, attributes });
    if (stakes === "homework") return { kind: stakes, key: `homework.${idOf(shown)}` };
    if (this.#hasOwnTab) return { kind: "own-tab", key: `homework.${idOf(shown)}` };
    const start = `strict.${location.pathname}${location.search} ${idOf(asked)} `;
    if (this.#place?.key.startsWith(start)) return this.#place;
    let twin = 0;
    while (strictKeysInUse.has(start + twin)) twin++;
    return { kind: "strict", key: start + twin };
  }

  #moveTo(place: Place | undefined): void {
    strictKeysInUse.delete(this.#place?.key ?? "");
    this.#place = place;
    this.#key = undefined;
    this.pupil = undefined;
    if (!place) return;
    this.#store = new Store(place.kind === "strict" ? "sessionStorage" : "localStorage");
    if (place.kind === "strict") strictKeysInUse.add(place.key);
    if (place.kind === "homework") {
      const work = workOfVisit(place.key);
      this.turnTo(this.pupils.find(({ key }) => key === work));
    } else this.#takeUp(place.key);
  }

  #takeUp(key: string | undefined): void {
    this.#key = key;
    this.#seen = undefined;
    this.#isNew = !!key && this.#store?.get(key) === undefined;
    // So that a reload shows the exercises that this learner has drawn.
    this.#save();
  }

  #pupilAt(key: string): Pupil {
    const { name = "", begun } = parsed(this.#store?.get(key));
    return { key, name, begun };
  }

  readonly #noteVisit = (): void => {
    if (this.#place?.kind === "homework") noteVisit(this.#place.key, this.pupil?.key);
  };

  readonly #follow = (): void => {
    if (this.isAsking) this.#exercise.requestUpdate();
    else this.#load();
  };

  /** Adds what another tab, or an earlier visit, has kept. */
  #load(): void {
    const stored = this.#key && this.#store?.get(this.#key);
    if (!this.#key || !stored || stored === this.#seen) return;
    this.#seen = stored;
    if (this.pupil) this.pupil = this.#pupilAt(this.#key);
    this.#exercise.merge(parsed(stored));
  }

  #save(): void {
    if (!this.#key) return;
    this.#load();
    const { name, begun } = this.pupil ?? {};
    this.#seen = JSON.stringify({ ...Object(this.#exercise.state), name, begun });
    this.#store?.set(this.#key, this.#seen);
    this.#exercise.requestUpdate();
  }
}

/** Empty for what is no JSON, so that the exercise starts afresh. */
function parsed(stored = ""): Partial<Pupil> {
  try {
    return Object(JSON.parse(stored));
  } catch {
    return {};
  }
}
