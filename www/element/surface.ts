/** The figure as something to touch: it turns pointer events into strokes, pans and pinches. */

import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from "lit";
import type { InView } from "../core/types.js";
import { consume, isTextField } from "./keys.js";
import { holdsTouch, TapFirst } from "./tap-first.js";
import type { Act } from "./ui.js";

/** A position in fractions of the figure's width and height. */
export type Position = [x: number, y: number];

export interface Camera {
  isPanning: boolean;
  /** Gives back `y` if the figure cannot scroll that way, and else 0. */
  panBy(x: number, y: number): number;
  zoomBy(factor: number, around?: DOMPoint): void;
  /** Where the mouse is, or nothing once it has left or is pressed. */
  pointAt(at?: Position): void;
}

interface SurfaceOptions {
  label: string;
  /** Gives back whether it has handled the key. Left out for a figure that only shows. */
  onKey?: (event: KeyboardEvent) => boolean;
  overlay?: unknown;
}

/** How far a finger may slip and still tap. */
const SLIP_PIXELS = 6;
/** By what factor the gap between two fingers may change while they still only scroll. */
const DRIFT = 1.15;
/** For so long after a pen was last near a figure, a touch is taken for the hand that holds it. */
const PEN_MS = 10_000;

const MIDDLE_BUTTON = 1;
/** The mouse's buttons for the browser's history. */
const BACK_AND_FORWARD = [3, 4];

/** One for all figures, since the pen goes from one exercise to the next. */
let penSeenAt = -PEN_MS;

export class Surface implements ReactiveController {
  /** Whether the keyboard, and not a pointer, is at work on the figure. */
  hasKeyboard = false;
  readonly tapFirst: TapFirst;

  readonly #host: LitElement;
  readonly #act: Act;
  readonly #camera: Camera | undefined;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, DOMPoint>();
  /** A finger is `touching` until it is known whether it taps, draws or scrolls. */
  #phase: "idle" | "touching" | "stroke" | "pan" | "pinch" = "idle";
  #start = new DOMPoint();
  /** The gap between two fingers when the second came down. */
  #startSpread = 0;
  #isFinger = false;

  constructor(host: LitElement, act: Act, camera?: Camera) {
    this.#host = host;
    this.#act = act;
    this.#camera = camera;
    this.tapFirst = new TapFirst(host);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#interrupt();
  }

  #interrupt(): void {
    if (this.#phase === "stroke") this.#act("cancel");
    this.#pointers.clear();
    this.#phase = "idle";
  }

  render({ label, onKey, overlay }: SurfaceOptions): TemplateResult {
    const keydown = (event: KeyboardEvent): void => {
      if (!onKey || event.altKey || this.#phase === "stroke") return;
      const isHandled = onKey(event);
      if (!isHandled) return;
      consume(event);
      this.#setKeyboard(true);
    };
    const pointer = onKey ? this : nothing;
    return html`<div class="sheet ${this.hasKeyboard ? "keyboard" : ""}" translate="no" @focusin=${this.#onFocus} @focusout=${this.#onFocus}>
      <svg
        part="board"
        class="figure ${this.tapFirst.isTapped && onKey ? "tapped" : ""}"
        role=${onKey ? "application" : "img"}
        tabindex=${onKey ? 0 : nothing}
        aria-label=${label}
        aria-describedby=${onKey ? "keys" : nothing}
        @keydown=${keydown}
        @pointerdown=${pointer}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointercancel=${pointer}
        @pointerleave=${() => this.#camera?.pointAt()}
        @contextmenu=${onKey ? consume : nothing}
      ></svg>
      <i></i><i></i><i></i>${overlay}
    </div>`;
  }

  /** On the sheet, since a focus listener on an SVG would make it focusable. */
  readonly #onFocus = ({ type, target }: FocusEvent): void => {
    this.#setKeyboard(type === "focusin" && (target as Element).matches(".figure:focus-visible"));
  };

  handleEvent(event: PointerEvent): void {
    const figure = event.currentTarget as SVGSVGElement;
    const isTouch = event.pointerType === "touch";
    if (event.pointerType === "pen") penSeenAt = performance.now();
    const isHovering = event.type === "pointermove" && !isTouch && !event.buttons;
    this.#camera?.pointAt(isHovering ? positionOf(figure, spotOf(event)) : undefined);
    const isDown = this.#pointers.has(event.pointerId);
    if (event.type !== "pointerdown" && !isDown) return;
    switch (event.type) {
      case "pointerdown":
        this.#down(event, figure, spotOf(event));
        break;
      case "pointerup":
        this.#up(event, figure);
        break;
      case "pointercancel":
        this.#interrupt();
        break;
      default:
        for (const move of movesIn(event)) this.#move(event, figure, spotOf(move));
    }
    // Slide shows take a swipe for a page turn.
    const isSwipe = this.#phase !== "idle" && isTouch;
    if (isSwipe && holdsTouch(figure)) event.stopPropagation();
  }

  #down(event: PointerEvent, figure: SVGSVGElement, here: DOMPoint): void {
    const isTouch = event.pointerType === "touch";
    if (BACK_AND_FORWARD.includes(event.button)) return;
    const isPalm = isTouch && performance.now() - penSeenAt < PEN_MS;
    // A hand must not break off the stroke of a pen or a mouse.
    if (isTouch && this.#phase === "stroke" && !this.#isFinger) return;
    this.#isFinger = isTouch;
    if (event.isPrimary) this.#interrupt();
    figure.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, here);
    this.#setKeyboard(false);
    this.#start = here;
    if (this.#pointers.size > 1) {
      if (this.#phase === "stroke") this.#act("cancel");
      this.#phase = "pan";
      this.#startSpread = this.#spread();
    } else if (this.#camera?.isPanning || event.button === MIDDLE_BUTTON || isPalm) {
      this.#phase = "pan";
    } else if (isTouch) {
      // Nothing is drawn yet: this may be a scroll, or the first of two fingers.
      this.#phase = "touching";
    } else {
      this.#press(figure, event.button > MIDDLE_BUTTON);
    }
  }

