/** What a course records of a round and of a programming exercise. */

import type { Record } from "../core/types.js";
import { pageLanguage, triesLabel } from "../page/link-messages.js";
import type { Widget } from "../page/tools.js";
import type { ShortwayQuiz } from "../quiz/element.js";
import { isTried, percentage } from "../quiz/results.js";

/** All that SCORM 1.2 keeps of saved work. */
const LONGEST_STATE = 4096;

export interface Homework {
  widget: Widget;
  /** One for each exercise. `score` is left out until it has been tried. */
  columns(): { text: string; score?: number }[];
  isOver(): boolean;
  /** Whether only a new attempt can earn the whole grade. */
  isLost(): boolean;
  saved(): string;
  /** Whether saved work is of these exercises. */
  owns(state: unknown): boolean;
  /** Puts other exercises in place of those that count. */
  preview(): void;
}

function round(quiz: ShortwayQuiz): Homework {
  return {
    widget: quiz,
    columns() {
      const { lines } = quiz;
      return quiz.results.map((result, place) => ({
        text: lines[place] ?? "",
        score: isTried(result) ? result.score : undefined,
      }));
    },
    isOver: () => quiz.score === 1 || (!quiz.exercise && quiz.results.every(isTried)),
    // An author's own exercise has no fresh one after Reveal.
    isLost: () =>
      !!quiz.firstElementChild && quiz.results.some(({ revealed, score }) => revealed && score < 1),
    saved: () => JSON.stringify(quiz.state),
    owns: (state) => Object(state).round === Object(quiz.state).round,
    preview: () => quiz.preview(),
  };
}

function program(widget: Widget): Homework {
  return {
    widget,
    columns() {
      const { tries, score, mistakes }: Record = Object(widget.state).record;
      const counted = `${triesLabel[pageLanguage([widget.lang])]}: ${tries}`;
      const text = [`${percentage(score)}%`, counted, ...mistakes].join("; ");
      return [{ text, score: widget.score ?? undefined }];
    },
    isOver: () => widget.score === 1,
    isLost: () => false,
    saved() {
      const whole = JSON.stringify(widget.state);
      // The student still has the output, so the record is what must be kept.
      return whole.length < LONGEST_STATE
        ? whole
        : JSON.stringify({ ...Object(widget.state), answers: [] });
    },
    owns: (state) =>
      ["program", "seed"].every((name) => Object(state)[name] === Object(widget.state)[name]),
    preview() {
      widget.seed = `preview ${widget.seed ?? ""}`;
    },
  };
}

/** Without the wasm there is no state, and the element says why. */
export function homeworkOf(widget: Widget | undefined): Homework | undefined {
  if (!widget?.state) return undefined;
  if ("results" in widget) return round(widget);
  return widget.mode === "program" ? program(widget) : undefined;
}
