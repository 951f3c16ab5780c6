/** The lessons as HTML, and the positions in them that a link can name. */

import islandDe from "../../lessons/island-de.html";
import islandEn from "../../lessons/island-en.html";
import spiderDe from "../../lessons/spider-de.html";
import spiderEn from "../../lessons/spider-en.html";
import type { PageLanguage } from "../../page/messages.js";
import { PUZZLES, type Puzzle } from "../scenes.js";

export const SOURCES: Record<Puzzle, Record<PageLanguage, string>> = {
  island: { en: islandEn, de: islandDe },
  spider: { en: spiderEn, de: spiderDe },
};

export interface LessonPosition {
  puzzle: Puzzle;
  language: PageLanguage;
  /** From 1, in both languages alike. 0 is the lesson's title. */
  section: number;
}

function idsIn(source: string): string[] {
  return [...source.matchAll(/<(?:article|section) id="(.+?)"/g)].map(([, id = ""]) => id);
}

/** The fragment of a link to this position, which is the id of its section. */
export function fragmentOf({ puzzle, language, section }: LessonPosition): string {
  const ids = idsIn(SOURCES[puzzle][language]);
  return ids[section] ?? ids[0] ?? "";
}

/** What a chat has stuck to the fragment's end is ignored. */
export function lessonPositionIn(fragment: string): LessonPosition | undefined {
  const [id = ""] = /^[a-z]+(-[a-z]+)+/.exec(fragment) ?? [];
  for (const puzzle of PUZZLES) {
    for (const [language, source] of Object.entries(SOURCES[puzzle])) {
      const section = idsIn(source).indexOf(id);
      if (section >= 0) return { puzzle, language: language as PageLanguage, section };
    }
  }
  return undefined;
}
