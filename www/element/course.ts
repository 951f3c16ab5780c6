/** What an element and the SCORM course round it know of each other. */

export interface Course {
  /** `held-up` if the work is handed in, but a notice says that the course may not have it. */
  status(): "open" | "held-up" | "handed-in";
  /** Ends the attempt. It is missing in a review or a preview, which record nothing. */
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
