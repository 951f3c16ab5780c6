/**
 * The visitor's own islands. The island element numbers its drawings, and each drawing has a card
 * here. A card is stored under a key of its own, so that no write, also from another tab, can take
 * another drawing with it.
 */

import { Store } from "../../core/storage.js";
import type { ShortwayIsland } from "../../elements.js";
import { tools } from "../../page/tools.js";
import { Cards } from "../cards.js";
import { sceneIn } from "../scenes.js";

export const DRAWING = "drawing.";
export const LAST_CARD = "last.card";

/** One of the element's drawings, as this tab last saw it. */
interface Drawing {
  map: string;
  /** The key of its card. It has none until the visitor has changed it. */
  key: string | undefined;
  /** The map that it began as, if that was not the visitor's: one of the gallery, or from a link. */
  origin?: string | undefined;
  /** The visitor's own map as it was before any Undo. */
  latest?: string | undefined;
}

export class Shelf {
  readonly cards: Cards;
  readonly #store: Store;
  /** A reload goes on with this tab's card, whatever other tabs have done since. */
  readonly #session = new Store("sessionStorage");
  readonly #island: ShortwayIsland;
  /** By the element's numbers for them. */
  readonly #drawings = new Map<number, Drawing>();

  constructor(store: Store, island: ShortwayIsland) {
    this.cards = new Cards(store, DRAWING);
    this.#store = store;
    this.#island = island;
  }

  /** The key of the card on the board. There is none if it was changed or deleted meanwhile. */
  get current(): string | undefined {
    const drawing = this.#drawings.get(this.#island.drawing);
    if (!drawing || drawing.map === drawing.origin) return undefined;
    return this.#isIntact(drawing) ? drawing.key : undefined;
  }

  /** For a map that came from storage or from the address. If it is the last card's, that card goes on. */
  resume(): void {
    const { drawing, map } = this.#island;
    if (this.#drawings.has(drawing)) return;
    const lastKeys = [this.#session.get(LAST_CARD), this.#store.get(LAST_CARD)];
    const key = lastKeys.find((key) => this.#isIntact({ map, key }));
    this.#drawings.set(drawing, opened(map, key));
    if (key) this.#session.set(LAST_CARD, key);
  }

  /** The visitor has opened this card, or else an island of the gallery. */
  open(key = this.current): void {
    this.#enter(opened(this.#island.map, key));
  }

  /** Stores the drawing on the board, after the visitor's edit. */
  keep(): void {
    const { map } = this.#island;
    const known = this.#drawings.get(this.#island.drawing);
    // Undo and Redo bring another drawing back just as it was left.
    const isReturn = known?.map === map;
    this.#enter(isReturn ? known : this.#saveCard(map, known));
  }

  /** A card that was changed or deleted meanwhile is left alone, and the drawing gets a new one. */
  #saveCard(map: string, known: Drawing | undefined): Drawing {
    const key = known?.key && this.#isIntact(known) ? known.key : newCardKey(this.#store);
    const drawing = { ...known, map, key };
    if (isOwn(drawing) && !this.#island.canRedo) drawing.latest = map;
    const kept = cardMap(drawing);
    if (kept) saveMap(this.#store, key, kept);
    return drawing;
  }

  /** Notes that this drawing is on the board, also for a later visit. */
  #enter(drawing: Drawing): void {
    this.#drawings.set(this.#island.drawing, drawing);
    for (const store of [this.#session, this.#store]) store.set(LAST_CARD, drawing.key ?? "");
  }

  /** Whether storage has what this tab left there. */
  #isIntact(drawing: Drawing): boolean {
    return !!drawing.key && mapIn(this.#store.get(drawing.key)) === cardMap(drawing);
  }
}

function opened(map: string, key: string | undefined): Drawing {
  return key ? { map, key, latest: map } : { map, key, origin: map };
}

/** Whether the board holds land that the visitor has drawn. */
function isOwn({ map, origin }: Drawing): boolean {
  return map !== origin && map.includes("#");
}

/**
 * The map for its card. After Undo has taken all the visitor's work off the board, the card still
 * keeps it.
 */
function cardMap(drawing: Drawing): string | undefined {
  return isOwn(drawing) ? drawing.map : drawing.latest;
}

export function mapIn(link: string | undefined): string | undefined {
  return sceneIn(link)?.attributes.map;
}

/** False if storage refused it. */
export function saveMap(store: Store, key: string, map: string): boolean {
  return store.set(key, tools().encodeLink({ tag: "island", attributes: { map } }));
}

/** Keys sort by age. */
export function newCardKey(store: Store): string {
  const count = `${store.keys(DRAWING).length}`.padStart(4, "0");
  return `${DRAWING}${Date.now()}-${count}-${Math.random().toString(36).slice(2, 8)}`;
}
