/** Looking things up on a board. */

import type { Cell } from "../core/types.js";
import type { Share } from "../element/surface.js";
import type { Language } from "../messages/languages.js";

export function sizeOf(board: string): [rows: number, columns: number] {
  const columns = board.indexOf("\n");
  return [(board.length + 1) / (columns + 1), columns];
}

/** Undefined off the board. */
export function symbolAt(board: string, [row, column]: Cell): string | undefined {
  const [, columns] = sizeOf(board);
  return column >= 0 && column < columns ? board[row * (columns + 1) + column] : undefined;
}

export function isSameCell(one: Cell | undefined, other: Cell): boolean {
  return one?.[0] === other[0] && one[1] === other[1];
}

/** The cell under a pointer, and how far the pointer is from its centre, in cells. */
export function cellAt(board: string, [x, y]: Share): { cell: Cell; offCentre: number } {
  const [rows, columns] = sizeOf(board);
  const [row, column] = [Math.floor(y * rows), Math.floor(x * columns)];
  const offCentre = Math.hypot(y * rows - row - 0.5, x * columns - column - 0.5);
  return { cell: [row, column], offCentre };
}

export function keptOn(board: string, [row, column]: Cell): Cell {
  const [rows, columns] = sizeOf(board);
  return [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(column, columns - 1))];
}

/** For messages, which count from 1. */
export function placeOf([row, column]: Cell): { row: number; column: number } {
  return { row: row + 1, column: column + 1 };
}

/** Such as "Row 3, column 4: land." */
export function describeCell(t: Language, board: string, cell: Cell, route: Cell[] = []): string {
  const isOnRoute = route.some((other) => isSameCell(other, cell));
  const content = symbolAt(board, cell) === "#" ? "land" : isOnRoute ? "onRoute" : "water";
  return t.say("cursor", { ...placeOf(cell), content: t.say(content) });
}
