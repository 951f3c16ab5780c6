/** Sets a formula as a textbook does, with root bars and fractions. It needs no mathematics font. */

import { html, type TemplateResult } from "lit";

/**
 * A root of a bracket, a fraction, a root of a number, or a variable. A host's bundler would not
 * escape a √ in here, and its page may declare no charset.
 */
const PART = /\u221a\(|(\u221a?\d+)\/(\d+)|\u221a(\d+)|(ab|[a-dh])(?![a-z])/;

/** The styles draw the letters, so that the page's text has the formula only once. */
function letters(text: string, kind = ""): TemplateResult {
  return html`<span class=${kind} data-text=${text.replace(/(cos|sin) /g, "$1\u00a0")}></span>`;
}

function root(radicand: string): TemplateResult {
  return html`<span class="root"><svg viewBox="0 0 10 20" preserveAspectRatio="none"><path d="M0 12.5L2.4 11L5.5 19L10 0" /></svg><span>${parts(radicand)}</span></span>`;
}

/** The place of the bracket that closes one which was opened before the text. */
function closing(text: string): number {
  let depth = 1;
  const place = text.split("").findIndex((sign) => {
    depth += Number(sign === "(") - Number(sign === ")");
    return depth === 0;
  });
  return place < 0 ? text.length : place;
}

function parts(text: string): unknown[] {
  const found = PART.exec(text);
  if (!found) return [letters(text)];
  const [whole, above, below, radicand, variable] = found;
  const [before, after] = [
    letters(text.slice(0, found.index)),
    text.slice(found.index + whole.length),
  ];
  if (whole === "√(") {
    const end = closing(after);
    return [before, root(after.slice(0, end)), parts(after.slice(end + 1))];
  }
  const fraction =
    above &&
    html`<span class="fraction"><span>${parts(above)}</span>${letters(below ?? "")}</span>`;
  return [
    before,
    fraction || (radicand ? root(radicand) : letters(variable ?? "", "variable")),
    parts(after),
  ];
}

/** A screen reader and the clipboard get the text unchanged. */
function formula(text: unknown, drawn: unknown): TemplateResult {
  return html`<span class="math" translate="no"><span class="unseen">${text}</span><span aria-hidden="true">${drawn}</span></span>`;
}

/** `text` is such as "√(13 + 6√2)" or "−√2/2". `plain` is for a page that has that text already. */
export function math(text: string, plain: unknown = text): TemplateResult {
  return formula(plain, parts(text));
}

/** A sum of whole numbers and multiples of √2, each in the colour of the steps that it counts. */
export function sumOfSteps(text: string, plain: unknown = text): TemplateResult {
  const term = (part: string): unknown => {
    if (!/\d/.test(part)) return letters(part);
    return html`<span class=${part.includes("\u221a") ? "diagonal-steps" : "straight-steps"}>${parts(part)}</span>`;
  };
  return formula(
    plain,
    text
      .split(/([+=] | )/)
      .filter(Boolean)
      .map(term),
  );
}
