import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from "lit";
import frame from "../base/frame.css";
import type { Given } from "../base/model-element.js";
import { COMMON_ATTRIBUTES, PuzzleElement } from "../base/puzzle-element.js";
import { isDrawing } from "../core/arguments.js";
import type { Solution } from "../core/functions.js";
import type { Attribute, PackedSolution, Topic } from "../core/types.js";
import { toCells } from "../core/wasm.js";
import { copy } from "../element/clipboard.js";
import { isTouchDevice } from "../element/device.js";
import { isArrow, shortcutLetter } from "../element/keys.js";
import { layout } from "../element/layout.js";
import { approximate } from "../element/outcome.js";
import { LONGER_SIDE } from "../element/picture.js";
import { Surface } from "../element/surface.js";
import program from "../program/program.css";
import { programPage } from "../program/view.js";
import { sail } from "./boat.js";
import { caption, exploreSide, exploreTools } from "./explore-view.js";
import { glide } from "./glide.js";
import styles from "./island.css";
import { flowIn, zoom } from "./motion.js";
import { reshapePage } from "./reshape-task.js";
import { routePage } from "./route-task.js";
import { Viewport } from "./viewport.js";
import { type IslandElementView, type IslandUi, speak } from "./wording.js";

const TOAST_MS = 2500;

type Rows = readonly (string | readonly string[])[];

/** Whatever is wrong with the rows, the model says. */
function textOf(rows: unknown[]): string {
  return rows.map((row) => (Array.isArray(row) ? row.join("") : row)).join("\n");
}

/** `<shortway-island>`: draw an island and see the shortest sea route round it. */
export class ShortwayIsland extends PuzzleElement<IslandElementView> {
  /** @internal */
  static override modelAttributes: Attribute[] = [
    "map",
    "index",
    "route",
    "cells",
    ...COMMON_ATTRIBUTES,
  ];
  static override styles: CSSResultGroup = [frame, styles, program].map(unsafeCSS);

