/** What both elements share: attributes, language, tone, announcements and events. */

import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { ShortwayError } from "../core/error.js";
import type { Language } from "../messages/languages.js";
import type { Context, Text } from "./context.js";
import { keepKeysInside } from "./keys.js";
import { Surroundings } from "./surroundings.js";

export type Mode = "explore" | "practice" | "view";

export interface AnswerDetail {
  correct: boolean;
  /** From 0 to 1. */
  score: number;
}

/** `map` from the island, and `spider` and `fly` from the web. */
export interface ChangeDetail {
  map?: string;
  spider?: string;
  fly?: string;
}

/**
 * Declares a property whose setter calls `invalidate`. Lit's own wrapper would call the getter round
 * each set, and so load the puzzle with half of its attributes.
 */
export const OWN_SETTER = { noAccessor: true };

const CHOICES = {
  mode: ["explore", "practice", "view"],
  difficulty: ["easy", "medium", "hard"],
  hide: ["toolbar", "explanation"],
};

/**
 * @fires shortway-change - After a user's edit.
 * @fires shortway-answer - On each checked answer in practice, and on revealing it.
 * @csspart frame - The card round everything.
 * @csspart board - The figure.
 * @csspart side - The answer and all that goes with it, beside or below the board.
 * @csspart result - The answer as text.
 * @cssprop --shortway-water - The sea, and the sky behind the web.
 * @cssprop --shortway-land - The land.
 * @cssprop --shortway-route - The route and the jump.
 * @cssprop --shortway-accent - Buttons, focus and the learner's own route.
 * @cssprop --shortway-board-height - The most that the board may be high.
 */
export abstract class PuzzleElement extends LitElement {
  static override properties: PropertyDeclarations = {
    mode: { useDefault: true, reflect: true },
    seed: { reflect: true },
    difficulty: { useDefault: true, reflect: true },
    covered: { type: Boolean, reflect: true },
    hide: { reflect: true },
  };

  declare mode: Mode;
  /** Generates an exercise, unless a map or points are given. */
  declare seed: string | null | undefined;
  declare difficulty: "easy" | "medium" | "hard";
  /** Whether the answer is covered now. */
  declare covered: boolean;
  /** Controls to leave out, separated by spaces. */
  declare hide: string | null | undefined;

  readonly #surroundings = new Surroundings(this);
  #announcement = "";
  #announcedIn = "";
  #exercise: string | undefined;
  #isStale = true;
  #hasBeenCovered = false;
  #loadError: ShortwayError | undefined;

  /** @internal */
  protected readonly context: Context = {
    language: () => this.#surroundings.language,
    hides: (control) => this.#words("hide").includes(control),
    isCovered: () => this.covered,
    setCovered: (covered) => {
      this.covered = covered;
    },
    redraw: () => this.requestUpdate(),
    announce: (text) => {
      // A live region stays silent if its text is the same as before.
      this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
      this.#announcedIn = this.#situation;
      this.requestUpdate();
    },
    emit: (type, detail) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  };

  constructor() {
    super();
    this.mode = "explore";
    this.difficulty = "medium";
    this.covered = false;
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    this.figure?.focus(options);
  }

  /** @internal */
  protected get figure(): SVGSVGElement | null | undefined {
    return this.shadowRoot?.querySelector<SVGSVGElement>(".figure");
  }

  /**
   * Takes in the element's own attributes. If it throws, what was shown before stays.
   * @internal
   */
  protected abstract load(seed: string | undefined, isNewExercise: boolean): void;

  /** @internal */
  protected abstract renderPuzzle(): TemplateResult | undefined;

  /**
   * For setters: the attributes are taken in together, when next needed, so their order is free.
   * @internal
   */
  protected invalidate(): void {
    this.#isStale = true;
    this.requestUpdate();
  }

  /**
   * For getters, which must reflect a setter at once and cannot wait for the next update.
   * @internal
   */
  protected settle(): void {
    const seed = `${this.seed ?? ""}` || undefined;

    const exercise = seed && `${this.knownDifficulty} ${seed}`;
    const isNewExercise = exercise !== this.#exercise;
    if (!this.#isStale && !isNewExercise) return;
    [this.#isStale, this.#exercise, this.#loadError] = [false, exercise, undefined];
    try {
      this.load(seed, isNewExercise);
    } catch (error) {
      if (!(error instanceof ShortwayError)) throw error;
      this.#loadError = error;
    }
  }

  /**
   * Undefined for a misspelt mode, which must not give away an exercise's answer.
   * @internal
   */
  protected get knownMode(): Mode | undefined {
    return this.#badWord("mode") ? undefined : ((this.#words("mode")[0] ?? "explore") as Mode);
  }

  /** @internal */
  protected get knownDifficulty(): string {
    return this.#words("difficulty")[0] ?? "medium";
  }

  /**
   * Once there has been a switch it stays, so that it does not vanish under the finger.
   * @internal
   */
  protected get hasCoverSwitch(): boolean {
    this.#hasBeenCovered ||= this.covered;
    return this.#hasBeenCovered || (this.knownMode === "explore" && !this.context.hides("toolbar"));
  }

  /** An announcement ends with this, since it may hold an answer that is hidden by then. */
  get #situation(): string {
    return `${this.knownMode} ${this.covered} ${this.#surroundings.language.tag} ${this.#exercise}`;
  }

  #words(name: keyof typeof CHOICES): string[] {
    return `${this[name] ?? ""}`.toLowerCase().match(/\S+/g) ?? [];
  }

  #badWord(name: keyof typeof CHOICES): Text | undefined {
    const value = this.#words(name).find((word) => !CHOICES[name].includes(word));
    const choices = CHOICES[name].join(", ");
    return value === undefined
      ? value
      : (t) => t.say("error.bad-attribute", { name, value, choices });
  }

  #problem(t: Language): string | undefined {
    const badWord = this.#badWord("mode") ?? this.#badWord("difficulty") ?? this.#badWord("hide");
    return this.#loadError ? t.error(this.#loadError) : badWord?.(t);
  }

  /**
   * The user has moved on, so the message about a bad attribute no longer applies.
   * @internal
   */
  protected forgetProblem(): void {
    this.#loadError = undefined;
  }

  /** @internal */
  protected override render(): TemplateResult {
    this.settle();
    const { language, tone } = this.#surroundings;
    const problem = this.#problem(language);
    if (this.#announcedIn !== this.#situation) this.#announcement = "";
    return html`<i class="probe" @transitionend=${this.#surroundings}></i>
      <div
        part="frame"
        class="frame ${tone} ${this.knownMode}"
        lang=${language.tag}
        @keydown=${keepKeysInside}
        @keypress=${keepKeysInside}
      >
        ${problem ? html`<p class="message bad" role="alert">${problem}</p>` : nothing}
        ${this.knownMode && this.renderPuzzle()}
        <p class="unseen" role="status">${this.#announcement}</p>
      </div>`;
  }
}
