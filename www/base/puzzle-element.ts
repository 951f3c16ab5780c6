/** What the elements of both puzzles share: their common attributes, the figure, and undo. */

import { PuzzleModel } from "glue/shortway.js";
import type { PropertyValues } from "lit";
import { toJson } from "../core/json.js";
import type * as rust from "../core/types.js";
import type { Attribute, Difficulty, Effects, Mode, Topic } from "../core/types.js";
import type { Column } from "../element/course.js";
import { consume, historyKey } from "../element/keys.js";
import { toSvg } from "../element/picture.js";
import type { Action, RoundControls, Ui } from "../element/ui.js";
import type { OutputToHandIn } from "../program/view.js";
import { programColumn } from "../program/wording.js";
import { Intake } from "./intake.js";
import { createModel, type Given, ModelElement } from "./model-element.js";
import { Prose } from "./prose.js";

/** `map` from the island, and `spider` and `fly` from the web. */
export interface ChangeDetail {
  map?: string;
  spider?: string;
  fly?: string;
}

/** The view of one of the two puzzles. */
export type ViewOf<Stage, Tools> = Omit<rust.PuzzleView, "stage" | "tools"> & {
  stage: Stage;
  tools: Tools | null;
};

/** The quiz whose exercise an element is. @internal */
export interface Quiz {
  /** Configures the round and its exercises with all that has changed. */
  updateRound(): void;
  exerciseChanged(): void;
}

/** @internal */
export const COMMON_ATTRIBUTES: Attribute[] = [
  "mode",
  "seed",
  "difficulty",
  "task",
  "marking",
  "covered",
  "hide",
  "show",
  "step",
  "target",
  "assignment",
];

const EXPLANATION_SELECTOR = ".explaining .content:has(> .stepper)";

/** The text that an action of each topic puts beside the board. */
const FEEDBACK_SELECTORS: Partial<Record<Topic, string>> = {
  verdict: ".marks, .side .message",
  reveal: ".side .message",
  hint: ".side :is(.steps [aria-current], .hint)",
};

/**
 * @fires shortway-change - After a user's edit.
 * @fires shortway-result - Once `result` has changed, by any cause and also during a drag.
 * @fires shortway-view - After a user changes what is shown.
 * @fires shortway-answer - On each checked answer or marked output, and on revealing an answer.
 * @fires shortway-progress - Whenever the learner changes `state`.
 * @csspart frame - The card round everything.
 * @csspart board - The figure.
 * @csspart side - The answer and all that goes with it, beside or below the board.
 * @csspart result - The answer as text.
 * @slot task - The author's own wording of the exercise.
 * @cssprop --shortway-card - The card, which may be transparent.
 * @cssprop --shortway-ink - The text.
 * @cssprop --shortway-water - The sea, and the sky behind the web.
 * @cssprop --shortway-land - The land.
 * @cssprop --shortway-route - The route and the jump.
 * @cssprop --shortway-diagonal - The route's diagonal steps.
 * @cssprop --shortway-accent - Buttons, focus and the learner's own route.
 * @cssprop --shortway-board-height - The most that the board may be high.
 */
export abstract class PuzzleElement<
  View extends ViewOf<unknown, rust.Tools>,
