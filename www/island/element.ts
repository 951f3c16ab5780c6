import { type CSSResultGroup, html, type TemplateResult, unsafeCSS } from "lit";
import frame from "../base/frame.css";
import type { Given } from "../base/model-element.js";
import { COMMON_ATTRIBUTES, PuzzleElement } from "../base/puzzle-element.js";
import { isDrawing } from "../core/arguments.js";
import type { Solution } from "../core/functions.js";
import { toJson } from "../core/json.js";
import type { Attribute, PackedSolution, Topic } from "../core/types.js";
import { toCells } from "../core/wasm.js";
import { copy } from "../element/clipboard.js";
import { isArrow, shortcutLetter } from "../element/keys.js";
import { approximate } from "../element/outcome.js";
import { LONGER_SIDE } from "../element/picture.js";
import { Surface } from "../element/surface.js";
import type { Action } from "../element/ui.js";
import program from "../program/program.css";
import { programPage } from "../program/view.js";
import { sail } from "./boat.js";
import { explorePage, figurePage, invitation } from "./explore-view.js";
import { glide } from "./glide.js";
import styles from "./island.css";
import { flowIn, zoom } from "./motion.js";
import { reshapePage } from "./reshape-task.js";
import { routePage } from "./route-task.js";
import { Viewport, ZOOM_KEYS } from "./viewport.js";
import { type IslandElementView, type IslandUi, speak } from "./wording.js";

const TOAST_MS = 2500;

type Rows = readonly (string | readonly string[])[];

/** It checks nothing, since the model reports what is wrong with a map. */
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
  /** What the last update showed. Asking the model again would build another view. */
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
    else if (isDrawing(route)) this.give("route", textOf(route));
    else this.give("route", route.join(" "));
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
    const noticeBefore = this.#rendered?.tools?.notice;
    this.#hasNewNotice = JSON.stringify(ui.tools?.notice) !== JSON.stringify(noticeBefore);
    this.#rendered = ui;

    const { session } = ui;
    const board = this.#board(ui);
    const { hasKeyboard } = this.#surface;
    const open = (files: File[]): Promise<void> => this.open(files);
    if (ui.program) return programPage(ui, ui.program, board, open, this.outputToHandIn(ui));
    if (session?.task.kind === "route") {
      return routePage(ui, session, session.task, board, hasKeyboard);
    }
    if (session?.task.kind === "reshape") {
      return reshapePage(ui, session, session.task, board, hasKeyboard);
    }
    if (this.#isExploring && ui.tools) return explorePage(ui, ui.tools, board, open, hasKeyboard);
    return figurePage(ui, board);
  }

  #board(ui: IslandUi): TemplateResult {
    const { t, stage, session } = ui;
    const isActive = this.#isExploring || !!session;
    // An exercise's proof hides the learner's route, which must not change unseen.
    const isRouteHidden = !!session && !!stage.proof;
    const isDrawnOn = this.#isExploring || (session?.task.kind === "route" && session.isOpen);
    const hasZoomControls = isActive || !!ui.program;
    const sheet = this.#surface.render({
      label: t.say("island", { rows: stage.rows, columns: stage.columns }),
      onKey: isActive && !isRouteHidden ? this.#boardKey : undefined,
      overlay: isActive && !stage.hasLand ? invitation(ui) : "",
    });
    return html`${this.#viewport.render(sheet, hasZoomControls ? t : undefined)}
      ${isDrawnOn ? this.#surface.tapFirst.render(t.say("tapCellFirst")) : ""}
      <p class="toast" aria-hidden="true"></p>`;
  }

  /** @internal */
  protected draw(): void {
    const { figure } = this;
    if (!figure || !this.#rendered) return;
    const { stage, tools, session } = this.#rendered;
    this.model?.draw(figure, toJson(null));
    this.#viewport.fit(stage);
    if (tools?.notice?.kind === "refused" && this.#hasNewNotice) {
      this.renderRoot.querySelector(".side .bad")?.scrollIntoView({ block: "nearest" });
    }
    const isStroking = !!tools?.isStroking;
    const hasAnswer = this.#isExploring || !!session?.isSolved || !!session?.isRevealed;
    zoom(figure, stage.magnification);
    flowIn(figure);
    glide(figure, isStroking);
    sail(figure, hasAnswer && !isStroking);
    // Counting the routes can be slow, so it waits until the figure has been drawn.
    clearTimeout(this.#countTimer);
    if (this.#isExploring && !isStroking && !tools?.isCounted) {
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
    const action = this.#actionFor(event);
    const zoomFactor = ZOOM_KEYS[event.key];
    if (action) this.act(action);
    else if (zoomFactor) this.#viewport.zoomBy(zoomFactor);
    else return false;
    const [cursorCell] = this.ui?.stage.cursor ?? [];
    if (cursorCell) this.#viewport.show(cursorCell);
    return true;
  };

  #actionFor({ key, shiftKey }: KeyboardEvent): Action | undefined {
    if (isArrow(key)) return { arrow: { key, draws: shiftKey } };
    if (key === " ") return "toggle";
    if (key === "Enter") return this.#isExploring ? "toggle" : "check";
    if (key === "Backspace" && !this.#isExploring) return "stepBack";
    return undefined;
  }
}