  readonly #viewport = new Viewport(this, (at) => {
    this.model?.pointAt(at?.[0], at?.[1]);
    this.requestUpdate();
  });
  readonly #surface = new Surface(this, this.act, this.#viewport);
  #rendered: IslandUi | undefined;
  #hasNewNotice = false;
  #countTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super("island");
  }

  /** Rows of "#" and "." joined by line feeds. It takes any map, with rows split by "/" too. */
  get map(): string {
    return this.model?.map() ?? "";
  }

  set map(map: Given<string | Rows>) {
    this.give("map", Array.isArray(map) ? textOf(map) : map);
  }

  /** Which shortest route is on screen, in decimal, as in `circumnavigate`. */
  get index(): string {
    return this.model?.onScreen().index ?? "0";
  }

  set index(index: Given<string | number | bigint>) {
    this.give("index", index);
  }

  /** Somebody's route on screen, as "row,column" pairs or drawn on the map. Empty without one. */
  get route(): string {
    return this.model?.route() ?? "";
  }

  set route(route: Given<string | Rows | readonly (readonly number[])[]>) {
    if (!Array.isArray(route)) this.give("route", route);
    else this.give("route", isDrawing(route) ? textOf(route) : route.join(" "));
  }

  /** How many cells a storm or a grow changes, from 1 to 3. */
  get cells(): Given<number> {
    return Number(this.asked("cells")) || undefined;
  }

  set cells(count: Given<number | string>) {
    this.give("cells", count);
  }

  /** A number that edits keep. It changes when another map takes the place of the drawing. */
  get drawing(): number {
    return this.model?.drawing() ?? 0;
  }

  /** Our route. Null without land, and while practice hides it. */
  get result(): Solution | null {
    const packed = this.model?.result() as PackedSolution | null;
    return packed ? { ...packed, route: toCells(packed.route) } : null;
  }

  /** The map in "#" and ".", with the route that is on screen in "o". */
  toText(): string {
    return this.model?.text() ?? "";
  }

  override toSvg(): string {
    if (this.isConnected) this.performUpdate();
    return this.#viewport.pictureAt(LONGER_SIDE, () => super.toSvg());
  }

  /** What Ctrl + C does. @internal */
  async copyMap(): Promise<void> {
    const toast = this.renderRoot.querySelector<HTMLElement>(".toast");
    const t = this.#rendered?.t;
    if (!toast || !t) return;
    const isCopied = await copy(this.toText(), toast);
    toast.textContent = t.say(isCopied ? "mapCopied" : "mapNotCopied");
    toast.animate({ opacity: [1, 1, 1, 1, 0] }, TOAST_MS);
    this.announce(toast.textContent);
  }

  /** Whether the board shows a drawing that Undo has led back to. @internal */
  get canRedo(): boolean {
    return !!this.ui?.tools?.canRedo;
  }

  /** @internal */
  protected get changeDetail(): object {
    return { map: this.map };
  }

  /** @internal */
  protected describe({ t, stage, hides }: IslandUi): string {
    const answer = stage.length && !hides("result") ? `: ${approximate(t, stage.length)}` : "";
    return t.say("island", { rows: stage.rows, columns: stage.columns }) + answer;
  }

  /** @internal */
  protected override get opensMaps(): boolean {
    return this.#isExploring;
  }

  /** @internal */
  protected speak(topic: Topic, ui: IslandUi): string {
    return speak(topic, ui);
  }

  /** @internal */
  protected renderContent(ui: IslandUi): TemplateResult {
    const { t, stage, tools, session } = ui;
    const { rows, columns, hasLand } = stage;
    const isActive = ui.frame.mode === "explore" || !!session;
    const before = this.#rendered?.tools?.notice;
    this.#hasNewNotice = JSON.stringify(tools?.notice) !== JSON.stringify(before);
    this.#rendered = ui;
    const sheet = this.#surface.render({
      label: t.say("island", { rows, columns }),
      // An exercise's proof hides the learner's route, which must not change unseen.
      onKey: isActive && !(session && stage.proof) ? this.#boardKey : undefined,
      overlay:
        isActive && !hasLand
          ? html`<p class="invitation" translate="yes"><b>${t.say("invitation")}</b>${t.say("loopHelp")}</p>`
          : "",
    });
    const isDrawnOn =
      ui.frame.mode === "explore" || (session?.task.kind === "route" && session.isOpen);
    const board = html`${this.#viewport.render(sheet, isActive || ui.program ? t : undefined)}
      ${isDrawnOn ? this.#surface.tapFirst.render(t.say("tapCellFirst")) : ""}
      <p class="toast" aria-hidden="true"></p>`;
    if (ui.program)
      return programPage(
        ui,
        ui.program,
        board,
        (files) => this.open(files),
        this.outputToHandIn(ui),
      );
    const { hasKeyboard } = this.#surface;
    if (session?.task.kind === "route")
      return routePage(ui, session, session.task, board, hasKeyboard);
    if (session?.task.kind === "reshape")
      return reshapePage(ui, session, session.task, board, hasKeyboard);
    if (!isActive || !tools) return layout(ui, { board, side: caption(ui) });
    const help = {
      pointer: t.say(isTouchDevice() ? "drawTouch" : "drawHelp"),
      keys: t.say("drawKeys"),
      hasKeyboard,
    };
    return layout(ui, {
      tools: exploreTools(ui, tools),
      board,
      side: exploreSide(ui, tools, (files) => this.open(files)),
      help,
    });
  }

  /** @internal */
  protected draw(): void {
    const { figure } = this;
    if (!figure || !this.#rendered) return;
    const { stage, tools, session } = this.#rendered;
    this.model?.draw(figure, null);
    this.#viewport.fit([stage.rows, stage.columns], stage.magnification);
    if (tools?.notice?.kind === "refused" && this.#hasNewNotice) {
      this.renderRoot.querySelector(".side .bad")?.scrollIntoView({ block: "nearest" });
    }
    zoom(figure, stage.magnification);
    flowIn(figure);
    glide(figure, !!tools?.isStroking);
    sail(
      figure,
      (this.#isExploring || !!session?.isSolved || !!session?.isRevealed) && !tools?.isStroking,
    );
    clearTimeout(this.#countTimer);
    if (this.#isExploring && !tools?.isStroking && !tools?.isCounted) {
      this.#countTimer = setTimeout(() => this.act("countRoutes"));
    }
  }

  get #isExploring(): boolean {
    return this.#rendered?.frame.mode === "explore";
  }

  readonly #boardKey = (event: KeyboardEvent): boolean => {
    if (shortcutLetter(event) === "c") {
      this.copyMap();
      return true;
    }
    if (event.ctrlKey || event.metaKey) return false;
    const { key, shiftKey } = event;
    if (isArrow(key)) this.act({ arrow: { key, draws: shiftKey } });
    else if (key === " " || (key === "Enter" && this.#isExploring)) this.act("toggle");
    else if (key === "Enter") this.act("check");
    else if (key === "Backspace" && !this.#isExploring) this.act("stepBack");
    else if (!this.#viewport.key(key)) return false;
    const cursor = this.ui?.stage.cursor;
    if (cursor) this.#viewport.show(cursor[0]);
    return true;
  };
}
