/** The small templates that the elements and the app are built from. */

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** Strokes on a grid of 24. */
const ICONS = {
  eraser: "M9 20h11M9 20l-5-5L14 5l7 7-8 8M9 10l7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  cover: "M2 12q10-14 20 0-10 14-20 0M4 20L20 4",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  pan: "M3 12h18M12 3v18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  hint: "M10 21h4M9 17c0-4-3-4-3-8a6 6 0 0112 0c0 4-3 4-3 8z",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  more: "M5 11.5h.5v1H5zM12 11.5h.5v1H12zM19 11.5h.5v1H19z",
  menu: "M4 7h16M4 12h16M4 17h16",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  close: "M6 6l12 12M18 6L6 18",
  swap: "M20 11a8 8 0 00-14-4L4 9M4 4v5h5M4 13a8 8 0 0014 4l2-2M20 20v-5h-5",
  left: "M19 12H5M11 6l-6 6 6 6",
  down: "M6 9l6 6 6-6",
  right: "M5 12h14M13 6l6 6-6 6",
};

export interface ButtonOptions {
  icon?: keyof typeof ICONS;
  /** For a switch. */
  pressed?: boolean;
  /** It looks disabled and ignores clicks. */
  off?: boolean;
  /** For a button that opens something. */
  expanded?: boolean;
  primary?: boolean;
  /** As quiet as a link. */
  plain?: boolean;
  /** Only its icon shows. */
  bare?: boolean;
  /** A class, which takes precedence over `primary` and `plain`. */
  kind?: string;
  /** A double click counts as one click. */
  once?: boolean;
  /** For a screen reader, where the label alone does not tell this button from others. */
  name?: string;
}

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 32;

let lastTap = { x: 0, y: 0, time: -DOUBLE_TAP_MS };

/** A browser does not always count two taps as a double click, as when the first has changed the page. */
function isSecondClick(event: PointerEvent): boolean {
  if (event.pointerType !== "touch") return event.detail > 1;
  const isSoon = event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  const way = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  return isSoon && way < DOUBLE_TAP_PIXELS;
}

function noteTap({ pointerType, clientX, clientY, timeStamp }: PointerEvent): void {
  if (pointerType === "touch") lastTap = { x: clientX, y: clientY, time: timeStamp };
}

function classOf({ kind, primary, plain }: ButtonOptions): string | typeof nothing {
  if (kind !== undefined) return kind;
  if (primary) return "primary";
  return plain ? "plain" : nothing;
}

export function iconSvg(icon: keyof typeof ICONS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>`;
}

/** A button that is off keeps the focus, which a disabled one would drop. */
export function button(
  label: string | TemplateResult,
  act: (event: Event) => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const { icon, pressed, expanded, off, bare, once, name } = options;
  const click = (event: PointerEvent): void => {
    if (off) return;
    if (once) {
      const isRepeat = isSecondClick(event);
      noteTap(event);
      if (isRepeat) return;
    }
    act(event);
  };
  return html`<button
    type="button"
    class=${classOf(options)}
    title=${bare ? label : nothing}
    aria-label=${name ?? (bare ? label : nothing)}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-disabled=${off || nothing}
    @click=${click}
  >${icon && iconSvg(icon)}${bare ? "" : label}</button>`;
}

export function checkbox(
  label: unknown,
  checked: boolean,
  set: (on: boolean) => void,
): TemplateResult {
  return html`<label class="option">
    <input type="checkbox" .checked=${live(checked)} @change=${() => set(!checked)} />${label}
  </label>`;
}

/** After a change the field shows `value` again, or whatever the next view has. */
export function numberField(
  label: string,
  value: number,
  set: (value: number) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const entry = input.valueAsNumber;
    input.value = `${value}`;
    if (!Number.isNaN(entry)) set(entry);
  };
  return html`<label class="field">
    ${label}<input type="number" inputmode="numeric" .value=${`${value}`} @change=${change} />
  </label>`;
}

export function message(text: string | null | undefined, tone = ""): TemplateResult | undefined {
  if (!text) return undefined;
  return html`<p class="message ${tone}" role=${tone === "bad" ? "alert" : nothing}>${text}</p>`;
}

/** A section that opens on request. Without `content` it is closed. */
export function panel(
  title: string,
  toggle: () => void,
  content: unknown,
  options: { short?: string; onKey?: (event: KeyboardEvent) => void } = {},
): TemplateResult {
  return html`<div class="panel" @keydown=${options.onKey}>
    <button type="button" aria-label=${title} aria-expanded=${!!content} @click=${toggle}>
      <span class="long">${title}</span>${options.short && html`<span class="short">${options.short}</span>`}${iconSvg("down")}
    </button>
    ${content ? html`<div class="content">${content}</div>` : nothing}
  </div>`;
}

/** It is hidden, and a button clicks it. */
export function fileInput(open: (files: File[]) => unknown, multiple = false): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.length) open([...input.files]);
    input.value = "";
  };
  return html`<input type="file" hidden ?multiple=${multiple} @change=${change} />`;
}

export function fileButton(label: string, open: (files: File[]) => unknown): TemplateResult {
  const choose = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`${button(label, choose)}${fileInput(open)}`;
}
