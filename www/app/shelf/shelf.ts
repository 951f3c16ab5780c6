/**
 * The visitor's own islands. Each is stored under a key of its own, so that no write, also from
 * another tab, can take another drawing with it.
 */

import type { ShortwayIsland } from "../../elements.js";
import { tools } from "../../page/tools.js";
import { contentOf } from "../scenes.js";
import type { Store } from "../storage.js";

const DRAWING = "drawing.";
/** Where the first version kept its two drawings, the older one first. */
const VERSION_1_KEYS = ["earlier-island", "island"];

export interface Card {
  key: string;
  /** The drawing, as a link's fragment. */
  link: string;
  /** It keeps its place until the page is left, so that deleting can be undone. */
  isDeleted: boolean;
}

export class Shelf {
  readonly #store: Store;
  readonly #island: ShortwayIsland;
  /** For each of the element's drawings, the card that its edits go to, as this tab last saw it. */
  readonly #owners = new Map<number, { key: string; link: string }>();
  /** In the order in which this tab met them, so that a new one moves no other. */
  readonly #cards = new Map<string, Card>();

  constructor(store: Store, island: ShortwayIsland) {
    this.#store = store;
    this.#island = island;
    for (const key of VERSION_1_KEYS) this.#migrate(key);
  }

  /** The old value stays, for a copy of the first release that shares this storage. */
  #migrate(key: string): void {
    const link = this.#store.get(key);
    const scene = tools().decodeLink(link ?? "");
    if (!link || typeof scene === "string" || this.#store.get(`migrated.${key}`) === link) return;
    const { map } = scene.attributes;
    const drawing =
      map?.includes("#") && tools().encodeLink({ tag: "island", attributes: { map } });
    const isSafe = !drawing || this.#find(drawing) || this.#store.set(this.#newKey(), drawing);
    if (isSafe) this.#store.set(`migrated.${key}`, link);
  }

  get cards(): Card[] {
    for (const [key, card] of this.#cards) this.#cards.set(key, { ...card, isDeleted: true });
    for (const key of this.#store.keys(DRAWING)) {
      this.#cards.set(key, { key, link: this.#store.get(key) ?? "", isDeleted: false });
    }
    return [...this.#cards.values()];
  }

  /** The key of the card that is on the board. */
  get current(): string | undefined {
    return this.#owners.get(this.#island.drawing)?.key;
  }

  /** The board shows a map that the app gave it. If that is on the shelf, edits go on with it. */
  adopt(key?: string): void {
    const link = this.#linkOnBoard;
    const found = key ?? this.#find(link);
    if (found) this.#owners.set(this.#island.drawing, { key: found, link });
  }

  /** After the visitor's edit. */
  keep(): void {
    const { drawing, map } = this.#island;
    if (!map.includes("#")) return;
    const [link, owner] = [this.#linkOnBoard, this.#owners.get(drawing)];
    // If another tab has changed or deleted the card, this tab's drawing gets a new one.
    const isOurs = owner && this.#store.get(owner.key) === owner.link;
    const key = isOurs ? owner.key : (this.#find(link) ?? this.#newKey());
    this.#owners.set(drawing, { key, link });
    this.#store.set(key, link);
  }

  delete({ key }: Card): void {
    this.#store.delete(key);
  }

  restore({ key, link }: Card): void {
    this.#store.set(key, link);
  }

  get #linkOnBoard(): string {
    return tools().encodeLink(contentOf(this.#island));
  }

  #find(link: string): string | undefined {
    return this.#store.keys(DRAWING).find((key) => this.#store.get(key) === link);
  }

  /** Keys sort by age. */
  #newKey(): string {
    const count = `${this.#store.keys(DRAWING).length}`.padStart(4, "0");
    return `${DRAWING}${Date.now()}-${count}-${Math.random().toString(36).slice(2, 8)}`;
  }
}
