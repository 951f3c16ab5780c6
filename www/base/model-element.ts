/** An element round a model in Rust: attributes and actions go in, and views and events come out. */

import type { PuzzleModel, QuizModel } from "glue/shortway.js";
import { html, LitElement, type TemplateResult } from "lit";
import { ShortwayError } from "../core/error.js";
import { type Scene, toScene } from "../core/link.js";
import type * as rust from "../core/types.js";
import { call, isBrowserTooOld } from "../core/wasm.js";
import { message } from "../element/controls.js";
import type { Column, Course } from "../element/course.js";
import { keepKeysInside } from "../element/keys.js";
import { Surroundings } from "../element/surroundings.js";
import { followTranslator } from "../element/translators.js";
import type { Act, RoundControls, Ui } from "../element/ui.js";
import { Keeper } from "../homework/keeper.js";
import { Pupils } from "../homework/pupils.js";
import type { Language } from "../messages/languages.js";

/** What a host may give to a property. Null and undefined remove the attribute. */
export type Given<Value> = Value | null | undefined;

/** @internal */
export type Changes = [rust.Attribute, string | undefined][];

export abstract class ModelElement<View extends { frame: rust.Frame }> extends LitElement {
  /** @internal */
  static modelAttributes: rust.Attribute[] = [];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each element has its own list.
    return [...super.observedAttributes, ...this.modelAttributes];
  }

  /** @internal */
  readonly keeper: Keeper = new Keeper(this);
  /** @internal */
  readonly pupils: Pupils = new Pupils(this, this.keeper);
  readonly #surroundings = new Surroundings(this);
  /** Properties that were set before the script loaded. They would hide our accessors. */
  readonly #early = new Map<string, unknown>();
  /** Attributes wait until the model is next used, so that a batch of them is one change. */
  readonly #changes = new Map<rust.Attribute, string | undefined>();
  #announcement = { text: "", language: "" };
  #course: Course | undefined;
  #isConfirming = false;
  #fills = false;

  /** Whether it shows somebody else's answer, so that no point is at stake. @internal */
  isExhibit = false;

  /** @internal */
  protected round: RoundControls | undefined;

  /** @internal */
  protected readonly act: Act = (action) => {
    const effects = this.model?.dispatch(action);
    if (effects) this.#follow(effects);
  };

  constructor() {
    super();
    for (const name of [...new.target.modelAttributes, "state"]) {
      if (Object.hasOwn(this, name)) this.#early.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
    }
  }

  /** Configured with all that the host has set. Undefined without wasm. @internal */
  abstract get model(): PuzzleModel | QuizModel | undefined;

  /** A learner's progress on an exercise, as plain data to save and to set again at any time. */
  get state(): unknown {
    return this.model?.state() ?? null;
  }

  set state(state: unknown) {
    this.keeper.leaveToHost();
    this.model?.restore(asJson(state));
    this.hostChanged();
  }

  /** Adds a state to the work that is there. False unless it is of this exercise or round. @internal */
  merge(state: unknown): boolean {
    const isOurs = !!this.model?.merge(asJson(state));
    this.hostChanged();
    return isOurs;
  }

  /** Forgets all work, for the next pupil. @internal */
  restart(): void {
    this.model?.restart(Math.random() * 2 ** 31);
    this.#isConfirming = false;
    this.hostChanged();
  }

  /** Undefined unless it is homework. @internal */
  get homeworkTitle(): string | undefined {
    return this.ui?.frame.assignmentTitle ?? undefined;
  }

  /** Whether a reload would give tries back. @internal */
  protected abstract get isStrict(): boolean;

  /** @internal */
  get stakes(): "homework" | "strict" | undefined {
    if (this.hasAttribute("assignment") && this.homeworkTitle !== undefined) return "homework";
    return this.isStrict ? "strict" : undefined;
  }

  /** Homework as For teachers writes it. */
  get assignment(): Given<string> {
    return this.getAttribute("assignment") ?? undefined;
  }

  set assignment(text: Given<string>) {
    this.reflect("assignment", text);
  }

  /** Whether it takes the height that it is given, and not the one that it needs. @internal */
  get fills(): boolean {
    return this.#fills || this.matches(":fullscreen");
  }

  set fills(fills: boolean) {
    this.#fills = fills;
    this.requestUpdate();
  }

  /** @internal */
  set course(course: Course) {
    this.#course = course;
    this.requestUpdate();
  }

  /** @internal */
  abstract get columns(): Column[];
  /** Puts other exercises in the place of those that count. @internal */
  abstract preview(): void;

  /** Generates the exercise or the round. A map or points that are given take precedence. */
  get seed(): Given<string> {
    return this.getAttribute("seed") ?? undefined;
  }

  set seed(seed: Given<string>) {
    this.reflect("seed", seed);
  }

  /** That which is in force, also if homework or a quiz has set it. */
  get marking(): rust.Marking {
    return this.ui?.frame.marking ?? "generous";
  }

  set marking(marking: Given<rust.Marking>) {
    this.reflect("marking", marking);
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
  protected give(name: rust.Attribute, value: unknown): void {
    this.#changes.set(name, value == null ? undefined : `${value}`);
    this.keeper.reconsider();
    this.hostChanged();
  }

  /** @internal */
  protected takeChanges(): Changes {
    const changes = [...this.#changes];
    this.#changes.clear();
    return changes;
  }

  /** @internal */
  protected reflect(name: rust.Attribute, value: unknown): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }

  /** What was announced may hold an answer that the host's change hides. @internal */
  protected hostChanged(): void {
    this.announce("");
  }

  /** To a screen reader. @internal */
  protected announce(text: string): void {
    // A live region stays silent if its text is the same as before.
    const again = text && text === this.#announcement.text ? "\u00a0" : "";
    this.#announcement = { text: text + again, language: this.#surroundings.language.tag };
    this.requestUpdate();
  }

  /** @internal */
  get language(): Language {
    return this.#surroundings.language;
  }

  /** Undefined without wasm. @internal */
  get ui(): Ui<View> | undefined {
    const view = this.model?.view() as View | undefined;
    const [t, { act, round, fills, isExhibit }] = [this.#surroundings.language, this];
    const hides = (part: rust.Part): boolean => !!view?.frame.hidden.includes(part);
    const handingIn = {
      course: this.#course,
      isConfirming: this.#isConfirming,
      confirm: this.#confirm,
    };
    return view && { ...view, ...handingIn, t, act, round, fills, isExhibit, hides };
  }

  readonly #confirm = (isConfirming: boolean): void => {
    this.#isConfirming = isConfirming;
    this.requestUpdate();
  };

  #follow(effects: rust.Effects): void {
    this.#confirm(false);
    this.react(effects);
    const ui = effects.topic && this.ui;
    if (effects.topic && ui) this.announce(this.announcementOf(effects.topic, ui));
    // Last, since a listener may change the element.
    this.tell(effects);
  }

  /** What a screen reader hears after an action. @internal */
  protected announcementOf(topic: rust.Topic, ui: Ui<View>): string {
    return this.speak(topic, ui);
  }

  /** Fires the events for an action. @internal */
  protected tell({ answer, progressed }: rust.Effects): void {
    if (answer) this.emit("shortway-answer", answer);
    if (progressed) this.emit("shortway-progress");
  }

  /** @internal */
  protected emit(type: `shortway-${string}` & keyof HTMLElementEventMap, detail?: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @internal */
  protected abstract react(effects: rust.Effects): void;
  /** @internal */
  protected abstract speak(topic: rust.Topic, ui: Ui<View>): string;
  /** @internal */
  protected abstract renderContent(ui: Ui<View>): unknown;

  /** @internal */
  protected override render(): TemplateResult {
    followTranslator(this.renderRoot);
    const [{ language: t, tone }, { ui }] = [this.#surroundings, this];
    const { fault, mode, assignmentTitle } = ui?.frame ?? {};
    const { text, language } = this.#announcement;
    const content = (): unknown => {
      if (!ui || !mode) return this.round?.stops;
      return this.pupils.hasForm ? this.pupils.form(t) : this.renderContent(ui);
    };
    return html`<i class="colour-sensor" @transitionend=${this.#surroundings}></i>
      <div part="frame" class="frame ${tone} ${mode} ${this.round ? "inner" : ""} ${this.fills ? "fills" : ""}" lang=${t.tag} dir=${t.direction}
        @keydown=${keepKeysInside} @keypress=${keepKeysInside}>
        ${assignmentTitle == null ? "" : this.pupils.bar(t, assignmentTitle)}
        ${message(ui ? fault && t.fault(fault) : t.say(isBrowserTooOld() ? "error.old-browser" : "error.wasm-unavailable"), "bad")}
        ${message(this.keeper.hasFailed ? t.say("notKept") : "", "bad")}
        ${content()}
        <p class="unseen" role="status">${language === t.tag ? text : ""}</p>
      </div>`;
  }
}

/** Without the wasm there is none, and the element says why. @internal */
export function createModel<Model>(create: () => Model): Model | undefined {
  try {
    return call(create);
  } catch (error) {
    if (error instanceof ShortwayError) return undefined;
    throw error;
  }
}

/** Empty for what is no plain data, such as an object with a cycle. */
function asJson(data: unknown): string {
  try {
    return JSON.stringify(data) ?? "";
  } catch {
    return "";
  }
}
