/**
 * The visitor's own islands. Each is stored under a key of its own, so that no write, also from
 * another tab, can take another drawing with it.
 */

import type { ShortwayIsland } from "../../elements.js";
import { tools } from "../../page/tools.js";
import { contentOf, of } from "../scenes.js";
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

/** What this tab knows of one of the element's drawings. */
interface Drawing {
  /** The card that its edits go to, as this tab last saw it. */
  card?: { key: string; link: string };
  /** The checksums of the maps that it has been, by which an Undo is told from an edit. */
  past: Set<string>;
  /** Another drawing has come after it, so an Undo that runs back into it leaves its card whole. */
  isFinished: boolean;
  /** It has been undone to before its card, so an edit now starts another card. */
  isBehind: boolean;
}

export class Shelf {
  readonly #store: Store;
  readonly #island: ShortwayIsland;
  readonly #drawings = new Map<number, Drawing>();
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
    const drawing = this.#drawings.get(this.#island.drawing);
    return drawing?.isBehind ? undefined : drawing?.card?.key;
  }

  /** The board shows a map that the app gave it. If that is on the shelf, edits go on with it. */
  adopt(key?: string): void {
    const link = tools().encodeLink(contentOf(of(this.#island)));
    const found = key ?? this.#find(link);
    const drawing = this.#enter();
    drawing.past.add(checksumOf(link));
    if (found) Object.assign(drawing, { card: { key: found, link }, isBehind: false });
  }

  /** After the visitor's edit. */
  keep(): void {
    const content = contentOf(of(this.#island));
    const [drawing, link] = [this.#enter(), tools().encodeLink(content)];
    const { card, past, isFinished, isBehind } = drawing;
    if (past.has(checksumOf(link)) && (isFinished || !card)) {
      drawing.isBehind = link !== card?.link;
    } else if (content.attributes.map?.includes("#")) {
      // If another tab has changed or deleted the card, this tab's drawing gets a new one.
      const isOurs = card && !isBehind && this.#store.get(card.key) === card.link;
      const key = isOurs ? card.key : (this.#find(link) ?? this.#newKey());
      Object.assign(drawing, { card: { key, link }, isBehind: false });
      this.#store.set(key, link);
    }
    past.add(checksumOf(link));
  }

  /** The drawing on the board. All others are finished. */
  #enter(): Drawing {
    const number = this.#island.drawing;
    for (const [other, drawing] of this.#drawings) drawing.isFinished ||= other !== number;
    const drawing = this.#drawings.get(number) ?? {
      past: new Set(),
      isFinished: false,
      isBehind: false,
    };
    this.#drawings.set(number, drawing);
    return drawing;
  }

  delete({ key }: Card): void {
    this.#store.delete(key);
  }

  restore({ key, link }: Card): void {
    this.#store.set(key, link);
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

function checksumOf(link: string): string {
  return link.slice(-8);
}
