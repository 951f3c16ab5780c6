/** Moving the two creatures, by pointer, by keys and by name. */

import { ShortwayError } from "../core/error.js";
import {
  type Creature,
  completeScene,
  jump,
  nearestPoint,
  resizeWeb,
  stepPoint,
  type WebScene,
} from "../core/web.js";
import type { Context } from "../element/context.js";
import { spoken } from "../element/controls.js";
import type { Share, Stroke } from "../element/surface.js";

export const DECIMALS = 5;

export class Placing implements Stroke {
  scene: WebScene;
  /** The one that clicks and keys move. */
  selected: Creature = "spider";
  /** Why the last typed entry was refused. */
  refusal: { error: ShortwayError; creature?: Creature; typed?: string } | undefined;

  readonly context: Context;
  #beforeDrag: WebScene;

  constructor(context: Context, scene: WebScene) {
    this.context = context;
    this.scene = this.#beforeDrag = scene;
  }

  get #other(): Creature {
    return this.selected === "spider" ? "fly" : "spider";
  }

  press(at: Share): void {
    const point = nearestPoint(this.scene, ...at);
    const { scene, selected } = this;
    if (point === scene[this.#other] && point !== scene[selected]) this.selected = this.#other;
    this.#beforeDrag = scene;
    this.move(at);
  }

  move(at: Share): void {
    this.scene = { ...this.scene, [this.selected]: nearestPoint(this.scene, ...at) };
    this.context.redraw();
  }

  release(): void {
    const moved = this.scene;
    this.scene = this.#beforeDrag;
    this.#commit(() => moved);
  }

  cancel(): void {
    this.scene = this.#beforeDrag;
    this.context.redraw();
  }

  key({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey) return false;
    const point = stepPoint(this.scene, this.selected, key);
    if (point) this.place(this.selected, point);
    else if (key === " " || key === "Enter") this.select(this.#other);
    else return false;
    return true;
  }

  select(creature: Creature): void {
    this.selected = creature;
    this.context.announce(this.#whereIsSelected());
  }

  place(creature: Creature, point: string): void {
    this.selected = creature;
    this.#commit(() => completeScene({ ...this.scene, [creature]: point }), {
      creature,
      typed: point,
    });
  }

  resize(side: "rings" | "radials", count: number): void {
    this.#commit(() => resizeWeb(this.scene, { [side]: count }));
  }

  spokenAnswer(): string {
    const t = this.context.language();
    if (this.context.isCovered()) return t.say("covered");
    const { text, distance: value } = jump(this.scene);
    return `${t.say("jump", { ...this.scene })}: ${spoken(t, { text, value }, DECIMALS)}`;
  }

  #whereIsSelected(): string {
    const t = this.context.language();
    return t.say("at", { creature: t.say(this.selected), point: this.scene[this.selected] });
  }

  /** Every edit passes here: one announcement and one event, or a refusal that changes nothing. */
  #commit(edit: () => WebScene, entry?: { creature: Creature; typed: string }): void {
    const before = this.scene;
    try {
      this.scene = edit();
    } catch (error) {
      if (!(error instanceof ShortwayError)) throw error;
      this.refusal = { error, ...entry };
      this.context.redraw();
      return;
    }
    this.refusal = undefined;
    this.context.announce(`${this.#whereIsSelected()} ${this.spokenAnswer()}`);
    const { spider, fly } = this.scene;
    if (!isSameScene(before, this.scene)) this.context.emit("shortway-change", { spider, fly });
  }
}

export function isSameScene(one: Partial<WebScene>, other: WebScene): boolean {
  return Object.entries(other).every(([name, value]) => one[name as keyof WebScene] === value);
}
