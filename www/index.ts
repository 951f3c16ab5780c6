/** The entry of `import { … } from "shortway"`. */

export type { MapOptions } from "./core/arguments.js";
export { ShortwayError } from "./core/error.js";
export {
  checkRoute,
  circumnavigate,
  countRoutes,
  type MapInput,
  markOutput,
  type Puzzle,
  readMap,
  type Solution,
  spiderToFly,
  testInput,
  type WebOptions,
  walkToFly,
} from "./core/functions.js";
export type { Cell, Check, Length, MarkedCase, Marks, Remark as Note, Walk } from "./core/types.js";
