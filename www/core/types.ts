/** A map as text, as its rows, or as a file's bytes. */
export type MapInput = string | readonly string[] | Uint8Array;

/** Counted from 0 at the top left. */
export type Cell = [row: number, column: number];

/** The exact length `straight + diagonal·√2`. */
export interface Length {
  straight: number;
  diagonal: number;
  value: number;
  /** Such as "10 + 13√2" or "4√2". */
  text: string;
}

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

export interface Note {
  code: string;
  cell?: Cell;
}

export interface Solution {
  /** The map with the route drawn on it. */
  text: string;
  /** Clockwise, each cell once. */
  route: Cell[];
  length: Length;
  notes: Note[];
}

export interface Check {
  /** "unknown" is for a drawing too tangled to read. */
  verdict: "shortest" | "longer" | "invalid" | "unknown";
  /** Null unless the route is legal. */
  length: Length | null;
  best: Length;
  problem?: { code: string; cell?: Cell };
}

export interface WebOptions {
  /** 1 to 20, and 4 by default. */
  rings?: number;
  /** 3 to 26, and 8 by default. */
  radials?: number;
}

export interface Walk {
  /** From the spider to the fly, both included. */
  points: string[];
  distance: number;
}
