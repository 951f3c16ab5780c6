/** A teacher's assignment, and the scenes that are made from it. */

import type { Scene } from "../../core/link.js";
import type { Assignment, Difficulty, Item, Kind } from "../../core/types.js";
import { type PageLanguage, pageLanguage } from "../../page/messages.js";
import { asHomework } from "../../page/program-homework.js";
import { tools } from "../../page/tools.js";
import { changed, type Puzzle, program, sceneIn } from "../scenes.js";

export const MOST_EXERCISES = 20;
export const LONGEST_TITLE = 60;
export const KINDS = ["route", "grow", "storm", "jump", "find"] as const;
export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

/** An assignment as its teacher keeps it: with the language that it is handed out in. */
export interface TeachersAssignment extends Assignment {
  lang: PageLanguage;
}

/** Its seed takes two bytes, since each hand-in repeats it. */
export function generated(kind: Kind, difficulty: Difficulty): Item {
  return { generated: { kind, difficulty, seed: Math.floor(Math.random() * 2 ** 14) } };
}

/**
 * Five exercises, from easy to hard. Each pupil gets different ones, or else one pupil's Reveal
 * would serve the class.
 */
export function freshAssignment(
  id: number,
  puzzle: Puzzle,
  title: string,
  lang: PageLanguage,
): TeachersAssignment {
  const levels: Difficulty[] = ["easy", "easy", "medium", "hard", "hard"];
  const items = levels.map((level) => generated(puzzle === "island" ? "route" : "jump", level));
  return { id, title, lang, isVaried: true, program: null, items };
}

/** The ending, such as " (2)", that tells a title from an equal one. */
export const TITLE_NUMBER = / \(\d+\)$/;

/** The title, with a number if one of the others is the same. */
export function numbered(title: string, others: string[]): string {
  const letters = [...title.replace(TITLE_NUMBER, "")];
  let candidate = title;
  for (let number = 2; others.includes(candidate); number++) {
    const ending = ` (${number})`;
    candidate = letters.slice(0, LONGEST_TITLE - ending.length).join("") + ending;
  }
  return candidate;
}

/** The form in which every assignment is stored, also one with a programming exercise. */
export function quizOf({ lang, ...assignment }: TeachersAssignment): Scene {
  return { tag: "quiz", attributes: { assignment: tools().encodeAssignment(assignment), lang } };
}

/** What pupils get, in every form. */
export function sceneForPupils(assignment: TeachersAssignment): Scene {
  const { program: puzzle, id, title, lang } = assignment;
  if (!puzzle) return quizOf(assignment);
  const exercise = program(puzzle as Puzzle, `${id}`);
  return changed(asHomework(exercise, title), { lang });
}

/** Reads the link to a quiz that `quizOf` has made. */
export function assignmentIn(link: string | undefined): TeachersAssignment | undefined {
  const { assignment: encoded = "", lang } = sceneIn(link)?.attributes ?? {};
  const assignment = tools().decodeAssignment(encoded);
  return assignment ? { ...assignment, lang: pageLanguage([lang]) } : undefined;
}

/** The exercises that were generated last, so that typing a title does not generate them again. */
let last = { key: "", exercises: [] as Scene[] };

/** If each pupil gets different exercises, these are one pupil's. */
export function exercisesOf(assignment: TeachersAssignment): Scene[] {
  const key = JSON.stringify([assignment.items, assignment.isVaried]);
  if (last.key !== key) last = { key, exercises: tools().round(quizOf(assignment)) };
  return last.exercises.map((exercise) => changed(exercise, { lang: assignment.lang }));
}
