/** The entry of `dist/shortway.js`. */

import * as glue from "glue/shortway.js";
import { toJson } from "./core/json.js";
import { decodeLink, encodeLink, listed, type Scene, toScene } from "./core/link.js";
import type {
  Assignment,
  Candidate,
  CourseWork,
  Delivery,
  OutputMarks,
  ProgramAdvice,
  TeachersFile,
} from "./core/types.js";
import { decode } from "./core/wasm.js";
import { addLanguage } from "./elements.js";
import * as functions from "./index.js";
import { PAGE_TOOLS } from "./page/key.js";

/** The function that the build wraps this script in. */
declare const WHOLE_SCRIPT: () => void;

/** What our own pages need from this script's wasm instance. No promise covers it. */
const pageTools = {
  encodeLink,
  decodeLink,
  encodeCourseWork: (work: CourseWork): string => glue.encodeCourseWork(toJson(work)),
  decodeCourseWork: glue.decodeCourseWork,
  encodeAssignment: (assignment: Assignment): string => glue.encodeAssignment(toJson(assignment)),
  decodeAssignment: glue.decodeAssignment,
  encodeTeachersFile: (file: TeachersFile): string => glue.encodeTeachersFile(toJson(file)),
  tableKey: (assignment: Assignment): string => glue.tableKey(toJson(assignment)),
  outputKey: glue.outputKey,
  fileCodes: glue.fileCodes,
  headingOf: glue.headingOf,
  remainsOf: glue.remainsOf,
  handlingOf: glue.handlingOf,
  readDelivery: (
    name: string,
    text: string,
    earlierCopies: number,
    candidates: Candidate[],
  ): Delivery => glue.readDelivery(name, text, earlierCopies, toJson(candidates)),
  adviseOnOutputs: (outputs: OutputMarks[]): ProgramAdvice => glue.adviseOnOutputs(toJson(outputs)),
  markerOf: glue.MarkerModel.of,
  decode,
  /** Draws an island or a web as a plain figure, without words. */
  drawFigure(svg: SVGSVGElement, { tag, attributes }: Scene): void {
    const figure = new glue.PuzzleModel(tag);
    const scene = listed({ tag, attributes: { ...attributes, mode: "view" } });
    figure.configure(toJson(scene.attributes), false);
    figure.draw(svg, toJson(null));
    figure.free();
  },
  /** The exercises of a quiz's round. */
  round(scene: Scene): Scene[] {
    const quiz = new glue.QuizModel(0);
    quiz.configure(toJson(listed(scene).attributes), toJson([]));
    const { tasks } = quiz.view();
    quiz.free();
    return tasks.map(toScene);
  },
  source: (): string => `(${WHOLE_SCRIPT})();\n`,
};

export type PageTools = typeof pageTools;

// A second copy must leave the first alone, since the elements on the page belong to that one.
// The test is for our key, because an element with the id "Shortway" also defines that name.
if (!Object(Reflect.get(globalThis, "Shortway"))[PAGE_TOOLS]) {
  Object.assign(globalThis, { Shortway: { ...functions, addLanguage, [PAGE_TOOLS]: pageTools } });
}
