/** The languages that the elements speak. */

import { badOption } from "../core/error.js";
import type { Fault } from "../core/types.js";
import { de } from "./de.js";
import { en, type Messages, type Texts } from "./en.js";
import { canFill, fill, type Values } from "./fill.js";

/** Counts longer than this are shown as a power of ten. */
const MOST_DIGITS = 12;
/** `Intl.Locale` tells the direction itself only in newer browsers. */
const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

export class Language {
  readonly tag: string;
  direction: "ltr" | "rtl" = "ltr";
  /** Whether a page has added it with `addLanguage`. */
  isAdded = false;
  readonly #messages: Texts;
  readonly #decimalMark: string | undefined;
  readonly #formats = new Map<number, Intl.NumberFormat>();

  /** A known decimal mark spares the first figure the 30 ms that `Intl` takes to start. */
  constructor(tag: string, messages: Texts, decimalMark?: string) {
    this.tag = tag;
    this.#decimalMark = decimalMark;
    this.#messages = messages;
  }

  say(key: keyof Texts, values?: Values): string {
    const message = this.#messages[key];
    // A key from a later release's saved state stands for itself.
    if (message === undefined) return key;
    // A page's own translation may ask for a value that this text does not have.
    const staysEnglish = this.isAdded && !canFill(message, values);
    return fill(staysEnglish ? en[key] : message, values);
  }

  /** Such as "31 Dec, 09:53". */
  time(milliseconds: number): string {
    const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
    return new Date(milliseconds).toLocaleString(this.tag, style);
  }

  /** The type check fails here if Rust has a fault that has no message. */
  fault(fault: Fault): string {
    return fault.key === "other" ? fault.message : this.say(`error.${fault.key}`, fault);
  }

  number(value: number | bigint, decimals = 0): string {
    const needsNoSignOrGrouping = value >= 0 && value < 1000;
    if (this.#decimalMark && needsNoSignOrGrouping) {
      return Number(value).toFixed(decimals).replace(".", this.#decimalMark);
    }
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const format = this.#formats.get(decimals) ?? new Intl.NumberFormat(this.tag, digits);
    this.#formats.set(decimals, format);
    return format.format(value).replace("-", "−");
  }

  /** Such as "20", or "2.17 × 10²¹". */
  count(count: bigint): string {
    if (!isLong(count)) return this.number(count);
    const [leading, power = ""] = Number(count).toExponential(2).split("e+");
    const raised = power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
    return `${this.number(Number(leading), 2)} × 10${raised}`;
  }

  list(items: string[], type?: Intl.ListFormatType): string {
    return new Intl.ListFormat(this.tag, { type }).format(items);
  }
}

export function isLong(count: bigint): boolean {
  return `${count}`.length > MOST_DIGITS;
}

const english = new Language("en", en, ".");
const languages = new Map([
  ["en", english],
  ["de", new Language("de", de, ",")],
]);

/** Called whenever a language is added. */
export const languageListeners = new Set<() => void>();

/** The language for a tag: "de-AT" falls back to "de", and that to English. */
export function languageFor(tag: string): Language {
  const wanted = `${tag.toLowerCase().replaceAll("_", "-")}-`;
  const fitting = [...languages.keys()].filter((known) => wanted.startsWith(`${known}-`));
  // Each is a prefix of the tag, so the longest sorts last.
  const closest = fitting.sort().at(-1) ?? "";
  return languages.get(closest) ?? english;
}

/** Unicode's isolates keep a formula, and a sentence that stayed English, in their own order. */
function rightToLeft(tag: string, messages: Messages): Language {
  const isolated = (text: string): string => `\u2068${text}\u2069`;
  const texts: Record<string, string> = {};
  for (const [key, text] of Object.entries(en)) {
    texts[key] = text.includes(" ") ? isolated(text) : text;
  }
  for (const [key, text] of Object.entries(messages)) {
    texts[key] = text.replace(/{\w+}/g, isolated);
  }
  const language = new Language(tag, texts as Texts);
  language.direction = "rtl";
  return language;
}

/** Adds or replaces a language, for elements on the page too. Missing messages stay English. */
export function addLanguage(tag: string, messages: Messages): void {
  try {
    Intl.getCanonicalLocales([tag]);
  } catch {
    throw badOption('The language tag must look like "fr" or "pt-BR".');
  }
  if (typeof messages !== "object" || !messages) throw badOption("The messages must be an object.");
  for (const [key, text] of Object.entries(messages)) {
    if (typeof text !== "string") throw badOption(`The message "${key}" must be a string.`);
  }
  const isRightToLeft = RIGHT_TO_LEFT.includes(new Intl.Locale(tag).maximize().script ?? "");
  const language = isRightToLeft
    ? rightToLeft(tag, messages)
    : new Language(tag, { ...en, ...messages });
  language.isAdded = true;
  languages.set(tag.toLowerCase(), language);
  for (const listener of languageListeners) listener();
}
