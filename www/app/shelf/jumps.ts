/** The spider's strip: jumps that each teach one thing. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Scene } from "../../core/link.js";
import type { App } from "../app.js";
import type { Key } from "../messages/index.js";
import { askTheSame, changed } from "../scenes.js";
import { thumbnail } from "./thumbnail.js";

/** From a straight line to the law of cosines. Those from A3 to ring 2 differ only in their angle. */
const JUMPS = {
  example: { spider: "H3", fly: "E2" },
  sameRadial: { spider: "B4", fly: "B1" },
  opposite: { spider: "A3", fly: "E2" },
  rightAngle: { spider: "A3", fly: "C4" },
  acuteAngle: { spider: "A3", fly: "B2" },
  obtuseAngle: { spider: "A3", fly: "D2" },
  equilateral: { spider: "A3", fly: "B3", radials: "6" },
  pastA: { spider: "G4", fly: "B3" },
} satisfies Partial<Record<Key, Scene["attributes"]>>;

function card(app: App, name: Key, attributes: Scene["attributes"]): TemplateResult {
  const jump: Scene = { tag: "spider", attributes };
  const open = (): void => {
    app.dispatch({ type: "jump", jump });
    app.widget.focus({ preventScroll: true });
  };
  return html`<li><button type="button" class="card" aria-current=${askTheSame(jump, app.scene)} @click=${open}>
    <span class="thumbnail">${guard([], () => thumbnail(changed(jump, { show: "triangle" }), "web-picture"))}</span>${app.say(name)}
  </button></li>`;
}

export function jumps(app: App): TemplateResult {
  return html`<ul id="jumps" aria-label=${app.say("jumps")}>
    ${Object.entries(JUMPS).map(([name, attributes]) => card(app, name as Key, attributes))}
  </ul>`;
}
