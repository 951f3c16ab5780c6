/** A round to look at that does not give away the one that counts. */

import type { ShortwayQuiz } from "../quiz/element.js";

/** A long, easy round uses most of the exercises that there are, so the search has to end. */
const MOST_SEEDS = 12;

function exercisesOf(quiz: ShortwayQuiz): string[] {
  const start = Object(quiz.state);
  const exercises = quiz.results.map((_, at) => {
    quiz.state = { ...start, at };
    const { map, spider, fly, rings, radials } = Object(quiz.exercise);
    return `${[map, [spider, fly].sort(), rings, radials]}`;
  });
  quiz.state = start;
  return exercises;
}

export function showOtherExercises(quiz: ShortwayQuiz): void {
  // The exercises that will count are not drawn yet.
  if (!quiz.seed && !quiz.firstElementChild) return;
  const counting = exercisesOf(quiz);
  if (quiz.firstElementChild) {
    quiz.puzzle = quiz.firstElementChild.matches("shortway-spider") ? "spider" : "island";
    quiz.count = counting.length;
    quiz.replaceChildren();
    // It reads its children at once when it is put into the page, and otherwise only later.
    quiz.parentNode?.insertBefore(quiz, quiz.nextSibling);
  }
  let best = { seed: "", shared: Infinity };
  for (let draw = 0; draw < MOST_SEEDS && best.shared > 0; draw++) {
    const seed = `preview ${draw}`;
    quiz.seed = seed;
    const shared = exercisesOf(quiz).filter((exercise) => counting.includes(exercise)).length;
    if (shared < best.shared) best = { seed, shared };
  }
  quiz.seed = best.seed;
}
