/** Keeps a learner's work in the browser, where no host does. The keys are in `docs/links.md`. */

import type { ReactiveController, ReactiveElement } from "lit";
import { encodeLink, type Scene } from "../core/link.js";
import { Store } from "../core/storage.js";
import { noteVisit, workOfVisit } from "./visit.js";

interface KeptElement extends ReactiveElement {
  readonly state: unknown;
  readonly scene: Scene | null;
  /** Undefined unless it is homework. */
  readonly assignmentTitle: string | undefined;
  readonly isStrict: boolean;
  merge(state: unknown): boolean;
  restart(): void;
}

/** Whose work is kept under a key. What earlier releases kept has no name and no time. */
export interface Pupil {
  key: string;
  name: string;
  begun: number | undefined;
}

/** Why an element's work is kept. Strict work lasts as long as its tab, and the others for good. */
type Reason = "homework" | "own-tab" | "strict";

/** Where in storage an element's work is kept. */
interface StorageLocation {
  /** Homework has a key below this one for each pupil. */
  key: string;
  reason: Reason;
}

/** Two equal strict tags on one page are two exercises. */
const strictKeysInUse = new Set<string>();

/** Plain http has no `crypto.randomUUID`. */
export const newId = (): string => Math.random().toString(36).slice(2, 10);

export class Keeper implements ReactiveController {
  /** Who is doing the homework. */
  pupil: Pupil | undefined;

  readonly #element: KeptElement;
  #store: Store | undefined;
  #location: StorageLocation | undefined;
  /** The key of the work on screen: that of the location, or a pupil's below it. */
  #workKey: string | undefined;
  /** What this element last read or wrote under that key. */
  #lastSeen: string | undefined;
  /** Whether nothing was kept under that key before this element took it up. */
  #isNew = false;
  #hasHost = false;
  #hasOwnTab = false;
  /** Whether the location has to be worked out again. */
  #isStale = true;

