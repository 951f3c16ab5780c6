/** Sets a formula as a textbook does, with root bars and fractions. It needs no mathematics font. */

import { html, type TemplateResult } from "lit";

/**
 * A root of a bracket, a fraction, a root of a number, or a variable. The √ is escaped, since a host's
 * bundler would leave it raw in a pattern, and its page may declare no charset.
 */
const PART =
  /\u221a\(|(?<above>\u221a?\d+)\/(?<below>\d+)|\u221a(?<radicand>\d+)|(?<variable>ab|[a-dh])(?![a-z])/;

/** The styles draw the letters, so that the page's text has the formula only once. */
function letters(text: string, kind = ""): TemplateResult {
  return html`<span class=${kind} data-text=${text.replace(/(cos|sin) /g, "$1\u00a0")}></span>`;
}

function root(radicand: string): TemplateResult {
  return html`<span class="root"><svg viewBox="0 0 10 20" preserveAspectRatio="none"><path d="M0 12.5L2.4 11L5.5 19L10 0" /></svg><span>${parts(radicand)}</span></span>`;
}

/** The index of the bracket that closes one which was opened before the text. Without one, its length. */
function closingBracket(text: string): number {
  let depth = 1;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === "(") depth++;
    if (text[index] === ")") depth--;
    if (depth === 0) return index;
  }
  return text.length;
}

function fraction(above: string, below: string): TemplateResult {
  return html`<span class="fraction"><span>${parts(above)}</span>${letters(below)}</span>`;
}

/** Sets the first special part of the text, and then the rest in the same way. */
function parts(text: string): unknown[] {
  const found = PART.exec(text);
  if (!found) return [letters(text)];
  const before = letters(text.slice(0, found.index));
  const after = text.slice(found.index + found[0].length);
  const { above, below, radicand, variable } = found.groups ?? {};
  if (above && below) return [before, fraction(above, below), parts(after)];
  if (radicand) return [before, root(radicand), parts(after)];
  if (variable) return [before, letters(variable, "variable"), parts(after)];
  // What is left is "√(", whose root reaches to the closing bracket.
  const end = closingBracket(after);
  return [before, root(after.slice(0, end)), parts(after.slice(end + 1))];
}

/** A screen reader and the clipboard get the text unchanged. */
function formula(text: unknown, drawn: unknown): TemplateResult {
  return html`<span class="math" translate="no"><span class="unseen">${text}</span><span aria-hidden="true">${drawn}</span></span>`;
}

/**
 * `text` is such as "√(13 + 6√2)" or "−√2/2". `plain` stands for it as text, such as a slot where
 * the page has it already.
 */
export function math(text: string, plain: unknown = text): TemplateResult {
  return formula(plain, parts(text));
}

/** A sum of whole numbers and multiples of √2, each in the colour of the steps that it counts. */
export function sumOfSteps(text: string, plain: unknown = text): TemplateResult {
  const term = (part: string): unknown => {
    if (!/\d/.test(part)) return letters(part);
    return html`<span class=${part.includes("\u221a") ? "diagonal-steps" : "straight-steps"}>${parts(part)}</span>`;
  };
  const termsAndSigns = text.split(/([+=] | )/).filter(Boolean);
  return formula(plain, termsAndSigns.map(term));
}
