/** The dialog that chooses a worksheet, shows it and prints it. */

import { html } from "lit";
import type { Scene } from "../../core/link.js";
import { button, checkbox } from "../../element/controls.js";
import { tools } from "../../page/tools.js";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { roundForm } from "../round-form.js";
import { LEVELS } from "../scenes.js";
import { isLocal, publishedAddress } from "../share/published.js";
import { linkTo } from "../share/snippets.js";
import { pages } from "./pages.js";
import { LONGEST_LINK } from "./qr.js";

interface Sheet {
  exercises: Scene[];
  source: string;
  /** Where pupils find the same exercises, if anywhere. */
  link: string | undefined;
}

function sheetOf({ say, store }: App, round: Scene): Sheet {
  const { seed = "", difficulty } = round.attributes;
  const level = LEVELS.find((name) => name === difficulty) ?? "rising";
  // Without a seed, nothing could bring the same round to a screen.
  const exercises = seed.trim() ? tools().round(round) : [];
  const address = publishedAddress(store);
  const link = address && !isLocal(address) ? linkTo(address, round) : undefined;
  return {
    exercises,
    source: say("sheetSeed", { count: exercises.length, difficulty: say(level), seed }),
    link: link && link.length <= LONGEST_LINK ? link : undefined,
  };
}

export function openWorksheet(app: App): void {
  const { say } = app;
  const form = roundForm(app);
  let [hasQrCode, isRefused] = [false, false];
  openDialog("worksheet", say("worksheet"), say, (redraw) => {
    const qrOption = checkbox(say("addQrCode"), hasQrCode, (on) => {
      hasQrCode = on;
      redraw();
    });
    // A sandbox without `allow-modals` ignores the call, and fires no event.
    const printSheets = (): void => {
      isRefused = parent !== window;
      addEventListener("beforeprint", () => (isRefused = false), { once: true });
      print();
      redraw();
    };
    const { exercises, source, link } = sheetOf(app, form.scene);
    const isEmpty = exercises.length === 0;
    const preview = isEmpty
      ? html`<p class="warning" role="alert">${say("noSheet")}</p>`
      : html`<div class="sheets" role="group" aria-label=${say("sheetPreview")} tabindex="0">
          ${pages(app, exercises, source, hasQrCode ? link : undefined)}
        </div>`;
    return html`<div class="fields">
        ${form.render(redraw)} ${button(say("print"), printSheets, { primary: true, off: isEmpty })}
        <div class="long"><p class="quiet">${say("seedHelp")}</p>${link && qrOption}</div>
      </div>
      ${isRefused ? html`<p class="warning" role="alert">${say("noPrint")}</p>` : ""}
      ${preview}`;
  });
}