  constructor(element: KeptElement) {
    this.#element = element;
    element.addController(this);
    element.addEventListener("shortway-progress", () => this.#save());
  }

  get hasFailed(): boolean {
    // A strict tag needs no warning: it has nothing to hand in, and a host may keep its work by its events.
    if (!this.#location || this.#location.reason === "strict") return false;
    return !!this.#store?.problem;
  }

  /** Whether it is homework that nobody has taken up yet. */
  get isAsking(): boolean {
    return this.#location?.reason === "homework" && !this.pupil;
  }

  /** All who have work on this homework here, by name. */
  get pupils(): Pupil[] {
    const keys = this.#store?.keys(this.#location?.key ?? "") ?? [];
    return keys.map((key) => this.#pupilAt(key)).sort((a, b) => a.name.localeCompare(b.name));
  }

  hostConnected(): void {
    addEventListener("storage", this.#onStorageChange);
    addEventListener("pagehide", this.#noteVisit);
    if (this.#isStale) this.#element.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener("storage", this.#onStorageChange);
    removeEventListener("pagehide", this.#noteVisit);
    if (this.#location?.reason !== "strict") return;
    this.#moveTo(undefined);
    this.#isStale = true;
  }

  hostUpdate(): void {
    if (!this.#isStale || !this.#element.isConnected) return;
    const wanted = this.#wantedLocation();
    if (wanted?.key !== this.#location?.key) this.#moveTo(wanted);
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
    this.#element.requestUpdate();
  }

  /**
   * The host keeps the work from now on. It tells its pupils apart and a browser does not, so what
   * this visit has stored is not left for the next pupil.
   */
  leaveToHost(): void {
    const isThisVisitsWork = this.#isNew || this.#location?.reason === "strict";
    if (this.#workKey && isThisVisitsWork) this.#store?.delete(this.#workKey);
    this.#hasHost = true;
    this.#moveTo(undefined);
    this.#element.requestUpdate();
  }

  /** Fresh work, also if the name has some already: two pupils may have one name. */
  start(name: string): void {
    this.turnTo({ key: `${this.#location?.key}.${newId()}`, name, begun: Date.now() });
  }

  /** Shows this pupil's work, or nobody's. */
  turnTo(pupil: Pupil | undefined): void {
    this.#element.restart();
    this.pupil = pupil;
    this.#noteVisit();
    this.#takeUp(pupil?.key);
  }

  rename(name: string): void {
    this.#load();
    if (this.pupil) this.pupil.name = name;
    this.#save();
  }

  #reasonToKeep(): Reason | undefined {
    if (this.#hasHost) return undefined;
    const element = this.#element;
    const isHomework = element.hasAttribute("assignment") && element.assignmentTitle !== undefined;
    if (isHomework) return "homework";
    if (this.#hasOwnTab) return "own-tab";
    return element.isStrict ? "strict" : undefined;
  }

  #wantedLocation(): StorageLocation | undefined {
    const reason = this.#reasonToKeep();
    if (!reason) return undefined;
    const { state, scene } = this.#element;
    if (!state || !scene) return undefined;
    const { assignment, ...shown } = scene.attributes;
    const { hide, ...asked } = shown;
    // A quiz's scene leaves its children out, so its state names the round.
    const idOf = (attributes: Scene["attributes"]): string =>
      Object(state).round ?? encodeLink({ ...scene, attributes });
    const key = reason === "strict" ? this.#strictKey(idOf(asked)) : `homework.${idOf(shown)}`;
    return { reason, key };
  }

  /** The key that it has already, or else the first one that no equal tag on the page uses. */
  #strictKey(id: string): string {
    const { pathname, search } = window.location;
    const start = `strict.${pathname}${search} ${id} `;
    if (this.#location?.key.startsWith(start)) return this.#location.key;
    let twin = 0;
    while (strictKeysInUse.has(start + twin)) twin++;
    return start + twin;
  }

  #moveTo(target: StorageLocation | undefined): void {
    strictKeysInUse.delete(this.#location?.key ?? "");
    this.#location = target;
    this.#workKey = undefined;
    this.pupil = undefined;
    if (!target) return;
    this.#store = new Store(target.reason === "strict" ? "sessionStorage" : "localStorage");
    if (target.reason === "strict") strictKeysInUse.add(target.key);
    if (target.reason === "homework") {
      const workKey = workOfVisit(target.key);
      this.turnTo(this.pupils.find(({ key }) => key === workKey));
    } else {
      this.#takeUp(target.key);
    }
  }

  #takeUp(key: string | undefined): void {
    this.#workKey = key;
    this.#lastSeen = undefined;
    this.#isNew = !!key && this.#store?.get(key) === undefined;
    // So that a reload shows the exercises that this learner was given at random.
    this.#save();
  }

  #pupilAt(key: string): Pupil {
    const { name = "", begun } = parsed(this.#store?.get(key));
    return { key, name, begun };
  }

  readonly #noteVisit = (): void => {
    if (this.#location?.reason === "homework") noteVisit(this.#location.key, this.pupil?.key);
  };

  readonly #onStorageChange = (): void => {
    if (this.isAsking) this.#element.requestUpdate();
    else this.#load();
  };

  /** Adds what another tab, or an earlier visit, has kept. */
  #load(): void {
    if (!this.#workKey) return;
    const stored = this.#store?.get(this.#workKey);
    if (!stored || stored === this.#lastSeen) return;
    this.#lastSeen = stored;
    if (this.pupil) this.pupil = this.#pupilAt(this.#workKey);
    this.#element.merge(parsed(stored));
  }

  #save(): void {
    if (!this.#workKey) return;
    this.#load();
    const { name, begun } = this.pupil ?? {};
    this.#lastSeen = JSON.stringify({ ...Object(this.#element.state), name, begun });
    this.#store?.set(this.#workKey, this.#lastSeen);
    this.#element.requestUpdate();
  }
}

/** Empty for anything but JSON, so that the exercise starts afresh. */
function parsed(stored = ""): Partial<Pupil> {
  try {
    return Object(JSON.parse(stored));
  } catch {
    return {};
  }
}
