/** An element round a model in Rust: attributes and actions go in, and views and events come out. */

import type { PuzzleModel, QuizModel } from "glue/shortway.js";
import { html, LitElement, type TemplateResult } from "lit";
import { ShortwayError } from "../core/error.js";
import { toJson } from "../core/json.js";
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
import { Announcer } from "./announcer.js";
import { type Changes, PendingAttributes, takeEarlyProperties } from "./attributes.js";

/** What a host may give to a property. Null and undefined remove the attribute. */
export type Given<Value> = Value | null | undefined;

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
  readonly #announcer = new Announcer();
  readonly #pendingAttributes = new PendingAttributes();
  readonly #earlyProperties: Map<string, unknown>;
  #course: Course | undefined;
  #isConfirming = false;
  #fills = false;

  /** Whether it shows somebody else's answer, so that no point is at stake. @internal */
  isExhibit = false;

  /** The controls of the quiz whose exercise it is. @internal */
  protected round: RoundControls | undefined;

  /** @internal */
  protected readonly act: Act = (action) => {
    const effects = this.model?.dispatch(toJson(action));
    if (effects) this.#follow(effects);
  };

  constructor() {
    super();
    this.#earlyProperties = takeEarlyProperties(this, [...new.target.modelAttributes, "state"]);
  }

  /** Configured with all that the host has set. Undefined without wasm. @internal */
  abstract get model(): PuzzleModel | QuizModel | undefined;

  /** A learner's progress on an exercise, as plain data to save and to set again at any time. */
  get state(): unknown {
    return this.model?.state() ?? null;
  }

  set state(state: unknown) {
    this.keeper.leaveToHost();
    this.model?.restore(stateText(state));
    this.hostChanged();
  }

  /** Adds a state to the work that is there. False unless it is of this exercise or round. @internal */
  merge(state: unknown): boolean {
    const isOurs = !!this.model?.merge(stateText(state));
    this.hostChanged();
    return isOurs;
  }

  /** Forgets all work, for the next pupil. @internal */
  restart(): void {
    this.model?.restart(randomSeed());
    this.#isConfirming = false;
    this.hostChanged();
  }

  /** Undefined unless it is homework. @internal */
  get assignmentTitle(): string | undefined {
    return this.ui?.frame.assignmentTitle ?? undefined;
  }

  /** Whether it is marked strictly, so that a reload must not give tries back. @internal */
  abstract get isStrict(): boolean;

  /** An assignment, as the page "For teachers" writes it. */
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

  /** The SCORM course that records its work. @internal */
  set course(course: Course) {
    this.#course = course;
    this.requestUpdate();
  }

  /** Its exercises, for the course's report. @internal */
  abstract get columns(): Column[];

  /** Shows other exercises than those that count, for a course's preview. @internal */
  abstract preview(): void;

  /** Generates the exercise or the round. A map or points that are given take precedence. */
  get seed(): Given<string> {
    return this.getAttribute("seed") ?? undefined;
  }

  set seed(seed: Given<string>) {
    this.reflect("seed", seed);
  }

  /** The marking in force, also if an assignment or a quiz has set it. */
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
    // They are set only now, so that they override the attributes.
    for (const [name, value] of this.#earlyProperties) Reflect.set(this, name, value);
    this.#earlyProperties.clear();
  }

  override attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    this.give(name as rust.Attribute, value);
  }

  /** Gives the model an attribute's value, and leaves the tag as it is. @internal */
  protected give(name: rust.Attribute, value: unknown): void {
    this.#pendingAttributes.set(name, value);
    this.keeper.reconsider();
    this.hostChanged();
  }

  /** @internal */
  protected takeChanges(): Changes {
    return this.#pendingAttributes.take();
  }

  /** Writes an attribute on the tag, from where it reaches the model. @internal */
  protected reflect(name: rust.Attribute, value: unknown): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }

  /** Redraws after a change that is not the user's. @internal */
  protected hostChanged(): void {
    // The last announcement may hold an answer that is hidden now.
    this.announce("");
  }

  /** Tells a screen reader, and redraws. @internal */
  protected announce(text: string): void {
    this.#announcer.set(text, this.language);
    this.requestUpdate();
  }

  /** @internal */
  get language(): Language {
    return this.#surroundings.language;
  }

  /** Undefined without wasm. @internal */
  get ui(): Ui<View> | undefined {
    const view = this.model?.view() as View | undefined;
    if (!view) return undefined;
    return {
      ...view,
      t: this.language,
      act: this.act,
      hides: (part: rust.Part) => view.frame.hidden.includes(part),
      round: this.round,
      fills: this.fills,
      isExhibit: this.isExhibit,
      course: this.#course,
      isConfirming: this.#isConfirming,
      confirm: this.#confirm,
    };
  }

  readonly #confirm = (isConfirming: boolean): void => {
    this.#isConfirming = isConfirming;
    this.requestUpdate();
  };

  #follow(effects: rust.Effects): void {
    this.#confirm(false);
    this.react(effects);
    if (effects.topic) {
      const { ui } = this;
      if (ui) this.announce(this.announcementOf(effects.topic, ui));
    }
    // Last, since a listener may change the element.
    this.fireEvents(effects);
  }

  /** @internal */
  protected fireEvents({ answer, progressed }: rust.Effects): void {
    if (answer) this.emit("shortway-answer", answer);
    if (progressed) this.emit("shortway-progress");
  }

  /** @internal */
  protected emit(type: `shortway-${string}` & keyof HTMLElementEventMap, detail?: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Scrolls, moves the focus or animates after an action. @internal */
  protected abstract react(effects: rust.Effects): void;

  /** What a screen reader hears after an action. @internal */
  protected abstract announcementOf(topic: rust.Topic, ui: Ui<View>): string;

  /** @internal */
  protected abstract renderContent(ui: Ui<View>): unknown;

  /** @internal */
  protected override render(): TemplateResult {
    followTranslator(this.renderRoot);
    const { language: t, tone } = this.#surroundings;
    const { ui } = this;
    const { mode, assignmentTitle } = ui?.frame ?? {};
    return html`<i class="colour-sensor" @transitionend=${this.#surroundings}></i>
      <div part="frame" class="frame ${tone} ${mode} ${this.round ? "inner" : ""} ${this.fills ? "fills" : ""}" lang=${t.tag} dir=${t.direction}
        @keydown=${keepKeysInside} @keypress=${keepKeysInside}>
        ${assignmentTitle == null ? "" : this.pupils.bar(t, assignmentTitle)}
        ${message(this.#faultText(ui), "bad")}
        ${message(this.keeper.hasFailed ? t.say("notKept") : "", "bad")}
        ${this.#renderBody(ui)}
        ${this.#announcer.render(t)}
      </div>`;
  }

  #faultText(ui: Ui<View> | undefined): string | undefined {
    const t = this.language;
    if (!ui) return t.say(isBrowserTooOld() ? "error.old-browser" : "error.wasm-unavailable");
    return ui.frame.fault ? t.fault(ui.frame.fault) : undefined;
  }

  #renderBody(ui: Ui<View> | undefined): unknown {
    // With nothing to show but a fault, a quiz's other exercises must still be within reach.
    if (!ui?.frame.mode) return this.round?.stops;
    return this.pupils.hasForm ? this.pupils.form(this.language) : this.renderContent(ui);
  }
}

/** For a round that its author has given no seed. @internal */
export function randomSeed(): number {
  return Math.random() * 2 ** 31;
}

/** Undefined if the wasm cannot start. The element then says why. @internal */
export function createModel<Model>(create: () => Model): Model | undefined {
  try {
    return call(create);
  } catch (error) {
    if (error instanceof ShortwayError) return undefined;
    throw error;
  }
}

/** Empty for anything but plain data, such as an object with a cycle. */
function stateText(data: unknown): string {
  try {
    return JSON.stringify(data) ?? "";
  } catch {
    return "";
  }
}
