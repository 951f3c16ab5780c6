/** Thumbnails of islands to open: the visitor's own, and ours. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { button } from "../../element/controls.js";
import { tools } from "../../page/tools.js";
import type { AppState } from "../state.js";
import { ISLANDS } from "./islands.js";
import type { Card } from "./shelf.js";

/** About how many cells wide a board is that has lines of their usual width. */
const UNSCALED_CELLS = 6;

function thumbnail(map: string): SVGSVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const rows = map.split("\n");
  const side = Math.max(rows.length, rows[0]?.length ?? 0);
  svg.classList.add("figure");
  svg.setAttribute("aria-hidden", "true");
  svg.style.setProperty("--line-scale", `${Math.max(0.6, side / UNSCALED_CELLS)}`);
  tools().drawIsland(svg, map);
  return svg;
}

function opener(
  app: AppState,
  name: string,
  map: string,
  isCurrent: boolean,
  key?: string,
): TemplateResult {
  const open = (): void => {
    app.chooseMap(map, key);
    app.widget.focus({ preventScroll: true });
    app.widget.scrollIntoView({ block: "start" });
  };
  return html`<button type="button" class="card ${map === app.exerciseMap ? "unsolved" : ""}" aria-current=${isCurrent} @click=${open}>
    ${guard([map], () => thumbnail(map))}${name}
  </button>`;
}

function ownCard(app: AppState, card: Card, place: number): TemplateResult | undefined {
  const { say, shelf } = app;
  const name = say("ownDrawing", { number: place + 1 });
  const scene = tools().decodeLink(card.link);
  const map = typeof scene !== "string" && scene.attributes.map;
  if (!map) return undefined;
  const action = card.isDeleted ? "restore" : "delete";
  const toggle = (): void => {
    shelf[action](card);
    app.redraw();
  };
  return html`<li>
    ${card.isDeleted ? html`<p class="card">${say("deleted")}</p>` : opener(app, name, map, card.key === shelf.current, card.key)}
    ${button(say(action), toggle, { once: true, name: `${say(action)}: ${name}` })}
  </li>`;
}

export function gallery(app: AppState): TemplateResult {
  const { say, shelf } = app;
  const { cards, current } = shelf;
  const { map: onBoard } = app.explorers.island;
  const own = (card: Card, place: number): unknown =>
    guard([card.link, card.isDeleted, card.key === current, app.language, app.exerciseMap], () =>
      ownCard(app, card, place),
    );
  return html`<h2>${say("shelf")}</h2>
    <ul id="shelf" class="dense">
      ${cards.length > 0 ? repeat(cards, ({ key }) => key, own) : html`<li class="empty">${say("emptyShelf")}</li>`}
    </ul>
    <h2>${say("gallery")}</h2>
    <ul id="examples" class="dense">
      ${ISLANDS.map(([name, map]) => html`<li>${opener(app, say(name), map, map === onBoard)}</li>`)}
    </ul>`;
}
