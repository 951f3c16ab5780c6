/** The entry of `import { … } from "shortway"`. */

export { ShortwayError } from "./core/error.js";
export {
  checkRoute,
  circumnavigate,
  countRoutes,
  readMap,
  spiderToFly,
  walkToFly,
} from "./core/functions.js";
export type {
  Cell,
  Check,
  Length,
  MapInput,
  MapOptions,
  Note,
  Solution,
  Walk,
  WebOptions,
} from "./core/types.js";