  #press(figure: SVGSVGElement, erases: boolean): void {
    // A field sends its text when it loses the focus. That must come first, or it would end the stroke.
    const { activeElement } = figure.getRootNode() as ShadowRoot;
    if (isTextField(activeElement)) (activeElement as HTMLElement).blur();
    this.#phase = "stroke";
    const hasOpenSea = getComputedStyle(figure).overflow === "visible";
    const at = positionOf(figure, this.#start);
    if (at) this.#act({ press: { at, erases, hasOpenSea } });
  }

  #move(event: PointerEvent, figure: SVGSVGElement, here: DOMPoint): void {
    const before = this.#pointers.get(event.pointerId) ?? here;
    const spreadBefore = this.#spread();
    this.#pointers.set(event.pointerId, here);
    if (event.pointerType === "touch" && !holdsTouch(figure)) return;
    if (this.#phase === "touching" && distance(here, this.#start) > SLIP_PIXELS) {
      this.#press(figure, false);
    }
    if (this.#phase === "stroke") {
      const at = positionOf(figure, here);
      if (at) this.#act({ drag: { at, inView: this.#inView(figure) } });
    } else if (this.#phase !== "touching") {
      this.#pan(before, here);
      if (this.#pointers.size > 1) this.#pinch(spreadBefore);
    }
  }

  /** Each pointer does its share of the way. Two fingers scroll the page where the figure cannot follow. */
  #pan(from: DOMPoint, to: DOMPoint): void {
    const { size } = this.#pointers;
    const x = (from.x - to.x) / size;
    const y = (from.y - to.y) / size;
    const unused = this.#camera?.panBy(x, y) ?? y;
    if (size > 1) scrollBy({ top: unused, behavior: "instant" });
  }

  #pinch(spreadBefore: number): void {
    const spread = this.#spread();
    const drift = spread / this.#startSpread;
    if (Math.max(drift, 1 / drift) > DRIFT) this.#phase = "pinch";
    if (this.#phase === "pinch" && spreadBefore > 0) {
      this.#camera?.zoomBy(spread / spreadBefore, this.#middle());
    }
  }

  #up(event: PointerEvent, figure: SVGSVGElement): void {
    this.#pointers.delete(event.pointerId);
    if (this.#pointers.size > 0) return;
    if (this.#phase === "touching") this.#press(figure, false);
    const wasStroke = this.#phase === "stroke";
    this.#phase = "idle";
    this.tapFirst.tap();
    if (wasStroke) this.#act("release");
  }

  /** The corners of the window that the figure is seen through. */
  #inView(figure: SVGSVGElement): InView {
    const viewport = figure.closest(".viewport") ?? figure;
    const { left, top, right, bottom } = viewport.getBoundingClientRect();
    const toFigure = mappingOf(figure);
    // All four, since a host may have turned the widget.
    const corners = [top, bottom].flatMap((y) =>
      [left, right].map((x) => toFigure.transformPoint({ x, y })),
    );
    const xs = corners.map(({ x }) => x);
    const ys = corners.map(({ y }) => y);
    return [
      [Math.min(...xs), Math.min(...ys)],
      [Math.max(...xs), Math.max(...ys)],
    ];
  }

  #spread(): number {
    const [one, other] = this.#pointers.values();
    return one && other ? distance(one, other) : 0;
  }

  #middle(): DOMPoint {
    const [one = this.#start, other = one] = this.#pointers.values();
    return new DOMPoint((one.x + other.x) / 2, (one.y + other.y) / 2);
  }

  #setKeyboard(hasKeyboard: boolean): void {
    this.hasKeyboard = hasKeyboard;
    this.#host.requestUpdate();
  }
}

/** A busy browser merges moves into one event, which would turn a corner into a diagonal. */
function movesIn(event: PointerEvent): PointerEvent[] {
  // Plain http has no list of them.
  const moves = event.getCoalescedEvents?.() ?? [];
  return moves.length > 0 ? moves : [event];
}

function spotOf({ clientX, clientY }: PointerEvent): DOMPoint {
  return new DOMPoint(clientX, clientY);
}

function distance(one: DOMPoint, other: DOMPoint): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** From the window to the figure. Three markers in the sheet's corners show where it is, under any scale or rotation. */
function mappingOf(figure: SVGSVGElement): DOMMatrix {
  const markers = [...(figure.parentNode as Element).querySelectorAll(":scope > i")];
  const corners = markers.map((marker) => marker.getBoundingClientRect());
  const [{ x, y }, right, bottom] = corners as [DOMRect, DOMRect, DOMRect];
  return new DOMMatrix([right.x - x, right.y - y, bottom.x - x, bottom.y - y, x, y]).inverse();
}

/** Undefined if the host has hidden the figure in the middle of a gesture. */
function positionOf(figure: SVGSVGElement, point: DOMPoint): Position | undefined {
  const { x, y } = mappingOf(figure).transformPoint(point);
  return Number.isFinite(x) && Number.isFinite(y) ? [x, y] : undefined;
}
