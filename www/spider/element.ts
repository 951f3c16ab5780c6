import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from "lit";
import frame from "../base/frame.css";
import type { Given } from "../base/model-element.js";
import { COMMON_ATTRIBUTES, PuzzleElement } from "../base/puzzle-element.js";
import { toJson } from "../core/json.js";
import type * as rust from "../core/types.js";
import { isTouchDevice } from "../element/device.js";
import { isArrow } from "../element/keys.js";
import { approximate } from "../element/outcome.js";
import { Surface } from "../element/surface.js";
import program from "../program/program.css";
import { programPage } from "../program/view.js";
import { explorePage, figurePage } from "./explore-view.js";
import { findPage, speakFind } from "./find-task.js";
import { jumpPage } from "./jump-task.js";
import { leap } from "./leap.js";
import styles from "./spider.css";
import {
  amountOf,
  DECIMALS,
  figureLabels,
  isHunting,
  jumpTask,
  type SpiderElementView,
  type SpiderUi,
  speak,
  webName,
} from "./wording.js";

/** `<shortway-spider>`: place a spider and a fly on a web and see the length of the jump. */
export class ShortwaySpider extends PuzzleElement<SpiderElementView> {
  /** @internal */
  static override modelAttributes: rust.Attribute[] = [
    "rings",
    "radials",
    "spider",
    "fly",
    "clue",
    "selected",
    ...COMMON_ATTRIBUTES,
  ];
  static override styles: CSSResultGroup = [frame, styles, program].map(unsafeCSS);

  readonly #surface = new Surface(this, this.act);

  constructor() {
    super("spider");
  }

  /** The spider's point, such as "H3". */
  get spider(): string {
    return this.ui?.stage.spider ?? "";
  }

  set spider(point: Given<string>) {
    this.give("spider", point);
  }

  /** The fly's point, such as "E2". */
  get fly(): string {
    const { ui } = this;
    return ui && !isHunting(ui) ? ui.stage.fly : "";
  }

  set fly(point: Given<string>) {
    this.give("fly", point);
  }

  /** In Find the fly, its ring or its radial. */
  get clue(): Given<string> {
    return this.asked("clue");
  }

  set clue(clue: Given<string | number>) {
    this.give("clue", clue);
  }

  /** The creature that clicks and keys move. Once it is set, the two no longer take turns. */
  get selected(): rust.Creature {
    return this.ui?.tools?.selected ?? "spider";
  }

  set selected(creature: Given<rust.Creature>) {
    this.give("selected", creature);
  }

  get rings(): number {
    return this.ui?.stage.rings ?? 4;
  }

  set rings(count: Given<number | string>) {
    this.give("rings", count);
  }

  get radials(): number {
    return this.ui?.stage.radials ?? 8;
  }

  set radials(count: Given<number | string>) {
    this.give("radials", count);
  }

  /** The jump. Null with nothing to show, and while practice hides it. */
  get result(): rust.Jump | null {
    return (this.model?.result() ?? null) as rust.Jump | null;
  }

  /** The spider jumps, as by its button. In an exercise it does so only once the answer is known. */
  jump(): void {
    if (this.isConnected) this.performUpdate();
    if (this.result) this.#leap();
  }

  /** Focuses the board, or in practice the answer's field. */
  override focus(options?: FocusOptions): void {
    // On a phone, the field's keyboard would hide the web before it has been seen.
    const field = isTouchDevice() ? "#task" : "#answer";
    (this.renderRoot?.querySelector<HTMLElement>(field) ?? this.figure)?.focus(options);
  }

  /** @internal */
  protected get changeDetail(): object {
    return { spider: this.spider, fly: this.fly };
  }

  /** @internal */
  protected describe(ui: SpiderUi): string {
    const { t, stage, hides } = ui;
    const { jump } = stage;
    const answer = jump && !hides("result") ? `: ${approximate(t, amountOf(jump), DECIMALS)}` : "";
    return webName(ui) + answer;
  }

  /** @internal */
  protected speak(topic: rust.Topic, ui: SpiderUi): string {
    const { session } = ui;
    return session?.task.kind === "find"
      ? speakFind(topic, ui, session, session.task)
      : speak(topic, ui);
  }

  /** @internal */
  protected override react(effects: rust.Effects): void {
    super.react(effects);
    if (effects.answer && this.ui?.session) this.#leap();
  }

  /** The view has no leap where the landing would give the answer away. */
  readonly #leap = (): void => {
    const { figure, ui } = this;
    if (!figure || !ui?.stage.leap) return;
    leap(figure, ui.stage.leap, jumpTask(ui)?.verdict?.kind === "wrong");
  };

  /** @internal */
  protected renderContent(ui: SpiderUi): TemplateResult {
    const { tools, session } = ui;
    const board = this.#board(ui);
    const { hasKeyboard } = this.#surface;
    if (ui.program) {
      const open = (files: File[]): Promise<void> => this.open(files);
      return programPage(ui, ui.program, board, open, this.outputToHandIn(ui));
    }
    if (session?.task.kind === "jump") return jumpPage(ui, session, session.task, board);
    if (session?.task.kind === "find")
      return findPage(ui, session, session.task, board, hasKeyboard);
    if (ui.frame.mode === "explore" && tools)
      return explorePage(ui, tools, board, this.#leap, hasKeyboard);
    return figurePage(ui, board);
  }

  #board(ui: SpiderUi): TemplateResult {
    const isExploring = ui.frame.mode === "explore";
    const isActive = isExploring || ui.session?.task.kind === "find";
    const sheet = this.#surface.render({
      label: webName(ui),
      onKey: isActive ? this.#boardKey : undefined,
    });
    return html`<div class="viewport" .style=${`--shape: ${ui.stage.aspectRatio}`}>${sheet}</div>
      ${isExploring ? this.#surface.tapFirst.render(ui.t.say("tapPointFirst")) : ""}`;
  }

  /** @internal */
  protected draw(): void {
    const { figure, ui } = this;
    if (!figure || !ui) return;
    this.model?.draw(figure, toJson(figureLabels(ui)));
    figure.dataset.lit = ui.stage.lit ?? "";
  }

  readonly #boardKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean => {
    if (ctrlKey || metaKey) return false;
    if (isArrow(key)) this.act({ arrow: { key } });
    else if (key === "Enter" && this.ui?.session) this.act("check");
    else if (key === " " || key === "Enter") this.act("toggle");
    else return false;
    return true;
  };
}
