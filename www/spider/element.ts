import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from "lit";
import type * as rust from "../core/types.js";
import type { Given } from "../element/base.js";
import frame from "../element/frame.css";
import { isArrow } from "../element/keys.js";
import { isTouchDevice, layout } from "../element/layout.js";
import { approximate } from "../element/outcome.js";
import { COMMON, PuzzleElement } from "../element/puzzle.js";
import { Surface } from "../element/surface.js";
import program from "../program/program.css";
import { programPage } from "../program/view.js";
import { exploreSide, exploreTools, outcome } from "./explore-view.js";
import { jumpPage } from "./jump-task.js";
import { leap } from "./leap.js";
import styles from "./spider.css";
import {
  amountOf,
  DECIMALS,
  jumpTask,
  type SpiderElementView,
  type SpiderUi,
  speak,
  symbols,
} from "./wording.js";
import { explanation } from "./working.js";

/** `<shortway-spider>`: place a spider and a fly on a web and see the length of the jump. */
export class ShortwaySpider extends PuzzleElement<SpiderElementView> {
  /** @internal */
  static override modelAttributes: rust.Attribute[] = [
    "rings",
    "radials",
    "spider",
    "fly",
    ...COMMON,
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
    return this.ui?.stage.fly ?? "";
  }

  set fly(point: Given<string>) {
    this.give("fly", point);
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
  protected describe({ t, stage, hides }: SpiderUi): string {
    const { spider, fly, jump } = stage;
    const answer = jump && !hides("result") ? `: ${approximate(t, amountOf(jump), DECIMALS)}` : "";
    return t.say("web", { spider, fly }) + answer;
  }

  /** @internal */
  protected speak(topic: rust.Topic, ui: SpiderUi): string {
    return speak(topic, ui);
  }

  /** @internal */
  protected override react(effects: rust.Effects): void {
    super.react(effects);
    if (effects.answer && this.ui?.session) this.#leap();
  }

  readonly #leap = (): void => {
    const { figure, ui } = this;
    if (figure && ui) leap(figure, ui.stage.leap, jumpTask(ui)?.verdict?.kind === "wrong");
  };

  /** @internal */
  protected renderContent(ui: SpiderUi): TemplateResult {
    const { t, stage, tools, session } = ui;
    const { spider, fly } = stage;
    const isExploring = ui.frame.mode === "explore";
    const sheet = this.#surface.render({
      label: t.say("web", { spider, fly }),
      onKey: isExploring ? this.#boardKey : undefined,
    });
    const board = html`<div class="viewport">${sheet}</div>`;
    if (ui.program) return programPage(ui, ui.program, board, (files) => this.open(files));
    if (session?.task.kind === "jump") return jumpPage(ui, session, session.task, board);
    if (!isExploring || !tools)
      return layout(ui, { board, side: html`${outcome(ui)}${explanation(ui)}` });
    const { hasKeyboard } = this.#surface;
    const help = {
      pointer: t.say(isTouchDevice() ? "moveTouch" : "moveHelp"),
      keys: t.say("moveKeys"),
      hasKeyboard,
    };
    return layout(ui, {
      tools: exploreTools(ui, tools, this.#leap),
      board,
      side: exploreSide(ui, tools),
      help,
    });
  }

  /** @internal */
  protected override updated(): void {
    const { figure, ui } = this;
    if (!figure || !ui) return;
    const { t, stage, program } = ui;
    const { side, angle } = symbols(t);
    const length = stage.jump?.distance ?? 0;
    const [is, decimals] = Number.isInteger(length) ? ["=", 0] : ["≈", program ? 3 : 2];
    const name = stage.hasTriangle ? `${side} ${is} ` : "";
    this.model?.draw(figure, { length: name + t.number(length, decimals), side, angle });
    figure.dataset.lit = stage.lit ?? "";
  }

  readonly #boardKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean => {
    if (ctrlKey || metaKey) return false;
    if (isArrow(key)) this.act({ arrow: { key } });
    else if (key === " " || key === "Enter") this.act("toggle");
    else return false;
    return true;
  };
}
