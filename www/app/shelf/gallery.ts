/** Thumbnails of islands to open: the visitor's own, and ours. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { App } from "../app.js";
import type { Card } from "../cards.js";
import { deleteButton } from "../fields.js";
import { ISLANDS } from "./islands.js";
import { mapIn } from "./shelf.js";
import { thumbnail } from "./thumbnail.js";

/** About how many cells wide a board is that has lines of their usual width. */
const UNSCALED_CELLS = 6;

const SMALLEST_LINE_SCALE = 0.6;

let cardsSeen = 0;

function picture(map: string): SVGSVGElement {
  const svg = thumbnail({ tag: "island", attributes: { map } }, "figure");
  const rows = map.split("\n");
  const side = Math.max(rows.length, rows[0]?.length ?? 0);
  const lineScale = Math.max(SMALLEST_LINE_SCALE, side / UNSCALED_CELLS);
  svg.style.setProperty("--line-scale", `${lineScale}`);
  return svg;
}

/** The map of the island that is set as an exercise, if one is. */
function exerciseMap({ state }: App): string | undefined {
  return state.open["island.practice"]?.attributes.map;
}

function opener(
  app: App,
  name: string,
  map: string,
  isCurrent: boolean,
  key?: string,
): TemplateResult {
  const open = (): void => {
    // A thumbnail may lag behind the last edit.
    const latest = key && mapIn(app.store.get(key));
    app.dispatch({ type: "map", map: latest || map, card: key });
    app.widget.focus({ preventScroll: true });
  };
  return html`<button type="button" class="card ${map === exerciseMap(app) ? "unsolved" : ""}" aria-current=${isCurrent} @click=${open}>
    <span class="thumbnail">${guard([map], () => picture(map))}</span>${name}
  </button>`;
}

function ownCard(app: App, card: Card, place: number): TemplateResult | undefined {
  const { say, shelf } = app;
  const name = say("ownDrawing", { number: place + 1 });
  const map = mapIn(card.value);
  if (!map) return undefined;
  const toggle = (): void => {
    shelf.cards.toggle(card);
    app.redraw();
  };
  return html`<li>
    ${card.isDeleted ? html`<p class="card">${say("deleted")}</p>` : opener(app, name, map, card.key === shelf.current, card.key)}
    ${deleteButton(say, name, card, toggle)}
  </li>`;
}

export function gallery(app: App): TemplateResult {
  const { say, shelf } = app;
  const cards = shelf.cards.all;
  const { current } = shelf;
  const { map: onBoard } = app.scene.attributes;
  const guardedCard = (card: Card, place: number): unknown => {
    const isCurrent = card.key === current;
    const { language } = app.state;
    const inputs = [card.value, place, card.isDeleted, isCurrent, language, exerciseMap(app)];
    return guard(inputs, () => ownCard(app, card, place));
  };
  // A new card comes first in the strip, which may be scrolled far along to the example that it began as.
  if (cards.length > cardsSeen)
    requestAnimationFrame(() => document.getElementById("gallery")?.scrollTo(0, 0));
  cardsSeen = cards.length;
  const newestFirst = [...cards.entries()].reverse();
  return html`<ul id="shelf" class="dense" aria-label=${say("shelf")}>
      ${repeat(
        newestFirst,
        ([, { key }]) => key,
        ([place, card]) => guardedCard(card, place),
      )}
    </ul>
    <ul id="examples" class="dense" aria-label=${say("gallery")}>
      ${ISLANDS.map(([name, map]) => html`<li>${opener(app, say(name), map, map === onBoard)}</li>`)}
    </ul>`;
}
