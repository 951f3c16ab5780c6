/** Fits the board into its window, and zooms and pans it when its cells are too small to hit. */

import { html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import type { Cell } from "../core/types.js";
import { button } from "../element/controls.js";
import type { Camera, Position } from "../element/surface.js";
import type { Language } from "../messages/languages.js";

/** Widths of a cell, in pixels. */
const HARD_TO_HIT = 18;
const LARGEST = 56;
const TOO_SMALL_FOR_DETAIL = 9;
const UNSCALED = 24;

const ZOOM_STEP = 1.6;

export class Viewport implements Camera, ReactiveController {
  isPanning = false;

  readonly #host: LitElement;
  readonly #onPoint: (at?: Position) => void;
  #pointedCell = "";
  #observer: ResizeObserver | undefined;
  #size: [rows: number, columns: number] = [1, 1];
  #zoom = 1;
  /** That of the proof's close-up, which the figure does by itself. */
  #magnification = 1;
  #cellWidth = UNSCALED;

  constructor(host: LitElement, onPoint: (at?: Position) => void) {
    [this.#host, this.#onPoint] = [host, onPoint];
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    this.#observer.observe(this.#window ?? this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  get #window(): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>(".viewport");
  }

  /** After each update. It measures only if the board's size changed, which a stroke never does. */
  fit(size: [rows: number, columns: number], magnification: number): void {
    const style = this.#window?.style;
    const isSame = `${size}` === `${this.#size}` && magnification === this.#magnification;
    if (!style || (style.length > 0 && isSame)) return;
    if (magnification !== this.#magnification) this.#zoom = 1;
    this.#magnification = magnification;
    // Growing by a few cells keeps the zoom. Another map is shown whole.
    if (size.some((side, axis) => Math.abs(side - (this.#size[axis] ?? 0)) > 4)) this.#zoom = 1;
    this.#size = size;
    if (this.#window) this.#observer?.observe(this.#window);
    style.setProperty("--rows", `${size[0]}`);
    style.setProperty("--columns", `${size[1]}`);
    this.#measure();
  }

  #measure(): void {
    const window = this.#window;
    if (!window) return;
    window.style.setProperty("--zoom", `${this.#zoom}`);
    window.classList.toggle("zoomed", this.#zoom > 1);
    this.isPanning &&= this.#zoom > 1;
    window.classList.toggle("close-up", this.#magnification !== 1);
    const { offsetWidth } = window.firstElementChild as HTMLElement;
    const cellWidth = (this.#magnification * offsetWidth) / this.#size[1];
    if (cellWidth === 0) return;
    this.#styleFor(cellWidth);
    this.#cellWidth = cellWidth;
    queueMicrotask(() => this.#host.requestUpdate());
  }

  /** Lines keep about the same width on screen, however small the cells. */
  #styleFor(cellWidth: number): void {
    this.#window?.style.setProperty("--line-scale", `${Math.max(0.8, UNSCALED / cellWidth)}`);
    this.#window?.classList.toggle("dense", cellWidth < TOO_SMALL_FOR_DETAIL);
  }

  /** Takes a picture while the lines suit its own size in pixels, whatever the screen and the zoom. */
  pictureAt(longerSide: number, take: () => string): string {
    this.#styleFor((this.#magnification * longerSide) / Math.max(...this.#size));
    const picture = take();
    this.#styleFor(this.#cellWidth);
    return picture;
  }

  /** Only another cell is worth drawing the figure again. */
  pointAt(at?: Position): void {
    const cell = at
      ? `${Math.floor(at[1] * this.#size[0])} ${Math.floor(at[0] * this.#size[1])}`
      : "";
    if (cell !== this.#pointedCell || this.#magnification !== 1) this.#onPoint(at);
    this.#pointedCell = cell;
  }

  panBy(x: number, y: number): number {
    const window = this.#window;
    if (!window) return y;
    const before = window.scrollTop;
    window.scrollBy(x, y);
    return window.scrollTop === before ? y : 0;
  }

  zoomBy(factor: number, around?: DOMPoint): void {
    const window = this.#window;
    const sheet = window?.firstElementChild;
    if (!window || !sheet) return;
    const [frame, before] = [window.getBoundingClientRect(), sheet.getBoundingClientRect()];
    const { x, y } = around ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const zoom = this.#zoom * Math.min(factor, LARGEST / this.#cellWidth);
    this.#zoom = zoom < 1.01 ? 1 : zoom;
    this.#measure();
    const [after, scale] = [sheet.getBoundingClientRect(), frame.width / window.offsetWidth];
    const growth = after.width / before.width;
    const way = (at: number, from: number, to: number): number =>
      (to + (at - from) * growth - at) / scale;
    window.scrollBy(way(x, before.x, after.x), way(y, before.y, after.y));
  }

  /** True if the key zoomed. */
  key(key: string): boolean {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
    if (!factor) return false;
    this.zoomBy(factor);
    return true;
  }

  /** Scrolls just enough to show the cell and its neighbours. */
  show([row, column]: Cell): void {
    const window = this.#window;
    const width = this.#cellWidth;
    const within = (scroll: number, place: number, span: number): number =>
      Math.min(Math.max(scroll, (place + 2) * width - span), (place - 1) * width);
    window?.scrollTo(
      within(window.scrollLeft, column, window.clientWidth),
      within(window.scrollTop, row, window.clientHeight),
    );
  }

  /** `t` is left out for a figure that only shows, which has no controls. */
  render(sheet: TemplateResult, t?: Language): TemplateResult {
    const isNeeded = t && (this.#zoom > 1 || this.#cellWidth < HARD_TO_HIT);
    const wheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(2 ** (-event.deltaY / 200), new DOMPoint(event.clientX, event.clientY));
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
