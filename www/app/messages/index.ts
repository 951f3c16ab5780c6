import { fill, type Values } from "../../messages/fill.js";
import { linkMessages, type PageLanguage } from "../../page/messages.js";
import { de } from "./de.js";
import { type AppMessages, en } from "./en.js";

const tables: Record<PageLanguage, AppMessages> = { en, de };

/** Each language under its own name. */
export const LANGUAGES: Record<PageLanguage, string> = { en: "English", de: "Deutsch" };

export type Key = keyof AppMessages | keyof typeof linkMessages.en;

export type Say = (key: Key, values?: Values) => string;

export function speaker(language: PageLanguage): Say {
  const messages = { ...tables[language], ...linkMessages[language] };
  return (key, values) => fill(messages[key], values);
}

/** Choices whose values are also the keys of their labels. */
export function named<Name extends Key>(say: Say, names: readonly Name[]): [Name, string][] {
  return names.map((name) => [name, say(name)]);
}