> extends ModelElement<View> {
  /** @internal */
  readonly prose: Prose = new Prose();
  readonly #model: PuzzleModel | undefined;
  readonly #intake = new Intake(this, this.act, () => {
    if (this.pupils.hasForm) return undefined;
    if (this.ui?.program) return "outputs";
    return this.opensMaps ? "map" : undefined;
  });
  #quiz: Quiz | undefined;
  #hasBeenDrawn = false;

  constructor(tag: rust.Tag) {
    super();
    this.#model = createModel(() => new PuzzleModel(tag));
  }

  /** @internal */
  get model(): PuzzleModel | undefined {
    const changes = this.takeChanges();
    if (changes.length > 0) this.#model?.configure(toJson(changes), this.hasUpdated);
    this.#quiz?.updateRound();
    return this.#model;
  }

  /** In a quiz it is an exercise, whatever its attribute `mode` says. @internal */
  join(quiz: Quiz | undefined): void {
    if (quiz === this.#quiz) return;
    this.#quiz = quiz;
    this.showInRound(undefined, false);
    this.give("mode", this.getAttribute("mode"));
  }

  /** @internal */
  showInRound(controls: RoundControls | undefined, fills: boolean): void {
    this.round = controls;
    this.fills = fills;
  }

  /** @internal */
  protected override give(name: Attribute, value: unknown): void {
    super.give(name, name === "mode" && this.#quiz ? "practice" : value);
  }

  /** What a button in the prose does: it sets attributes, or with `null` removes them. @internal */
  takeFromButton(changes: Map<Attribute, string | null>): void {
    for (const [name, value] of changes) {
      this.reflect(name, value);
      // The user may have opened a layer that has no attribute on the tag, so `reflect` is not enough.
      this.give(name, value);
    }
    const { ui } = this;
    if (ui) this.announce(`${this.describe(ui)}. ${this.prose.changedSentences()}`);
  }

  /** @internal */
  protected announcementOf(topic: Topic, ui: Ui<View>): string {
    const own = this.speak(topic, ui);
    // Where the result is hidden, the page's sentences tell it.
    return ui.hides("result") ? `${own} ${this.prose.changedSentences()}`.trim() : own;
  }

  /** @internal */
  protected override hostChanged(): void {
    super.hostChanged();
    this.#quiz?.exerciseChanged();
  }

  /** A quiz keeps the work of its children. @internal */
  get isStrict(): boolean {
    const isAlone = !this.parentElement?.matches("shortway-quiz");
    return isAlone && this.hasAttribute("marking") && this.scene?.attributes.marking === "strict";
  }

  /** What the last step of a programming exercise saves. Undefined unless a teacher collects it. @internal */
  protected outputToHandIn(ui: Ui<View>): OutputToHandIn | undefined {
    if (ui.frame.assignmentTitle === null || ui.course) return undefined;
    return { author: this.pupils.author(ui.t), text: () => this.model?.output() ?? "" };
  }

  get mode(): Mode {
    return this.ui?.frame.mode ?? ((this.getAttribute("mode") ?? "explore") as Mode);
  }

  set mode(mode: Given<Mode>) {
    this.reflect("mode", mode);
  }

  /** What the exercise asks. */
  get task(): rust.Kind {
    const usual = this.matches("shortway-spider") ? "jump" : "route";
    return (this.getAttribute("task") ?? usual) as rust.Kind;
  }

  set task(task: Given<rust.Kind>) {
    this.reflect("task", task);
  }

  get difficulty(): Difficulty {
    return (this.getAttribute("difficulty") ?? "medium") as Difficulty;
  }

  set difficulty(difficulty: Given<Difficulty>) {
    this.reflect("difficulty", difficulty);
  }

  /** The length to reach in a challenge, or that of the jump to the fly. */
  get target(): Given<string> {
    return this.asked("target");
  }

  set target(length: Given<string | number>) {
    this.give("target", length);
  }

  /** A part of the exercise as it was set, also of a generated one. @internal */
  protected asked(name: Attribute): string | undefined {
    return this.scene?.attributes[name];
  }

  /** Whether the answer is covered now. */
  get covered(): boolean {
    return this.hasAttribute("covered");
  }

  set covered(covered: Given<boolean | "">) {
    // Some frameworks pass the attribute's empty value on to the property.
    this.toggleAttribute("covered", covered === "" || !!covered);
  }

  /** Parts to leave out, separated by spaces. */
  get hide(): Given<string> {
    return this.getAttribute("hide") ?? undefined;
  }

  set hide(parts: Given<string>) {
    this.reflect("hide", parts);
  }

  /** The layers on screen, separated by spaces. */
  get show(): string {
    return this.model?.onScreen().show ?? "";
  }

  set show(layers: Given<string>) {
    this.give("show", layers);
  }

  /** The step of the explanation on screen, from 1. */
  get step(): number {
    return this.model?.onScreen().step ?? 1;
  }

  set step(step: Given<number | string>) {
    this.give("step", step);
  }

  /** Takes back the user's last change, as Ctrl + Z does. */
  undo(): void {
    this.act("undo");
  }

  redo(): void {
    this.act("redo");
  }

  /** Takes a file as if it were dropped, or text as if it were pasted: a map, or in program mode an output. */
  open(content: File | File[] | string): Promise<void> {
    return this.#intake.open(typeof content === "string" ? content : [content].flat());
  }

  /** The figure as it is on screen, as the text of a standalone SVG. Empty if there is none. */
  toSvg(): string {
    if (this.isConnected) this.performUpdate();
    const { figure, ui } = this;
    return figure && ui ? toSvg(figure, this.describe(ui)) : "";
  }

  /** A course gets a lone exercise inside a quiz, so this is for program mode. @internal */
  get columns(): Column[] {
    const { ui } = this;
    return ui?.program ? [programColumn(ui.t, ui.program)] : [];
  }

  /** @internal */
  preview(): void {
    this.seed = `preview ${this.seed ?? ""}`;
  }

  /** The exercise in words. @internal */
  get question(): string {
    const parts = [...(this.shadowRoot?.querySelectorAll(".task h2, #rules") ?? [])];
    return parts.map(({ textContent }) => textContent).join(" ");
  }

  /** Shows a challenge's answer, and names its points if it has any. @internal */
  revealForKey(): string {
    this.act("reveal");
    const task = this.ui?.session?.task;
    return task?.kind === "find" ? task.marks.join(", ") : "";
  }

  /** Focuses the board. */
  override focus(options?: FocusOptions): void {
    this.figure?.focus(options);
  }

  /** @internal */
  protected get figure(): SVGSVGElement | null | undefined {
    return this.shadowRoot?.querySelector<SVGSVGElement>(".figure");
  }

  /** @internal */
  protected get opensMaps(): boolean {
    return false;
  }

  /** The puzzle's own words for a screen reader, after an action. @internal */
  protected abstract speak(topic: Topic, ui: Ui<View>): string;
  /** What the figure shows, with its answer if that is on screen. @internal */
  protected abstract describe(ui: Ui<View>): string;
  /** Puts the model's figure into the board, after each update. @internal */
  protected abstract draw(): void;
  /** @internal */
  protected abstract get changeDetail(): ChangeDetail;

  /** @internal */
  protected override fireEvents(effects: Effects): void {
    if (effects.edited) this.emit("shortway-change", this.changeDetail);
    if (effects.turned) this.emit("shortway-view", this.model?.onScreen());
    super.fireEvents(effects);
  }

  /** @internal */
  protected react({ turned, topic }: Effects): void {
    // The attribute `covered` follows the cover's switch.
    if (turned && !this.ui?.session) this.covered = this.model?.onScreen().covered;
    const selector = turned ? EXPLANATION_SELECTOR : topic && FEEDBACK_SELECTORS[topic];
    if (!selector) return;
    // After Reveal, a quiz has yet to add its button.
    const drawn = topic === "reveal" ? new Promise(requestAnimationFrame) : this.updateComplete;
    // The new text may be below the board, and so out of sight.
    drawn.then(() => this.renderRoot.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
  }

  /** Keeps the focus in the element when the update removes the focused button. @internal */
  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changes);
    if (!focused || focused.isConnected) return;
    // Another layout has the same control in another place.
    const controls = this.renderRoot.querySelectorAll<HTMLElement>(focused.localName);
    const same = [...controls].find((control) => control.isEqualNode(focused));
    (same ?? this).focus({ preventScroll: true });
  }

  /** @internal */
  protected override updated(): void {
    this.draw();
    this.prose.follow();
    // The model is also asked the first time, since it compares with what it had when last asked.
    const hasNewResult = this.model?.hasNewResult();
    const isFirstDrawing = !this.#hasBeenDrawn;
    this.#hasBeenDrawn = true;
    if (hasNewResult && !isFirstDrawing) this.emit("shortway-result");
  }

  /** @internal */
  protected override firstUpdated(): void {
    // On the root, so that these keys work wherever in the element the focus is.
    this.renderRoot.addEventListener("keydown", (event) => {
      const action = historyKey(event as KeyboardEvent) ?? this.#pagingFor(event as KeyboardEvent);
      if (!action) return;
      this.act(action);
      consume(event);
    });
  }

  /** Page Up and Page Down, which a presenter's remote sends, go through the routes or the explanation. */
  #pagingFor({ key }: KeyboardEvent): Action | undefined {
    if (key !== "PageUp" && key !== "PageDown") return undefined;
    const isBack = key === "PageUp";
    const { ui } = this;
    if (ui?.tools?.panel === "routes") return isBack ? "previousRoute" : "nextRoute";
    if (!ui?.frame.isExplaining) return undefined;
    // The property counts from 1, and the action from 0.
    const shown = this.step - 1;
    return { step: { step: Math.max(0, isBack ? shown - 1 : shown + 1) } };
  }
}
