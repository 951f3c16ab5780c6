/** What an element gives to its templates. */

import type * as rust from "../core/types.js";
import type { Language } from "../messages/languages.js";
import type { Course } from "./course.js";

/** Each model ignores the actions of the others. */
export type Action =
  | rust.IslandAction
  | rust.SpiderAction
  | rust.SessionAction
  | rust.Input
  | rust.ProgramAction
  | rust.RoundAction
  | rust.ShowAction;

/** Sends the model an action, redraws the element and fires its events. */
export type Act = (action: Action) => void;

/** What a quiz puts into the layout of its exercise. */
export interface RoundControls {
  /** The row with a button for each exercise. */
  stops: unknown;
  /** The button to the next exercise. */
  next(isFinished: boolean): unknown;
  /** The button for a fresh exercise instead of this one, where one is on offer. */
  renew: unknown;
  isLastChance: boolean;
}

/** All that a template needs: the model's view, and these. */
export type Ui<View = { frame: rust.Frame }> = View & {
  t: Language;
  act: Act;
  /** Whether the attribute `hide` leaves this part out. */
  hides(part: rust.Part): boolean;
  round?: RoundControls | undefined;
  /** Whether the element takes the height that it is given, and not the one that it needs. */
  fills: boolean;
  /** Whether it shows somebody else's answer, so that no point is at stake. */
  isExhibit: boolean;
  course?: Course | undefined;
  /** Whether the pupil is being asked to confirm a step that cannot be taken back. */
  isConfirming: boolean;
  confirm(isConfirming: boolean): void;
};
