/** Keys that the widget uses must not also turn the host's slides or pages. */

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
