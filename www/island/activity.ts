import type { Overlay } from "../core/board.js";
import type { Cell } from "../core/types.js";
import type { Context } from "../element/context.js";
import type { Stroke } from "../element/surface.js";

export interface IslandContext extends Context {
  /** The keyboard's cursor. */
  cursor: Cell;
}

/** What a mode does with the board. */
export interface Activity extends Stroke {
  /** True if the key was used. After an arrow, `movedFrom` is where the cursor was. */
  key(event: KeyboardEvent, movedFrom?: Cell): boolean;
  overlay(): Overlay;
}
