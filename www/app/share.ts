/** The row of ways to take the scene elsewhere. */

import { html, type TemplateResult } from "lit";
import { button } from "./controls.js";
import { openEmbedDialog } from "./embed-dialog.js";
import { toPng, toSvg } from "./picture.js";
import { isLocal } from "./snippets.js";
import type { AppState } from "./state.js";
import { copy, download } from "./transfer.js";
import { openWorksheet } from "./worksheet.js";

/** It is shown only for as long as that link is the current one. */
let lastCopy: { link: string; succeeded: boolean } | undefined;

export function shareRow(app: AppState): TemplateResult {
  const { say, widget, link } = app;
  const name = `shortway-${app.puzzle}`;
  const copyLink = async (): Promise<void> => {
    lastCopy = { link, succeeded: await copy(link) };
    app.redraw();
  };
  const copied = isLocal(new URL(link)) ? "localLink" : "copied";
  const status =
    lastCopy?.link === link ? say(lastCopy.succeeded ? copied : "copyByHand", { text: link }) : "";
  const saveText = (): void => {
    if (!("map" in widget)) return;
    download(
      `${name}.txt`,
      `${(!widget.covered && widget.result?.text) || widget.map}\n`,
      "text/plain",
    );
  };
  return html`<div class="row" role="group" aria-label=${say("share")}>
      ${button(say("copyLink"), copyLink)} ${button(say("embed"), () => openEmbedDialog(app))}
      ${button(say("worksheet"), () => openWorksheet(app))}
    </div>
    <div class="row downloads" role="group" aria-labelledby="download">
      <span id="download">${say("download")}</span>
      ${button("SVG", () => download(`${name}.svg`, toSvg(widget), "image/svg+xml"))}
      ${button("PNG", async () => download(`${name}.png`, await toPng(widget), "image/png"))}
      ${"map" in widget ? button(say("text"), saveText) : ""}
    </div>
    <p role="status">${status}</p>`;
}
