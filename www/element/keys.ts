/** Keys that the widget uses must not also turn the host's slides or pages. */

import type { Arrow } from "../core/types.js";

/** Safari's only sign that a key belongs to an input method's composition. */
const COMPOSING_KEY_CODE = 229;

export function isTextField(element: unknown): boolean {
  return element instanceof Element && element.matches("textarea, input:not([type=checkbox])");
}

/** A host sees only our element, so it cannot tell that a key is meant for a field or a button inside. */
export function keepKeysInside(event: KeyboardEvent): void {
  const { key, target } = event;
  const isTyping = isTextField(target) && key !== "Tab" && key !== "Escape";
  const isPressing = key === " " || key === "Enter";
  if (isTyping || isPressing) event.stopPropagation();
}

export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The letter that is pressed with Ctrl or Cmd. Text that is being typed has its own shortcuts. */
export function shortcutLetter(event: KeyboardEvent): string | undefined {
  const [target] = event.composedPath();
  const isTyping = isTextField(target) && (target as HTMLInputElement).type !== "number";
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isShortcut || isTyping) return undefined;
  // A Latin keyboard gives the letter itself. On any other, the key's position on a US keyboard counts.
  const isLatin = /^[ -~]*$/.test(event.key);
  return (isLatin ? event.key : event.code.replace("Key", ""))?.toLowerCase();
}

/** What Ctrl + Z, Ctrl + Shift + Z and Ctrl + Y ask for. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const letter = shortcutLetter(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** False for an Enter that only ends an input method's composition. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && keyCode !== COMPOSING_KEY_CODE;
}

export function isArrow(key: string): key is Arrow {
  return /^Arrow(Up|Right|Down|Left)$/.test(key);
}
