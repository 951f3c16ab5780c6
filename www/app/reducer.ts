/** What the app shows, and how each event changes that. Nothing here touches the browser. */

import type { Scene } from "../core/link.js";
import type { Level, LinkError } from "../core/types.js";
import { type PageLanguage, pageLanguage } from "../page/messages.js";
import { type ActivityKey, activityKeyOf } from "./activity-key.js";
import type { LessonPosition } from "./learn/sources.js";
import * as scenes from "./scenes.js";

export interface AppState {
  puzzle: scenes.Puzzle;
  activity: scenes.Activity;
  /** The puzzle's lesson is in front, and hides the activity. */
  isLearning: boolean;
  /** The section at which the visitor left each lesson that has been opened. */
  lessons: Partial<Record<scenes.Puzzle, number>>;
  language: PageLanguage;
  difficulty: Level;
  /** Where the visitor left each activity of each puzzle. */
  open: Partial<Record<ActivityKey, Scene>>;
  /** For a round that Practice has to begin by itself. */
  firstSeed: string;
  /** Program's seed as it was typed, since a space at its end may yet be followed by a word. */
  typedSeed: string;
  /**
   * Whether the app has covered Explore's answer, since it would give away that of the exercise in
   * Practice.
   */
  isGuarding: boolean;
  /** Why the address could not be opened. */
  linkProblem?: LinkError | undefined;
}

export type AppEvent =
  | { type: "address"; link: Scene | LinkError | undefined }
  /** What the element in front shows by now. */
  | { type: "seen"; scene: Scene }
  /** The visitor has done something in that element. */
  | { type: "used" }
  | { type: "puzzle"; puzzle: scenes.Puzzle }
  | { type: "activity"; activity: scenes.Activity }
  | { type: "learn" }
  | { type: "lessonLink"; position: LessonPosition }
  /** The reader has scrolled to this section of the lesson. */
  | { type: "section"; section: number }
  | { type: "language"; language: PageLanguage }
  | { type: "showAllTools" }
  /** An island was chosen in the gallery. `card` is its key, if it is from the shelf. */
  | { type: "map"; map: string; card?: string | undefined }
  | { type: "jump"; jump: Scene }
  | { type: "begin"; scene: Scene }
  | { type: "newRound"; difficulty: Level; seed: string }
  | { type: "programSeed"; text: string };

/** What each activity shows until it has a scene in `open`. */
const FIRST_SCENES: Record<scenes.Activity, (state: AppState) => Scene> = {
  explore: ({ puzzle }) => ({ tag: puzzle, attributes: {} }),
  practice: ({ puzzle, difficulty, firstSeed }) =>
    scenes.round(puzzle, { difficulty, seed: firstSeed }),
  challenges: ({ puzzle, firstSeed }) =>
    scenes.round(puzzle, { difficulty: "rising", seed: firstSeed, task: "challenges" }),
  program: ({ puzzle }) => scenes.program(puzzle),
};

/** The scene in front, without a cover that is only the app's. */
export function sceneInFront(state: AppState): Scene {
  return state.open[activityKeyOf(state)] ?? FIRST_SCENES[state.activity](state);
}

/** Undefined unless a lesson is in front. */
export function lessonOf(state: AppState): LessonPosition | undefined {
  if (!state.isLearning) return undefined;
  const { puzzle, language, lessons } = state;
  return { puzzle, language, section: lessons[puzzle] ?? 0 };
}

/** Whether Explore is in front with the island or the jump that Practice asks for. */
function givesAway(state: AppState): boolean {
  const exercise = state.open[`${state.puzzle}.practice`];
  if (state.activity !== "explore" || !exercise) return false;
  return scenes.haveSameAnswer(exercise, sceneInFront(state));
}

export function needsGuard(state: AppState): boolean {
  return givesAway(state) && !scenes.isCovered(sceneInFront(state));
}

export function reduce(before: AppState, event: AppEvent): AppState {
  const after = apply(before, event);
  // The guard goes up only on arriving at such a scene, so that the visitor can still press Reveal.
  const hasArrived = !givesAway(before) || before.puzzle !== after.puzzle;
  return { ...after, isGuarding: needsGuard(after) && (hasArrived || after.isGuarding) };
}

