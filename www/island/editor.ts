/** The drawing and its history. It knows no DOM. */

import { type Answer, growBoard, paintBoard, solveBoard } from "../core/board.js";
import type { Cell } from "../core/types.js";

export class Editor {
  #board: string;
  #index = 0n;
  #answer: Answer | null | undefined;
  #beforeStroke: string | undefined;
  readonly #past: string[] = [];
  readonly #future: string[] = [];

  constructor(board: string) {
    this.#board = board;
  }

  /** Follows a stroke under way. */
  get board(): string {
    return this.#board;
  }

  /** Which of the shortest routes is shown. */
  get index(): bigint {
    return this.#index;
  }

  set index(index: bigint) {
    this.#index = index;
    this.#answer = undefined;
  }

  get answer(): Answer | null {
    this.#answer ??= solveBoard(this.#board, this.#index);
    return this.#answer;
  }

  get isStroking(): boolean {
    return this.#beforeStroke !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** One step that can be undone, unless the board is the same. */
  replace(board: string): void {
    this.cancelStroke();
    if (board === this.#board) return;
    this.#past.push(this.#board);
    this.#future.length = 0;
    this.#show(board);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  paint(from: Cell, to: Cell, land: boolean): void {
    this.#beforeStroke ??= this.#board;
    this.#show(paintBoard(this.#board, from, to, land));
  }

  /** Takes a finished stroke. Grows the sea if that reached the border, and tells the cells' shift. */
  commit(painted: string): Cell {
    const { board, shift } = growBoard(painted);
    this.replace(board);
    return shift;
  }

  cancelStroke(): void {
    this.#show(this.#beforeStroke ?? this.#board);
    this.#beforeStroke = undefined;
  }

  #travel(from: string[], to: string[]): void {
    this.cancelStroke();
    const board = from.pop();
    if (board === undefined) return;
    to.push(this.#board);
    this.#show(board);
  }

  #show(board: string): void {
    if (board === this.#board) return;
    this.#board = board;
    this.index = 0n;
  }
}
