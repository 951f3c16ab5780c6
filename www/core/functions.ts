/** The public functions. They are synchronous, need no DOM and throw only `ShortwayError`. */

import * as glue from "glue/shortway.js";
import {
  indexOption,
  isBytes,
  isDrawing,
  jumpArguments,
  type MapOptions,
  mapArgument,
  mapOptions,
  programArguments,
  routeArgument,
} from "./arguments.js";
import { badOption } from "./error.js";
import { toJson } from "./json.js";
import type { Cell, Check, Marks, PackedSolution, Remark, Walk } from "./types.js";
import { call, toBytes, toCells, toNumbers } from "./wasm.js";

/** A map as text, as its rows, which may be arrays of characters, or as a file's bytes. */
export type MapInput = string | readonly (string | readonly string[])[] | Uint8Array;

export interface Solution extends Omit<PackedSolution, "route"> {
  /** Clockwise, each cell once. */
  route: Cell[];
}

export interface WebOptions {
  /** 1 to 20, and 4 by default. */
  rings?: number;
  /** 3 to 26, and 8 by default. */
  radials?: number;
}

/** The map is copied into wasm last, so that no later check can leave it there. */
function withMap<Result>(
  map: MapInput,
  options: MapOptions | undefined,
  work: (bytes: glue.Bytes, options: string) => Result,
): Result {
  const checked = toJson(mapOptions(options));
  return call(() => work(toBytes(mapArgument(map)), checked));
}

/** Reads a map in any of the usual forms, and gives its rows in "#" and ".". */
export function readMap(map: MapInput, options?: MapOptions): { rows: string[]; notes: Remark[] } {
  const { text, notes } = withMap(map, options, glue.readMap);
  return { rows: text.split("\n"), notes };
}

/**
 * A shortest sea route round all land.
 *
 * `index`, from 0 to one less than `countRoutes`, gives each shortest route once.
 */
export function circumnavigate(
  map: MapInput,
  options?: MapOptions & { index?: bigint | number },
): Solution {
  const index = indexOption(options?.index);
  const raw = withMap(map, options, (bytes, checked) => glue.circumnavigate(bytes, checked, index));
  return { ...raw, route: toCells(raw.route) };
}

/** The number of shortest routes, or null for several islands between which a route can meet itself. */
export function countRoutes(map: MapInput, options?: MapOptions): bigint | null {
  const count = withMap(map, options, glue.countRoutes);
  return count === undefined ? null : BigInt(count);
}

/** Judges a route: cells in order, or the map with the route drawn on it. */
export function checkRoute(
  map: MapInput,
  route: readonly (readonly number[])[] | MapInput,
  options?: MapOptions,
): Check {
  if (!isDrawing(route)) {
    const cells = toNumbers(routeArgument(route));
    return withMap(map, options, (bytes, checked) => glue.checkRoute(bytes, checked, cells));
  }
  const drawing = mapArgument(route);
  return withMap(map, options, (bytes, checked) => {
    try {
      return glue.checkDrawing(bytes, checked, toBytes(drawing));
    } finally {
      bytes.free();
    }
  });
}

/** The length of the straight jump between two points of the web, such as "H3" and "E2". */
export function spiderToFly(spider: string, fly: string, options?: WebOptions): number {
  return call(() => glue.spiderToFly(...jumpArguments(spider, fly, options)));
}

/** The shortest walk along the threads, and of equal ones that with the fewest points. */
export function walkToFly(spider: string, fly: string, options?: WebOptions): Walk {
  return call(() => glue.walkToFly(...jumpArguments(spider, fly, options)));
}

export type Puzzle = "island" | "spider";

/** The input for a student's program. A seed gives the same cases in every release. */
export function testInput(puzzle: Puzzle, options?: { seed?: string }): string {
  return call(() => glue.testInput(...programArguments(puzzle, options)));
}

/** Marks what a program printed for `testInput` with the same seed, as text or a file's bytes. */
export function markOutput(
  puzzle: Puzzle,
  output: string | Uint8Array,
  options?: { seed?: string },
): Marks {
  const task = programArguments(puzzle, options);
  if (typeof output !== "string" && !isBytes(output)) {
    throw badOption("The output must be a string or a Uint8Array.");
  }
  return call(() => {
    glue.requireOutputFit(output.length);
    return glue.markOutput(...task, toBytes(output));
  });
}
