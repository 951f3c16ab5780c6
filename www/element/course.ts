/** What an element and the SCORM course round it know of each other. */

/** The course that an element is in. */
export interface Course {
  /** `held-up` if it is handed in, but a notice says that the course may not have it. */
  status(): "open" | "held-up" | "handed-in";
  /** A review and a preview record nothing, and have none. */
  handIn?(): void;
}

/** One exercise in the teacher's report. */
export interface Column {
  /** In ASCII without spaces. */
  question: string;
  rightAnswer: string;
  response: string;
  /** Undefined until it has been tried. */
  score: number | undefined;
  /** Whether only a new attempt can earn its point. */
  isLost: boolean;
}
