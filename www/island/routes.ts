/** Browsing all the shortest routes. */

import { html, type TemplateResult } from "lit";
import type { Layer } from "../core/types.js";
import { copy } from "../element/clipboard.js";
import { button, checkbox, panel } from "../element/controls.js";
import { isLong } from "../messages/languages.js";
import { type IslandUi, routePosition } from "./wording.js";

function browser({ t, view: { routes }, act, announce }: IslandUi): TemplateResult {
  const { isCounted, count, layers } = routes;
  const off = !count || count === "1";
  const layer = (label: string, name: Layer): TemplateResult =>
    checkbox(label, layers.includes(name), (on) => act.layer(name, on));
  const random = (): void => act.randomRoute(Math.floor(Math.random() * 2 ** 32));
  const copyCount = async (): Promise<unknown> =>
    (await copy(count ?? "")) && announce(t.say("copied"));
  const wholeCount = html`<div class="row wide">
    <input readonly aria-label=${t.say("wholeCount")} .value=${count} />
    ${button(t.say("copy"), copyCount)}
  </div>`;
  return html`<div class="row">
      ${button(t.say("previous"), () => act.previousRoute(), { off })}
      ${button(t.say("next"), () => act.nextRoute(), { off })}
      ${button(t.say("random"), random, { off })}
    </div>
    <p class="quiet">${isCounted ? (count ? routePosition(t, routes) : t.say("uncounted")) : "…"}</p>
    ${count && layer(t.say("corridor"), "corridor")}
    ${layer(t.say("freeLand"), "free-land")}
    ${count && isLong(BigInt(count)) ? wholeCount : ""}`;
}

export function routesPanel(ui: IslandUi): TemplateResult {
  const { t, view, act } = ui;
  const count = view.routes.isCounted && view.routes.count;
  const counted =
    count === "1" ? t.say("onlyRoute") : count && t.say("oneOf", { count: t.count(BigInt(count)) });
  const isOpen = view.panel === "routes";
  const toggle = (): void => act.panel("routes", !isOpen);
  return panel(counted || t.say("routes"), toggle, isOpen && browser(ui));
}
