/** What the two tags in a sentence share: the puzzle that `for` names, and its colours. */

import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { Surroundings } from "../element/surroundings.js";
import { ShortwayIsland } from "../island/element.js";
import { ShortwaySpider } from "../spider/element.js";
import styles from "./tag.css";

/** @internal */
export type Puzzle = ShortwayIsland | ShortwaySpider;

/** An author may have set these on the puzzle alone. */
const COLOURS = ["--shortway-route", "--shortway-diagonal", "--shortway-accent"];

export abstract class ProseTag extends LitElement {
  static override styles: CSSResultGroup = unsafeCSS(styles);
  static override properties: PropertyDeclarations = { for: {} };

  /** The id of its puzzle. */
  declare for: string | undefined;

  readonly #surroundings = new Surroundings(this);
  /** The puzzle may come later, or be replaced. */
  readonly #watcher = new MutationObserver(() => {
    if (this.#find() !== this.#puzzle) this.requestUpdate();
  });
  #puzzle: Puzzle | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const changes = { subtree: true, childList: true, attributeFilter: ["id"] };
    this.#watcher.observe(this.getRootNode(), changes);
    document.addEventListener("DOMContentLoaded", this.#redraw);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
    document.removeEventListener("DOMContentLoaded", this.#redraw);
    this.requestUpdate();
  }

  /** @internal */
  follow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  readonly #redraw = (): void => this.requestUpdate();

  #find(): Puzzle | undefined {
    if (!this.isConnected) return undefined;
    const named = (this.getRootNode() as Document | ShadowRoot).getElementById(this.for ?? "");
    return named instanceof ShortwayIsland || named instanceof ShortwaySpider ? named : undefined;
  }

  /** @internal */
  protected override willUpdate(): void {
    const puzzle = this.#find();
    if (puzzle === this.#puzzle) return;
    this.#puzzle?.prose.followers.delete(this);
    puzzle?.prose.followers.add(this);
    this.#puzzle = puzzle;
  }

  /** @internal */
  protected get puzzle(): Puzzle | undefined {
    return this.#puzzle;
  }

  /** What is wrong with the attributes besides `for`. @internal */
  protected abstract faultWith(puzzle: Puzzle): string | undefined;
  /** @internal */
  protected abstract renderContent(): unknown;

  #fault(): string | undefined {
    if (this.#puzzle) return this.faultWith(this.#puzzle);
    const mayYetCome = document.readyState === "loading" || !this.isConnected;
    if (mayYetCome) return undefined;
    return this.#surroundings.language.say("error.bad-for", { value: this.for ?? "" });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const fault = this.#fault();
    const content = fault ? html`<span class="fault">${fault}</span>` : this.renderContent();
    const sensor = html`<i class="colour-sensor" @transitionend=${this.#surroundings}></i>`;
    return html`${sensor}<span class=${this.#surroundings.tone}>${content}</span>`;
  }

  /** @internal */
  protected override updated(): void {
    const own = this.renderRoot.querySelector("span");
    if (!this.#puzzle || !own) return;
    const style = getComputedStyle(this.#puzzle);
    for (const name of COLOURS) own.style.setProperty(name, style.getPropertyValue(name));
  }
}
