/** Fits the board into its window, and zooms and pans it when its cells are too small to hit. */

import { html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import type { Cell, IslandView } from "../core/types.js";
import { button } from "../element/controls.js";
import type { Camera, Position } from "../element/surface.js";
import type { Language } from "../messages/languages.js";

/** Widths of a cell, in pixels. */
const HARD_TO_HIT = 18;
const LARGEST = 56;
const TOO_SMALL_FOR_DETAIL = 9;
const UNSCALED = 24;

const ZOOM_STEP = 1.6;
/** The factor by which each key zooms. "=" is "+" without Shift on many keyboards. */
export const ZOOM_KEYS: Record<string, number> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
};
/** A smaller zoom shows the whole board, so that rounding leaves no scroll bars. */
const LEAST_ZOOM = 1.01;
/** So many units of the mouse's wheel double the zoom. */
const WHEEL_PER_DOUBLING = 200;
/** A board whose side changes by more cells than this is taken for another map. */
const MOST_GROWTH = 4;
const LEAST_LINE_SCALE = 0.8;

export class Viewport implements Camera, ReactiveController {
  isPanning = false;

  readonly #host: LitElement;
  readonly #onPoint: (at?: Position) => void;
  #pointedCell = "";
  #observer: ResizeObserver | undefined;
  #rows = 1;
  #columns = 1;
  #zoom = 1;
  /** That of the proof's close-up, which the figure does by itself. */
  #magnification = 1;
  #cellWidth = UNSCALED;

  constructor(host: LitElement, onPoint: (at?: Position) => void) {
    this.#host = host;
    this.#onPoint = onPoint;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    this.#observer.observe(this.#scroller ?? this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** The element through which the board is seen, and which scrolls. */
  get #scroller(): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>(".viewport");
  }

