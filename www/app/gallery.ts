/** Thumbnails of islands to open, the visitor's own drawings first. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { tools } from "../page/tools.js";
import { ISLANDS } from "./islands.js";
import type { Key } from "./messages/index.js";
import type { AppState } from "./state.js";
import { recallScene } from "./storage.js";

/** About how many cells wide a line's pen is made for. */
const PEN_CELLS = 6;

function thumbnail(map: string): SVGSVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const rows = map.split("\n");
  const side = Math.max(rows.length, rows[0]?.length ?? 0);
  svg.classList.add("figure");
  svg.setAttribute("aria-hidden", "true");
  svg.style.setProperty("--pen", `${Math.max(0.6, side / PEN_CELLS)}`);
  tools().drawSolved(svg, map);
  return svg;
}

/** The stored drawings, unless they are empty or on the board already. */
function ownDrawings(current: string | undefined): [Key, string][] {
  const slots = { ownDrawing: "island", earlierDrawing: "earlier-island" } as const;
  return Object.entries(slots).flatMap(([name, slot]): [Key, string][] => {
    const map = recallScene(slot)?.attributes.map;
    return map?.includes("#") && map !== current ? [[name as Key, map]] : [];
  });
}

export function gallery(app: AppState): TemplateResult {
  const { say } = app;
  const current = app.scene.attributes.map;
  const card = ([name, map]: [Key, string]): TemplateResult => {
    const open = (): void => {
      app.chooseMap(map);
      app.widget.focus({ preventScroll: true });
      app.widget.scrollIntoView({ block: "nearest" });
    };
    return html`<li>
      <button type="button" aria-current=${map === current} @click=${open}>
        ${guard([map], () => thumbnail(map))}${say(name)}
      </button>
    </li>`;
  };
  return html`<h2>${say("gallery")}</h2>
    <ul class="dense">${repeat([...ownDrawings(current), ...ISLANDS], ([name]) => name, card)}</ul>`;
}
