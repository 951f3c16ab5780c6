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

/** Five exercises, from easy to hard. With the same for all, one pupil's Reveal would serve the class. */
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

/** The end of a title that tells it from an equal one. */
export const NUMBER = / \(\d+\)$/;

/** The title, with a number if one of the others is the same. */
export function numbered(title: string, others: string[]): string {
  const letters = [...title.replace(NUMBER, "")];
  let own = title;
  for (let number = 2; others.includes(own); number++) {
    const ending = ` (${number})`;
    own = letters.slice(0, LONGEST_TITLE - ending.length).join("") + ending;
  }
  return own;
}

export function quizOf({ lang, ...homework }: TeachersAssignment): Scene {
  return { tag: "quiz", attributes: { assignment: tools().encodeAssignment(homework), lang } };
}

/** What pupils get, in every form. */
export function sceneForPupils(assignment: TeachersAssignment): Scene {
  const { program: puzzle, id, title, lang } = assignment;
  if (!puzzle) return quizOf(assignment);
  return changed(asHomework(program(puzzle as Puzzle, `${id}`), title), { lang });
}

export function assignmentIn(stored: string | undefined): TeachersAssignment | undefined {
  const { assignment = "", lang } = sceneIn(stored)?.attributes ?? {};
  const homework = tools().decodeAssignment(assignment);
  return homework ? { ...homework, lang: pageLanguage([lang]) } : undefined;
}

let last = { key: "", exercises: [] as Scene[] };

/** Typing a title must not generate them again. Where pupils' differ, these are one pupil's. */
export function exercisesOf(assignment: TeachersAssignment): Scene[] {
  const key = JSON.stringify([assignment.items, assignment.isVaried]);
  if (last.key !== key) last = { key, exercises: tools().round(quizOf(assignment)) };
  return last.exercises.map((exercise) => changed(exercise, { lang: assignment.lang }));
}
