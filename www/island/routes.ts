/** Browsing all the shortest routes. */

import { html, type TemplateResult } from "lit";
import type { IslandTools } from "../core/types.js";
import { copyButton } from "../element/clipboard.js";
import { button, checkbox, panel } from "../element/controls.js";
import { isLong, type Language } from "../messages/languages.js";
import { type IslandUi, routePosition } from "./wording.js";

/** The class of each shading's shapes in the figure. */
const SHADINGS = { corridor: "shade", "free-land": "plot" };
type Shading = keyof typeof SHADINGS;

function swatch(layer: Shading): TemplateResult {
  return html`<svg class="swatch" viewBox="0 0 20 20" aria-hidden="true"><path class="sea" d="M0 0h20v20H0z" /><path class=${SHADINGS[layer]} d=${layer === "corridor" ? "M0 0h20v20H0z" : "M3 3h14v14H3z"} /></svg>`;
}

/** What the shadings on the board mean. */
export function legends({ t, stage, hides }: IslandUi): TemplateResult[] {
  const shadings = Object.keys(SHADINGS) as Shading[];
  const shown = shadings.filter((layer) => stage.layers.includes(layer));
  const legend = (layer: Shading): TemplateResult =>
    html`<p class="legend">${swatch(layer)}${t.say(`legend.${layer}`)}</p>`;
  return hides("explanation") ? [] : shown.map(legend);
}

function positionText(t: Language, tools: IslandTools): string {
  if (!tools.isCounted) return "…";
  return tools.count ? routePosition(t, tools) : t.say("uncounted");
}

function panelTitle(t: Language, { isCounted, count }: IslandTools): string {
  if (!isCounted || !count) return t.say("routes");
  return count === "1" ? t.say("onlyRoute") : t.say("oneOf", { count: t.count(BigInt(count)) });
}

function browser({ t, stage: { layers }, act }: IslandUi, tools: IslandTools): TemplateResult {
  const { count } = tools;
  const off = !count;
  const layer = (label: string, name: Shading): TemplateResult =>
    checkbox(html`${swatch(name)}${label}`, layers.includes(name), (on) =>
      act({ layer: { layer: name, on } }),
    );
  const random = (): void => act({ randomRoute: { seed: Math.floor(Math.random() * 2 ** 32) } });
  const wholeCount = html`<div class="row wide">
    <input readonly aria-label=${t.say("wholeCount")} .value=${count} />
    ${copyButton(t.say("copy"), count ?? "", (key) => t.say(key))}
  </div>`;
  const pager = html`<div class="row">
      ${button(t.say("previous"), () => act("previousRoute"), { off })}
      ${button(t.say("next"), () => act("nextRoute"), { off })}
      ${button(t.say("random"), random, { off })}
    </div>
    <p class="quiet">${positionText(t, tools)}</p>`;
  return html`${count === "1" ? "" : pager}
    ${count && layer(t.say("corridor"), "corridor")}
    ${layer(t.say("freeLand"), "free-land")}
    ${count && isLong(BigInt(count)) ? wholeCount : ""}`;
}

export function routesPanel(ui: IslandUi, tools: IslandTools): TemplateResult {
  const { t, act } = ui;
  const isOpen = tools.panel === "routes";
  const toggle = (): void => act({ panel: { panel: isOpen ? null : "routes" } });
  return panel(panelTitle(t, tools), toggle, isOpen && browser(ui, tools));
}
