/** Keys that the widget uses must not also turn the host's slides or pages. */

import type { Arrow } from "../core/types.js";

export function isTextField(element: unknown): boolean {
  return element instanceof Element && element.matches("textarea, input:not([type=checkbox])");
}

/** A host sees only our element and not the field or button inside it, so it cannot tell. */
export function keepKeysInside(event: KeyboardEvent): void {
  const { key, target } = event;
  const isTyping = isTextField(target) && key !== "Tab" && key !== "Escape";
  if (isTyping || key === " " || key === "Enter") event.stopPropagation();
}

export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The letter that is pressed with Ctrl or Cmd. Text that is being typed has its own shortcuts. */
export function shortcutLetter(event: KeyboardEvent): string | undefined {
  const [target] = event.composedPath();
  const isTyping = isTextField(target) && (target as HTMLInputElement).type !== "number";
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping) return undefined;
  // A Latin layout may move the letters. Any other has none, and uses the places of the US layout.
  const isLatin = /^[ -~]*$/.test(event.key);
  return (isLatin ? event.key : event.code.replace("Key", ""))?.toLowerCase();
}

/** What Ctrl + Z and its kin ask for. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const letter = shortcutLetter(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

/** An Enter that only ends an input method's composition is none. Safari marks that by `keyCode` alone. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && keyCode !== 229;
}

export function isArrow(key: string): key is Arrow {
  return /^Arrow(Up|Right|Down|Left)$/.test(key);
}
