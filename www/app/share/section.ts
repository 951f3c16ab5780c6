/** The dialog that hands out the link to a section of a lesson. */

import { html } from "lit";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { addressField, copyField } from "./link.js";
import { publishedAddress, usesOwnAddress } from "./published.js";

export function openSectionDialog(app: App): void {
  const { say, store } = app;
  const { heading } = app.learn;
  const asksForAddress = !usesOwnAddress(store);
  openDialog("share", say("share"), say, (redraw) => {
    const address = publishedAddress(store);
    return html`<div class="stack">
      <p>${say("sectionLinkHelp", { heading })}</p>
      ${asksForAddress ? addressField(app, "localLesson", redraw) : ""}
      ${address && copyField(app, "link", heading, new URL(`#${app.fragment}`, address).href)}
    </div>`;
  });
}
