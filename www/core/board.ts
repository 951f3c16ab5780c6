/** What the island element asks of Rust. A board is its rows in "#" and ".", joined by "\n". */

import * as glue from "glue/shortway.js";
import type { Cell, Check, Length, Note } from "./types.js";
import { call, toBytes, toCells, toNumbers } from "./wasm.js";

export interface Import {
  board: string;
  notes: Note[];
  /** The cells of a route that was drawn on the map. */
  marks: Cell[];
  /** The board with those marks on it. */
  drawing: string;
}

export interface Answer {
  route: Cell[];
  length: Length;
}

interface Proof {
  stretch: Length;
  canReorder: boolean;
  sides: string[];
}

/** A checked route, with what a learner is told about it. */
export interface Review {
  check: Check;
  score: number;
  route: Cell[];
  habit?: "box" | "diagonal-two" | "bay" | "diagonal-one";
  /** A stretch that can be shortened. */
  detour: Cell[];
}

/** The layers of the figure, as `Overlay` in `src/island/figure/mod.rs` describes them. */
export interface Overlay {
  route?: Cell[];
  corridor?: boolean;
  freeLand?: boolean;
  fences?: boolean;
  stretch?: boolean;
  proof?: number;
  attempt?: Cell[];
  marks?: Cell[];
  detour?: Cell[];
  fault?: Cell[];
  cursor?: Cell[];
}

function bytesOf(board: string): Uint8Array {
  return new TextEncoder().encode(board);
}

/** Refuses a file by its size, before it is read. */
export function requireFit(bytes: number): void {
  call(() => glue.requireFit(bytes));
}

export function importBoard(map: string | Uint8Array): Import {
  const raw = call(() => glue.importBoard(toBytes(map)));
  return { ...raw, marks: toCells(raw.marks) };
}

export function generateBoard(seed: string, difficulty: string): string {
  return call(() => glue.generateBoard(seed, difficulty));
}

export function paintBoard(board: string, from: Cell, to: Cell, land: boolean): string {
  return call(() => glue.paintBoard(bytesOf(board), toNumbers([from, to]), land));
}

/** Adds sea wherever land touches the border. `shift` is how far that moved the cells. */
export function growBoard(board: string): { board: string; shift: Cell } {
  return call(() => glue.growBoard(bytesOf(board)));
}

export function resizeBoard(board: string, rows: number, columns: number): string {
  // Past 32 bits a number would wrap round on its way in.
  const bounded = (side: number): number => Math.max(0, Math.min(side, 2 ** 30));
  return call(() => glue.resizeBoard(bytesOf(board), bounded(rows), bounded(columns)));
}

export function surveyBoard(board: string): Note[] {
  return call(() => glue.surveyBoard(bytesOf(board)));
}

/** Null without land. Round land on the border, the route leaves the board. */
export function solveBoard(board: string, index: bigint): Answer | null {
  const raw = call(() => glue.solveBoard(bytesOf(board), index));
  return raw && { ...raw, route: toCells(raw.route) };
}

export function proveBoard(board: string): Proof | null {
  return call(() => glue.proveBoard(bytesOf(board)));
}

/** Such as "+√2". */
export function lengthChange(before: Length, after: Length): string {
  return call(() => glue.lengthChange(before, after));
}

export function pathLength(cells: Cell[]): Length {
  return call(() => glue.pathLength(toNumbers(cells)));
}

/** The cells after `from`, up to `to`. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  return toCells(call(() => glue.lineBetween(toNumbers([from, to]))));
}

export function review(board: string, route: Cell[] | string): Review {
  const raw = call(() =>
    Array.isArray(route)
      ? glue.reviewRoute(bytesOf(board), toNumbers(route))
      : glue.reviewDrawing(bytesOf(board), route),
  );
  return { ...raw, route: toCells(raw.route), detour: toCells(raw.detour) };
}

export function drawIsland(svg: SVGSVGElement, board: string, overlay: Overlay): void {
  const lists = ["route", "attempt", "marks", "detour", "fault", "cursor"] as const;
  const numbers = Object.fromEntries(lists.map((name) => [name, toNumbers(overlay[name])]));
  call(() => glue.drawIsland(svg, bytesOf(board), { ...overlay, ...numbers }));
}
