import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { ModelElement } from "../base/model-element.js";
import type { Attribute } from "../core/types.js";
import { keepKeysInside } from "../element/keys.js";
import { ProseTag, type Puzzle } from "./tag.js";

/** These take precedence over a seed, so a button that gives a seed removes them. */
const OVERRIDE_A_SEED: string[] = ["map", "spider", "fly"];

function attributesOf(puzzle: Puzzle): Attribute[] {
  return (puzzle.constructor as typeof ModelElement).modelAttributes;
}

/** `<shortway-button for …>`: a button in a sentence, which gives a puzzle its own attributes. */
export class ShortwayButton extends ProseTag {
  static override properties: PropertyDeclarations = { without: {} };

  /** The attributes that it removes, separated by spaces. */
  declare without: string | undefined;

  /** What the last press made the puzzle show, for as long as it does. */
  #shown: string | undefined;

  constructor() {
    super();
    // On the tag, so that its own `click()` presses it too.
    this.addEventListener("click", () => this.#press());
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector("button")?.focus(options);
  }

  get #without(): string[] {
    return this.without?.toLowerCase().match(/\S+/g) ?? [];
  }

  #press(): void {
    const { puzzle } = this;
    if (!puzzle || this.faultWith(puzzle)) return;
    const removed = [...this.#without, ...(this.hasAttribute("seed") ? OVERRIDE_A_SEED : [])];
    const changes = new Map<Attribute, string | null>();
    for (const name of attributesOf(puzzle)) {
      if (this.hasAttribute(name) || removed.includes(name)) {
        changes.set(name, this.getAttribute(name));
      }
    }
    puzzle.takeFromButton(changes);
    this.#shown = JSON.stringify(puzzle.scene);
  }

  /** @internal */
  protected override willUpdate(): void {
    super.willUpdate();
    if (this.#shown && this.#shown !== JSON.stringify(this.puzzle?.scene)) this.#shown = undefined;
  }

  /** @internal */
  protected faultWith(puzzle: Puzzle): string | undefined {
    const known: string[] = attributesOf(puzzle);
    const choices = known.join(", ");
    const value = this.#without.find((name) => !known.includes(name));
    if (value !== undefined) {
      return puzzle.language.fault({ key: "bad-attribute", name: "without", value, choices });
    }
    const isIdle = this.#without.length === 0 && !known.some((name) => this.hasAttribute(name));
    return isIdle ? puzzle.language.say("error.idle-button", { choices }) : undefined;
  }

  /** @internal */
  protected renderContent(): TemplateResult {
    return html`<span class="joined"><button type="button" part="button" aria-current=${this.#shown ? "true" : nothing}
      @keydown=${keepKeysInside} @keypress=${keepKeysInside}><slot></slot></button></span>`;
  }
}
