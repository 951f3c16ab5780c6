import { QuizModel } from "glue/shortway.js";
import { type CSSResultGroup, html, LitElement, type TemplateResult, unsafeCSS } from "lit";
import frame from "../base/frame.css";
import { createModel, type Given, ModelElement, randomSeed } from "../base/model-element.js";
import { toJson } from "../core/json.js";
import { encodeLink, toScene } from "../core/link.js";
import type * as rust from "../core/types.js";
import type { Column } from "../element/course.js";
import { LONGEST_NAME } from "../homework/pupils.js";
import type { ShortwayIsland } from "../island/element.js";
import type { ShortwaySpider } from "../spider/element.js";
import { copyResults, type DrawCode, handInByCode } from "./ending.js";
import styles from "./quiz.css";
import { asText, column, percent } from "./report.js";
import { position, type QuizUi, roundControls, summary } from "./view.js";

type Exercise = ShortwayIsland | ShortwaySpider;

const EXERCISES = "shortway-island, shortway-spider";

/**
 * `<shortway-quiz>`: a round of exercises, generated or given as children, with a summary.
 *
 * @fires shortway-answer - On each checked answer, and on revealing one.
 * @fires shortway-progress - Whenever the learner changes `state`.
 */
export class ShortwayQuiz extends ModelElement<rust.QuizView> {
  /** @internal */
  static override modelAttributes: rust.Attribute[] = [
    "puzzle",
    "count",
    "difficulty",
    "seed",
    "task",
    "marking",
    "assignment",
  ];
  static override styles: CSSResultGroup = [unsafeCSS(frame), unsafeCSS(styles)];
  /** The quiz picks the child on screen, so a page that rewrites the children's attributes cannot hide it. */
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    slotAssignment: "manual",
  };

  /** Set by a page that knows the app's address. @internal */
  drawCode: DrawCode | undefined;

  readonly #model = createModel(() => new QuizModel(randomSeed()));
  readonly #watcher = new MutationObserver(() => this.exerciseChanged());
  /** Whether the round has to be configured again. */
  #isStale = true;
  #children: Exercise[] = [];
  /** The element of the generated exercise on screen, and its link. */
  #generated: { link: string; element: Exercise } | undefined;
  #current: Exercise | undefined;

  constructor() {
    super();
    this.#watcher.observe(this, { childList: true });
  }

  /** @internal */
  get model(): QuizModel | undefined {
    this.updateRound();
    return this.#model;
  }

  /** @internal */
  updateRound(): void {
    if (!this.#model) return;
    const haveChildrenChanged = this.#watcher.takeRecords().length > 0;
    if (haveChildrenChanged || this.#isStale) this.#configure(this.#model);
  }

  #configure(model: QuizModel): void {
    const children = [...this.children].filter((child): child is Exercise =>
      child.matches(EXERCISES),
    );
    for (const child of this.#children) {
      const hasLeft = !child.parentElement?.matches("shortway-quiz");
      if (hasLeft) child.join(undefined);
    }
    for (const child of children) {
      customElements.upgrade(child);
      child.join(this);
    }
    this.#children = children;
    // Before the children's models are read, since that calls `updateRound` again.
    this.#isStale = false;
    const exercises = children.flatMap((child) => child.model ?? []);
    model.configure(
      toJson(this.takeChanges()),
      toJson(exercises.map((exercise) => exercise.scene())),
    );
    for (const [place, exercise] of exercises.entries()) model.attach(place, exercise);
  }

  /** @internal */
  exerciseChanged(): void {
    this.#isStale = true;
    this.keeper.reconsider();
    this.requestUpdate();
  }

  /** @internal */
  protected override hostChanged(): void {
    super.hostChanged();
    this.#isStale = true;
  }

  /** What the round asks. Of an assignment and of children, it is what the first exercise asks. */
  get task(): rust.Kind {
    return this.ui?.task ?? "route";
  }

  set task(task: Given<rust.Kind>) {
    this.reflect("task", task);
  }

  get puzzle(): "island" | "spider" {
    return this.ui?.puzzle ?? "island";
  }

  set puzzle(puzzle: Given<"island" | "spider">) {
    this.reflect("puzzle", puzzle);
  }

  /** From 1 to 20. */
  get count(): number {
    return this.results.length;
  }

  set count(count: Given<number | string>) {
    this.reflect("count", count);
  }

  get difficulty(): rust.Level {
    return this.ui?.difficulty ?? "rising";
  }

  set difficulty(difficulty: Given<rust.Level>) {
    this.reflect("difficulty", difficulty);
  }

  /** The element on screen. Null on the summary, and while homework asks who is working. */
  get exercise(): Exercise | null {
    if (this.isConnected) this.performUpdate();
    return this.#current ?? null;
  }

  get results(): rust.ExerciseResult[] {
    return this.ui?.results ?? [];
  }

  /** The summary, as it is copied to hand in: the score, and then a line for each exercise. */
  toText(): string {
    return this.ui ? asText(this.ui.t, this.columns, this.score ?? 0) : "";
  }

  /** @internal */
  get isStrict(): boolean {
    const scenes = [this.scene, ...this.#children.map(({ scene }) => scene)];
    return scenes.some((scene) => scene?.attributes.marking === "strict");
  }

  /** What a pupil hands in: a line for people, and a code that holds the name, the round and the work. */
  handIn(name: string = this.pupils.name): string {
    const { ui, model } = this;
    if (!ui || !model) return "";
    // A host may pass anything.
    const given = `${name}`;
    const shown = given.replace(/\s+/g, " ").trim().slice(0, LONGEST_NAME);
    return `${shown}: ${percent(ui.t, model.score())}\n${model.handIn(given)}`;
  }

  /** How the pupil passes the results on, where no course takes them. */
  #ending(ui: QuizUi): unknown {
    if (ui.course) return undefined;
    if (ui.frame.assignmentTitle === null) return copyResults(ui, this.toText());
    return handInByCode(ui, this.pupils.author(ui.t), () => this.handIn(), this.drawCode);
  }

  override focus(options?: FocusOptions): void {
    (this.exercise ?? this.renderRoot.querySelector("h2"))?.focus(options);
  }

  /** @internal */
  get columns(): Column[] {
    const { ui, model } = this;
    return ui && model ? model.reports().map((report) => column(ui.t, report)) : [];
  }

  /** @internal */
  preview(): void {
    this.model?.preview();
    this.hostChanged();
  }

  /** The element of a generated exercise. It is kept for as long as that exercise is on screen. */
  #elementFor(scene: rust.Scene, place: number): Exercise {
    const link = encodeLink(toScene(scene));
    if (this.#generated?.link !== link) {
      const element = document.createElement(`shortway-${scene.tag}`) as Exercise;
      for (const [name, value] of scene.attributes) element.setAttribute(name, value);
      element.keeper.leaveToHost();
      element.setAttribute("exportparts", "board, side, result");
      this.#generated = { link, element };
    }
    const { element } = this.#generated;
    if (element.model) this.model?.attach(place, element.model);
    return element;
  }

  /** @internal */
  protected override react({ topic }: rust.Effects): void {
    if (topic) this.updateComplete.then(() => this.#enter());
  }

  /** Brings the focus and the view to the exercise or the summary that has just come on screen. */
  async #enter(): Promise<void> {
    await this.#current?.updateComplete;
    this.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  /** @internal */
  protected announcementOf(_: rust.Topic, ui: QuizUi): string {
    return position(ui);
  }

  /** @internal */
  protected renderContent(ui: QuizUi): TemplateResult {
    const { at, tasks, results } = ui;
    const generated = tasks[at] && this.#elementFor(tasks[at], at);
    this.#current = at < results.length ? (generated ?? this.#children[at]) : undefined;
    this.#current?.showInRound(roundControls(ui), ui.fills);
    return html`<div class="exercise" @shortway-progress=${() => this.requestUpdate()}>
        <slot></slot>${this.#current ? generated : this.#summary(ui)}
      </div>`;
  }

  #summary(ui: QuizUi): TemplateResult {
    return summary(ui, this.score ?? 0, this.model?.reports() ?? [], this.#ending(ui));
  }

  /** No exercise is on screen unless `renderContent` runs and picks one. @internal */
  protected override willUpdate(): void {
    this.#current = undefined;
  }

  /** @internal */
  protected override updated(): void {
    const shown = this.#children.filter((child) => child === this.#current);
    const slot = this.renderRoot.querySelector("slot");
    // Assigning the same child again would take the focus from it.
    if (slot && slot.assignedElements()[0] !== shown[0]) slot.assign(...shown);
  }
}
