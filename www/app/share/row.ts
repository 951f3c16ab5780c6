/** The row of ways to take the scene elsewhere. */

import { html, type TemplateResult } from "lit";
import { copy } from "../../element/clipboard.js";
import { button } from "../../element/controls.js";
import type { AppState } from "../state.js";
import { openWorksheet } from "../worksheet/worksheet.js";
import { download } from "./download.js";
import { openEmbedDialog } from "./embed-dialog.js";
import { toPng } from "./picture.js";
import { isLocal, linkTo } from "./snippets.js";

/** It is shown only for as long as that link is the current one. */
let lastCopy: { link: string; succeeded: boolean } | undefined;

export function shareRow(app: AppState): TemplateResult {
  const { say, widget, store } = app;
  const link = linkTo(new URL(location.href), app.scene);
  const name = `shortway-${app.puzzle}`;
  const copyLink = async (): Promise<void> => {
    lastCopy = { link, succeeded: await copy(link) };
    app.redraw();
  };
  const copied = isLocal(new URL(link)) ? "localLink" : "copied";
  const status =
    lastCopy?.link === link ? say(lastCopy.succeeded ? copied : "copyByHand", { text: link }) : "";
  const saveText = (): void =>
    download(`${name}.txt`, `${app.widgets.island.toText()}\n`, "text/plain");
  return html`<div class="row" role="group" aria-label=${say("share")}>
      ${button(say("copyLink"), copyLink)} ${button(say("embed"), () => openEmbedDialog(app))}
      ${button(say("worksheet"), () => openWorksheet(app))}
    </div>
    <div class="row downloads" role="group" aria-labelledby="download">
      <span id="download">${say("download")}</span>
      ${button("SVG", () => download(`${name}.svg`, widget.toSvg(), "image/svg+xml"))}
      ${button("PNG", async () => download(`${name}.png`, await toPng(widget), "image/png"))}
      ${app.puzzle === "island" ? button(say("text"), saveText) : ""}
    </div>
    <p role="status">${status}</p>
    ${store.problem && html`<p class="warning" role="alert">${say(store.problem)}</p>`}`;
}
