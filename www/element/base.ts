/** An element round a model in Rust: attributes and actions go in, and views and events come out. */

import { Model } from "glue/shortway.js";
import { html, LitElement, type TemplateResult } from "lit";
import { ShortwayError } from "../core/error.js";
import { type Scene, toScene } from "../core/link.js";
import type * as rust from "../core/types.js";
import { call, isBrowserTooOld } from "../core/wasm.js";
import type { Language } from "../messages/languages.js";
import { message } from "./controls.js";
import { keepKeysInside } from "./keys.js";
import { Surroundings } from "./surroundings.js";
import { followTranslator } from "./translators.js";

/** What a host may give to a property. Null and undefined remove the attribute. */
export type Given<Value> = Value | null | undefined;

type AnyView = { frame: rust.Frame };

/** @internal */
type ActionName = {
  [Name in keyof Model]: Model[Name] extends (...values: never[]) => rust.Effects ? Name : never;
}[keyof Model];

/** The model's actions. Each also redraws the element, and fires its events. @internal */
export type Actions = { [Name in ActionName]: (...values: Parameters<Model[Name]>) => void };

/** All that a template needs. @internal */
export interface Ui<View = AnyView> {
  t: Language;
  view: View;
  /** In program mode, where `view` is that of the case on screen. */
  program: rust.ProgramView | null;
  act: Actions;
  hides(part: rust.Part): boolean;
  /** Says one thing to a screen reader. */
  announce(text: string): void;
  /** What a quiz puts beside the verdict. */
  onward?: unknown;
}

export abstract class ModelElement<View extends AnyView> extends LitElement {
  /** @internal */
  static modelAttributes: rust.Attribute[] = [];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each element has its own list.
    return [...super.observedAttributes, ...this.modelAttributes];
  }

  readonly #surroundings = new Surroundings(this);
  /** Properties that were set before the script loaded. They would hide our accessors. */
  readonly #early = new Map<string, unknown>();
  #onward: unknown;
  #announcement = { text: "", language: "" };

  /** @internal */
  protected readonly model: Model | undefined;

  /** @internal */
  protected readonly act: Actions = new Proxy({} as Actions, {
    get:
      (_, name) =>
      (...values: unknown[]) =>
        this.model && this.#follow(Reflect.get(this.model, name).apply(this.model, values)),
  });

  constructor(tag: rust.Tag) {
    super();
    try {
      this.model = call(() => new Model(tag, Math.random() * 2 ** 31));
    } catch (error) {
      // Without the wasm, the element says so.
      if (!(error instanceof ShortwayError)) throw error;
    }
    for (const name of [...new.target.modelAttributes, "state"]) {
      if (Object.hasOwn(this, name)) this.#early.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
  }

  /** A learner's progress on an exercise, as plain data to save and to set again at any time. */
  get state(): unknown {
    return this.model?.state() ?? null;
  }

  set state(state: unknown) {
    this.#change(() => this.model?.restore(state));
  }

  /** Generates the exercise or the round. A map or points that are given take precedence. */
  get seed(): Given<string> {
    return this.getAttribute("seed") ?? undefined;
  }

  set seed(seed: Given<string>) {
    this.reflect("seed", seed);
  }

  /** From 0 to 1: the best so far, and null before the first check. For a quiz, the mean of its exercises. */
  get score(): number | null {
    return this.model?.score() ?? null;
  }

  /** The attributes that make another element show what this one does. Null without wasm. */
  get scene(): Scene | null {
    return this.model ? toScene(this.model.scene()) : null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Only now, so that they come after the attributes.
    for (const [name, value] of this.#early) Reflect.set(this, name, value);
    this.#early.clear();
  }

  override attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    this.give(name as rust.Attribute, value);
  }

  /** @internal */
  addToVerdict(controls: unknown): void {
    this.#onward = controls;
    this.requestUpdate();
  }

  /** @internal */
  protected give(name: rust.Attribute, value: unknown): void {
    this.#change(() => this.model?.set(name, value == null ? undefined : `${value}`));
  }

  /** @internal */
  protected reflect(name: rust.Attribute, value: unknown): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }

  /** What was announced may hold an answer that the host's change hides. */
  #change(change: () => void): void {
    change();
    this.#announce("");
  }

  #announce(text: string): void {
    // A live region stays silent if its text is the same as before.
    const again = text && text === this.#announcement.text ? "\u00a0" : "";
    this.#announcement = { text: text + again, language: this.#surroundings.language.tag };
    this.requestUpdate();
  }

  /** @internal */
  protected get ui(): Ui<View> {
    const view = this.model?.view() as AnyView as View;
    return {
      t: this.#surroundings.language,
      view,
      program: this.model?.program() ?? null,
      act: this.act,
      hides: (part) => view.frame.hidden.includes(part),
      onward: this.#onward,
      announce: (text) => this.#announce(text),
    };
  }

  #follow(effects: rust.Effects): void {
    this.requestUpdate();
    this.react(effects);
    if (effects.topic) this.#announce(this.speak(effects.topic, this.ui));
    // Last, since a listener may change the element.
    if (effects.edited) this.emit("shortway-change", this.changeDetail);
    if (effects.turned) this.emit("shortway-view", this.model?.onScreen());
    if (effects.answer) this.emit("shortway-answer", effects.answer);
    if (effects.progressed) this.emit("shortway-progress");
  }

  /** @internal */
  protected emit(type: `shortway-${string}` & keyof HTMLElementEventMap, detail?: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal */
  protected get changeDetail(): object {
    return {};
  }

  /** @internal */
  protected abstract react(effects: rust.Effects): void;
  /** @internal */
  protected abstract speak(topic: rust.Topic, ui: Ui<View>): string;
  /** @internal */
  protected abstract renderContent(ui: Ui<View>): unknown;

  /** @internal */
  protected override willUpdate(): void {
    this.model?.settle();
    followTranslator(this.renderRoot);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { language: t, tone } = this.#surroundings;
    const ui = this.model && this.ui;
    const { fault, mode } = ui?.view.frame ?? {};
    const { text, language } = this.#announcement;
    return html`<i class="colour-sensor" @transitionend=${this.#surroundings}></i>
      <div part="frame" class="frame ${tone} ${mode} ${this.#onward ? "inner" : ""}" lang=${t.tag} dir=${t.direction}
        @keydown=${keepKeysInside} @keypress=${keepKeysInside}>
        ${message(ui ? fault && t.fault(fault) : t.say(isBrowserTooOld() ? "error.old-browser" : "error.wasm-unavailable"), "bad")}
        ${ui && mode && this.renderContent(ui)}
        <p class="unseen" role="status">${language === t.tag ? text : ""}</p>
      </div>`;
  }
}
