/**
 * Call this before drawing into `root`. A page translator puts a `<font>` in a text node's place, and
 * Lit then sets that element's `data` in vain. This makes the new text replace the translation.
 */
export function followTranslator(root: ParentNode): void {
  for (const font of root.querySelectorAll("font")) {
    Object.defineProperty(font, "data", {
      configurable: true,
      set: (text: string) => font.replaceWith(text),
    });
  }
}
