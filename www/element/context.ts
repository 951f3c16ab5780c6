import type { Language } from "../messages/languages.js";

/** A text that is worded when it is shown, so that it follows a change of language. */
export type Text = (language: Language) => string;

/** What an element offers to the activity that runs inside it. */
export interface Context {
  language(): Language;
  hides(control: "toolbar" | "explanation"): boolean;
  isCovered(): boolean;
  setCovered(covered: boolean): void;
  redraw(): void;
  /** Says one thing to a screen reader. */
  announce(text: string): void;
  emit(type: "shortway-change" | "shortway-answer", detail: object): void;
}