function apply(before: AppState, event: AppEvent): AppState {
  // A link's problem goes once the visitor does something. "seen" and "section" do not count.
  const state = { ...before, linkProblem: undefined };
  switch (event.type) {
    case "address":
      return event.link ? openLink(state, event.link) : followDifficulty(state);
    case "seen":
      return see(before, event.scene);
    case "used":
      return state;
    case "puzzle":
      return state.isLearning
        ? learn({ ...state, puzzle: event.puzzle })
        : followDifficulty({ ...state, puzzle: event.puzzle });
    case "learn":
      return learn(state);
    case "lessonLink": {
      const { puzzle, language, section } = event.position;
      return learn({ ...state, puzzle, language }, section);
    }
    case "section":
      return learn(before, event.section);
    case "activity": {
      const next = followDifficulty({ ...state, activity: event.activity, isLearning: false });
      return event.activity === "explore" ? put(next, scenes.withTools(sceneInFront(next))) : next;
    }
    case "language":
      return { ...state, language: event.language };
    case "showAllTools":
      return put(state, scenes.withTools(sceneInFront(state)));
    case "map":
      return put(state, scenes.withMap(sceneInFront(state), event.map));
    case "jump":
      return put(state, scenes.withJump(sceneInFront(state), event.jump));
    case "begin":
      return goTo(state, event.scene);
    case "newRound": {
      const { difficulty, seed } = event;
      const task = state.activity === "challenges" ? state.activity : undefined;
      return goTo(state, scenes.round(state.puzzle, { difficulty, seed, task }));
    }
    case "programSeed":
      return goTo(
        { ...state, typedSeed: event.text },
        scenes.program(state.puzzle, event.text.trim()),
      );
  }
}

/** Makes this the scene of the activity in front. */
function put(state: AppState, scene: Scene): AppState {
  return { ...state, open: { ...state.open, [activityKeyOf(state)]: scene } };
}

/** Opens the lesson. The activity behind it is Explore, so that no round is begun unseen. */
function learn(state: AppState, section = state.lessons[state.puzzle] ?? 0): AppState {
  const lessons = { ...state.lessons, [state.puzzle]: section };
  return { ...state, activity: "explore", isLearning: true, lessons };
}

/** Makes the choice of difficulty that of the exercise in front. */
function followDifficulty(state: AppState): AppState {
  if (state.activity === "explore") return state;
  const { difficulty } = sceneInFront(state).attributes;
  return {
    ...state,
    difficulty: scenes.LEVELS.find((name) => name === difficulty) ?? state.difficulty,
  };
}

function goTo(state: AppState, scene: Scene): AppState {
  const puzzle = scenes.puzzleOf(scene);
  const activity = scenes.activityOf(scene);
  return followDifficulty(put({ ...state, puzzle, activity, isLearning: false }, scene));
}

/**
 * Takes in the scene on screen, but without the guard's cover. If that is gone, the visitor has
 * lifted it.
 */
function see(state: AppState, scene: Scene): AppState {
  if (!state.isGuarding) return put(state, scene);
  const uncovered = scenes.changed(scene, { covered: undefined });
  return put({ ...state, isGuarding: scenes.isCovered(scene) }, uncovered);
}

function openLink(state: AppState, link: Scene | LinkError): AppState {
  if (typeof link === "string") return { ...state, linkProblem: link };
  const language = pageLanguage([link.attributes.lang, state.language]);
  const scene = scenes.changed(link, { lang: undefined });
  const next = goTo({ ...state, language }, scene);
  if (!givesAway(next)) return { ...next, isGuarding: false };
  // The address has the app's cover too, and a reload must not make that the visitor's own.
  const earlier = state.open[activityKeyOf(next)];
  const wasCoveredByVisitor = !!earlier && scenes.isCovered(earlier);
  return see({ ...next, isGuarding: !wasCoveredByVisitor }, scene);
}
