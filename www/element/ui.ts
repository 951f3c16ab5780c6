/** What an element gives to its templates. */

import type * as rust from "../core/types.js";
import type { Language } from "../messages/languages.js";
import type { Course } from "./course.js";

/** Sends the model an action, redraws the element and fires its events. */
export type Act = (
  action:
    | rust.IslandAction
    | rust.SpiderAction
    | rust.SessionAction
    | rust.Input
    | rust.ProgramAction
    | rust.RoundAction
    | rust.ShowAction,
) => void;

/** What a quiz puts into the layout of its exercise. */
export interface RoundControls {
  stops: unknown;
  next(isFinished: boolean): unknown;
  renew: unknown;
  isLastChance: boolean;
}

/** All that a template needs: the model's view, and these. */
export type Ui<View = { frame: rust.Frame }> = View & {
  t: Language;
  act: Act;
  hides(part: rust.Part): boolean;
  round?: RoundControls | undefined;
  fills: boolean;
  isExhibit: boolean;
  course?: Course | undefined;
  /** Whether the pupil is being asked to confirm a step that cannot be taken back. */
  isConfirming: boolean;
  confirm(isConfirming: boolean): void;
};