  /** After each update. It measures only if the board's size changed, which a stroke never does. */
  fit({ rows, columns, magnification }: IslandView): void {
    const scroller = this.#scroller;
    if (!scroller) return;
    const growth = Math.max(Math.abs(rows - this.#rows), Math.abs(columns - this.#columns));
    const isSameCloseUp = magnification === this.#magnification;
    // A scroller that Lit has just made has no style yet.
    const isFitted = scroller.style.length > 0;
    if (isFitted && growth === 0 && isSameCloseUp) return;
    // Growing by a few cells keeps the zoom. Another map is shown whole.
    if (!isSameCloseUp || growth > MOST_GROWTH) this.#zoom = 1;
    this.#magnification = magnification;
    this.#rows = rows;
    this.#columns = columns;
    this.#observer?.observe(scroller);
    scroller.style.setProperty("--rows", `${rows}`);
    scroller.style.setProperty("--columns", `${columns}`);
    this.#measure();
  }

  #measure(): void {
    const scroller = this.#scroller;
    if (!scroller) return;
    scroller.style.setProperty("--zoom", `${this.#zoom}`);
    scroller.classList.toggle("zoomed", this.#zoom > 1);
    if (this.#zoom === 1) this.isPanning = false;
    scroller.classList.toggle("close-up", this.#magnification !== 1);
    const { offsetWidth } = scroller.firstElementChild as HTMLElement;
    const cellWidth = (this.#magnification * offsetWidth) / this.#columns;
    if (cellWidth === 0) return;
    this.#styleFor(cellWidth);
    this.#cellWidth = cellWidth;
    queueMicrotask(() => this.#host.requestUpdate());
  }

  /** Lines keep about the same width on screen, however small the cells. */
  #styleFor(cellWidth: number): void {
    const lineScale = Math.max(LEAST_LINE_SCALE, UNSCALED / cellWidth);
    this.#scroller?.style.setProperty("--line-scale", `${lineScale}`);
    this.#scroller?.classList.toggle("dense", cellWidth < TOO_SMALL_FOR_DETAIL);
  }

  /** Takes a picture while the lines suit its own size in pixels, whatever the screen and the zoom. */
  pictureAt(longerSide: number, take: () => string): string {
    this.#styleFor((this.#magnification * longerSide) / Math.max(this.#rows, this.#columns));
    const picture = take();
    this.#styleFor(this.#cellWidth);
    return picture;
  }

  /** Only another cell is worth drawing the figure again. */
  pointAt(at?: Position): void {
    const cell = at ? this.#cellNameAt(at) : "";
    if (cell !== this.#pointedCell || this.#magnification !== 1) this.#onPoint(at);
    this.#pointedCell = cell;
  }

  #cellNameAt([x, y]: Position): string {
    return `${Math.floor(y * this.#rows)} ${Math.floor(x * this.#columns)}`;
  }

  panBy(x: number, y: number): number {
    const scroller = this.#scroller;
    if (!scroller) return y;
    const before = scroller.scrollTop;
    scroller.scrollBy(x, y);
    return scroller.scrollTop === before ? y : 0;
  }

  zoomBy(factor: number, around?: DOMPoint): void {
    const scroller = this.#scroller;
    const sheet = scroller?.firstElementChild;
    if (!scroller || !sheet) return;
    const frame = scroller.getBoundingClientRect();
    const before = sheet.getBoundingClientRect();
    const { x, y } = around ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const zoom = this.#zoom * Math.min(factor, LARGEST / this.#cellWidth);
    this.#zoom = zoom < LEAST_ZOOM ? 1 : zoom;
    this.#measure();
    const after = sheet.getBoundingClientRect();
    // A host may have scaled the widget, as slide shows do.
    const scale = frame.width / scroller.offsetWidth;
    const growth = after.width / before.width;
    // How far to scroll along one axis, so that what was at `centre` is there again.
    const way = (centre: number, edgeBefore: number, edgeAfter: number): number =>
      (edgeAfter + (centre - edgeBefore) * growth - centre) / scale;
    scroller.scrollBy(way(x, before.x, after.x), way(y, before.y, after.y));
  }

  /** Scrolls just enough to show the cell and its neighbours. */
  show([row, column]: Cell): void {
    const scroller = this.#scroller;
    const width = this.#cellWidth;
    const within = (scroll: number, index: number, span: number): number => {
      const least = (index + 2) * width - span;
      const most = (index - 1) * width;
      return Math.min(Math.max(scroll, least), most);
    };
    scroller?.scrollTo(
      within(scroller.scrollLeft, column, scroller.clientWidth),
      within(scroller.scrollTop, row, scroller.clientHeight),
    );
  }

  /** `t` is left out for a figure that only shows, which has no controls. */
  render(sheet: TemplateResult, t?: Language): TemplateResult {
    const isNeeded = t && (this.#zoom > 1 || this.#cellWidth < HARD_TO_HIT);
    const wheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(
        2 ** (-event.deltaY / WHEEL_PER_DOUBLING),
        new DOMPoint(event.clientX, event.clientY),
      );
    };
    return html`<div class="viewport" @wheel=${isNeeded ? wheel : undefined}>${sheet}</div>
      ${isNeeded ? this.#controls(t) : ""}`;
  }

  #controls(t: Language): TemplateResult {
    const isWhole = this.#zoom === 1;
    const togglePan = (): void => {
      this.isPanning = !this.isPanning;
      this.#host.requestUpdate();
    };
    return html`<div class="row tools zoom">
      ${button(t.say("zoomIn"), () => this.zoomBy(ZOOM_STEP), { icon: "plus", bare: true, off: this.#cellWidth > LARGEST - 1 })}
      ${button(t.say("zoomOut"), () => this.zoomBy(1 / ZOOM_STEP), { icon: "minus", bare: true, off: isWhole })}
      ${button(t.say("pan"), togglePan, { icon: "pan", bare: true, pressed: this.isPanning, off: isWhole })}
    </div>`;
  }
}
