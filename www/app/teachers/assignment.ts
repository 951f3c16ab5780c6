/** A teacher's assignments: making, keeping and changing them. */

import type { Scene } from "../../core/link.js";
import type { Difficulty, Homework, Item, Kind } from "../../core/types.js";
import { type PageLanguage, pageLanguage } from "../../page/link-messages.js";
import { tools } from "../../page/tools.js";
import { changed, type Puzzle, program, sceneIn } from "../scenes.js";

export const ASSIGNMENTS = "assignment.";
export const MOST_EXERCISES = 20;
export const LONGEST_TITLE = 60;
export const KINDS = ["route", "grow", "storm", "jump", "find"] as const;
export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

export interface Assignment extends Homework {
  lang: PageLanguage;
}

/** Its seed takes two bytes, since each hand-in repeats it. */
export function generated(kind: Kind, difficulty: Difficulty): Item {
  return { generated: { kind, difficulty, seed: Math.floor(Math.random() * 2 ** 14) } };
}

/** Five exercises, from easy to hard. Ids sort by age. */
export function freshAssignment(
  puzzle: Puzzle,
  title: string,
  lang: PageLanguage,
  after = 0,
): Assignment {
  const levels: Difficulty[] = ["easy", "easy", "medium", "hard", "hard"];
  const items = levels.map((level) => generated(puzzle === "island" ? "route" : "jump", level));
  const id = Math.max(after + 1, Math.floor(Date.now() / 1000));
  return { id, title, lang, isVaried: false, program: null, items };
}

export function quizOf({ lang, ...homework }: Assignment): Scene {
  return { tag: "quiz", attributes: { assignment: tools().encodeHomework(homework), lang } };
}

/** What pupils get, in every form. */
export function sceneOf(assignment: Assignment): Scene {
  const { program: puzzle, id, lang } = assignment;
  return puzzle ? changed(program(puzzle as Puzzle, `${id}`), { lang }) : quizOf(assignment);
}

export function assignmentIn(stored: string | undefined): Assignment | undefined {
  const { assignment = "", lang } = sceneIn(stored)?.attributes ?? {};
  const homework = tools().decodeHomework(assignment);
  return homework ? { ...homework, lang: pageLanguage([lang]) } : undefined;
}

let last = { key: "", exercises: [] as Scene[] };

/** Typing a title must not generate them again. Where pupils' differ, these are one pupil's. */
export function exercisesOf(assignment: Assignment): Scene[] {
  const key = JSON.stringify([assignment.items, assignment.isVaried]);
  if (last.key !== key) last = { key, exercises: tools().round(quizOf(assignment)) };
  return last.exercises.map((exercise) => changed(exercise, { lang: assignment.lang }));
}
