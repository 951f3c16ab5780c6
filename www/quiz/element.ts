import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from "lit";
import { encodeLink, type Scene, toScene } from "../core/link.js";
import type * as rust from "../core/types.js";
import { type Given, ModelElement } from "../element/base.js";
import frame from "../element/frame.css";
import type { ShortwayIsland } from "../island/element.js";
import type { ShortwaySpider } from "../spider/element.js";
import styles from "./quiz.css";
import { navigation, onward, position, type QuizUi, report, summary } from "./view.js";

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
  static override modelAttributes: rust.Attribute[] = ["puzzle", "count", "difficulty", "seed"];
  static override styles: CSSResultGroup = [unsafeCSS(frame), unsafeCSS(styles)];

  readonly #watcher = new MutationObserver(() => this.#readChildren());
  #children: Exercise[] = [];
  /** The element of the generated exercise on screen, and its link. */
  #generated: { link: string; element: Exercise } | undefined;
  /** The state of the exercise on screen, as the model last heard it. */
  #heard = "";

  constructor() {
    super("quiz");
  }

  get puzzle(): "island" | "spider" {
    return (this.getAttribute("puzzle") ?? "island") as "island";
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
    return (this.getAttribute("difficulty") ?? "rising") as rust.Level;
  }

  set difficulty(difficulty: Given<rust.Level>) {
    this.reflect("difficulty", difficulty);
  }

  /** The element on screen. Null on the summary. */
  get exercise(): Exercise | null {
    if (this.isConnected) this.performUpdate();
    return this.#current ?? null;
  }

  get results(): rust.ExerciseResult[] {
    return this.ui.view?.results ?? [];
  }

  /** The summary, as it is copied to hand in: the score, and then a line for each exercise. */
  toText(): string {
    return this.model ? report(this.ui, this.score ?? 0) : "";
  }

  override focus(options?: FocusOptions): void {
    (this.exercise ?? this.renderRoot.querySelector("h2"))?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const attributeFilter = ["map", "spider", "fly", "rings", "radials", "seed", "difficulty"];
    this.#watcher.observe(this, { childList: true, subtree: true, attributeFilter });
    this.#readChildren();
  }

  #readChildren(): void {
    this.#children = [...this.children].filter((child): child is Exercise =>
      child.matches(EXERCISES),
    );
    const links = this.#children.map((child) => {
      customElements.upgrade(child);
      child.mode = "practice";
      return child.scene ? encodeLink(child.scene) : "";
    });
    this.model?.setChildren(links);
    this.requestUpdate();
  }

  get #current(): Exercise | undefined {
    const { view } = this.ui;
    if (!view?.frame.mode || !view.work) return undefined;
    return this.#children[view.at] ?? this.#generated?.element;
  }

  #elementFor({ tag, attributes }: Scene): Exercise {
    const link = encodeLink({ tag, attributes });
    if (this.#generated?.link !== link) {
      const element = document.createElement(`shortway-${tag}`) as Exercise;
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.setAttribute("exportparts", "board, side, result");
      this.#generated = { link, element };
    }
    return this.#generated.element;
  }

  /** It runs before any listener of the host, which so finds the quiz up to date. */
  readonly #hear = ({ type, detail }: CustomEvent<rust.Answer>): void => {
    const state = this.#current?.state;
    // Checking the same answer again is no new try, and nor is revealing.
    const isTry =
      type === "shortway-answer" && detail.answer && JSON.stringify(state) !== this.#heard;
    if (isTry) this.act.answered(detail.score, detail.answer, detail.mistake);
    this.#heard = JSON.stringify(state);
    this.act.worked(state);
  };

  /** @internal */
  protected override react({ topic }: rust.Effects): void {
    if (topic) this.updateComplete.then(() => this.#enter());
  }

  async #enter(): Promise<void> {
    await this.#current?.updateComplete;
    this.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  /** @internal */
  protected speak(_: rust.Topic, ui: QuizUi): string {
    return position(ui);
  }

  /** @internal */
  protected renderContent(ui: QuizUi): TemplateResult {
    const { at, tasks, work } = ui.view;
    const task = tasks[at];
    const shown = work ? task && this.#elementFor(toScene(task)) : summary(ui, this.score ?? 0);
    return html`${navigation(ui)}
      <div @shortway-answer=${this.#hear} @shortway-progress=${this.#hear}>
        <slot name="exercise"></slot>${shown}
      </div>`;
  }

  /** @internal */
  protected override updated(): void {
    const [{ ui }, exercise] = [this, this.#current];
    for (const child of this.#children) child.slot = child === exercise ? "exercise" : "";
    if (!exercise || !ui.view.work) return;
    const [work, record] = ui.view.work;
    const given = Object(exercise.state);
    // Setting the same work again would cost the learner's Undo.
    const isKnown = Object.entries(work).every(
      ([name, value]) => `${given[name] || ""}` === `${value || ""}`,
    );
    if (!isKnown || (exercise.score ?? 0) !== record.score)
      exercise.state = { ...given, ...work, record };
    this.#heard = JSON.stringify(exercise.state);
    exercise.addToVerdict(onward(ui));
  }
}
