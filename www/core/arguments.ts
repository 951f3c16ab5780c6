/** Checks the types of a caller's arguments, since wasm would coerce or wrap them in silence. */

import { requireFit } from "glue/shortway.js";
import { badOption } from "./error.js";
import type { Cell } from "./types.js";

export interface MapOptions {
  /** The symbol of land. Inferred when left out. */
  land?: string;
  /** The symbol of water. Inferred when left out. */
  water?: string;
  /** The route's symbol. By default "o", or "*" if land or water is "o". */
  path?: string;
  /** Fill short rows with water and, if land is on the border, add one ring of water. */
  pad?: boolean;
}

const LARGEST_INT32 = 2 ** 31 - 1;

/** By its tag, so that bytes from another frame or realm count too. */
export function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}

/** A row as text, or undefined unless it is a string or an array of strings. */
function rowText(row: unknown): string | undefined {
  if (!Array.isArray(row)) return typeof row === "string" ? row : undefined;
  requireFit(row.length);
  // An empty cell would shift those after it.
  for (const cell of row) if (typeof cell !== "string" || !cell) return undefined;
  return row.join("");
}

export function mapArgument(map: unknown): string | Uint8Array {
  if (typeof map === "string" || isBytes(map)) return map;
  if (!Array.isArray(map)) {
    throw badOption("The map must be a string, an array of rows or a Uint8Array.");
  }
  requireFit(map.length);
  let size = map.length - 1;
  const rows = Array.from(map, (row, place) => {
    const text = rowText(row);
    if (text === undefined)
      throw badOption(`Row ${place + 1} of the map must be a string or an array of characters.`);
    size += text.length;
    requireFit(size);
    return text;
  });
  return rows.join("\n");
}

/** Whether a route is drawn on its map, and is no list of cells. */
export function isDrawing(route: unknown): boolean {
  if (!Array.isArray(route)) return typeof route === "string" || isBytes(route);
  // No map is as narrow as a cell's two numbers.
  const [row] = route;
  return typeof row === "string" || (typeof row?.[0] === "string" && row.length > 2);
}

/** A plain copy of the named options, each of which is left out or has its type. */
function optionsArgument(options: unknown, types: Record<string, string>): object {
  if (options === undefined) return {};
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badOption("The options must be an object.");
  }
  const entries = Object.entries(types).map(([name, type]) => {
    const value: unknown = Reflect.get(options, name);
    if (value === undefined || typeof value === type) return [name, value];
    throw badOption(`The option "${name}" must be a ${type}.`);
  });
  return Object.fromEntries(entries);
}

export function mapOptions(options: unknown): MapOptions {
  return optionsArgument(options, {
    land: "string",
    water: "string",
    path: "string",
    pad: "boolean",
  });
}

/** In decimal. */
export function indexOption(index: unknown = 0): string {
  const isWhole = typeof index === "bigint" || Number.isSafeInteger(index);
  if (isWhole && (index as number) >= 0) return `${index}`;
  throw badOption('The option "index" must be a whole number from 0, and a bigint past 2^53.');
}

export function routeArgument(route: unknown): Cell[] {
  if (!Array.isArray(route)) {
    throw badOption(
      "The route must be an array of [row, column] cells, or a map with it drawn on.",
    );
  }
  // Far off the map is off the map, however far.
  const bounded = (place: number): number =>
    Math.min(Math.max(place, -LARGEST_INT32), LARGEST_INT32);
  return Array.from(route, (cell: unknown, place): Cell => {
    const [row, column] = Array.isArray(cell) && cell.length === 2 ? cell : [];
    if (Number.isInteger(row) && Number.isInteger(column)) return [bounded(row), bounded(column)];
    throw badOption(`Cell ${place + 1} of the route must be [row, column] in whole numbers.`);
  });
}

type JumpArguments = [spider: string, fly: string, rings?: number, radials?: number];

export function jumpArguments(spider: unknown, fly: unknown, options: unknown): JumpArguments {
  if (typeof spider !== "string" || typeof fly !== "string") {
    throw badOption('The spider and the fly must be strings, such as "H3".');
  }
  const web: { rings?: number; radials?: number } = optionsArgument(options, {
    rings: "number",
    radials: "number",
  });
  return [spider, fly, web.rings, web.radials];
}

export function programArguments(
  puzzle: unknown,
  options: unknown,
): [puzzle: string, seed: string] {
  if (puzzle !== "island" && puzzle !== "spider") {
    throw badOption('The puzzle must be "island" or "spider".');
  }
  const { seed = "" }: { seed?: string } = optionsArgument(options, { seed: "string" });
  return [puzzle, seed];
}
