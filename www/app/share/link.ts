/** The ways of getting a link to others, and the address that it starts with. */

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { copyButton } from "../../element/clipboard.js";
import { button } from "../../element/controls.js";
import { shareButton } from "../../element/share-sheet.js";
import { LONGEST_LINK, qrCode } from "../../page/qr.js";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { textField } from "../fields.js";
import type { Key, Say } from "../messages/index.js";
import {
  isLocal,
  pagesAddress,
  publishedAddress,
  publishedText,
  reachableAddress,
} from "./published.js";

/** A small QR code, which a click puts on the whole screen. */
export function linkCode(say: Say, title: string, link: string): unknown {
  const picture = (): SVGElement => qrCode(link, say("qrCode"));
  const project = (): unknown => openDialog("projector", title, say, picture);
  if (link.length > LONGEST_LINK) return html`<p class="quiet">${say("noQrCode")}</p>`;
  return html`<button type="button" class="code" @click=${project}>${guard([link], picture)}${say("enlarge")}</button>`;
}

/** A text to copy. A link that other devices can open also has the share sheet and a QR code. */
export function copyField(
  { say, store }: App,
  name: Key,
  title: string,
  text: string,
): TemplateResult {
  const canBeSent = name === "link" && !!reachableAddress(store);
  return html`<textarea readonly rows="3" aria-label=${say(name)} .value=${text}></textarea>
    <div class="linking">
      <div class="row">
        ${copyButton(say("copy"), text, say, true)}
        ${canBeSent ? shareButton({ title, url: text }, say) : ""}
      </div>
      ${canBeSent ? linkCode(say, title, text) : ""}
    </div>`;
}

/** The field, and what is wrong with its text. `whenLocal` says what to do without an address. */
export function addressField(
  { say, store }: App,
  whenLocal: Key,
  redraw: () => void,
): TemplateResult {
  const set = (text: string): void => {
    store.set("published", text);
    redraw();
  };
  const address = publishedAddress(store);
  const pages = pagesAddress(publishedText(store));
  const problem = (): unknown => {
    if (pages)
      return html`<p class="warning" role="alert">${say("sourceAddress")}</p>
        <div>${button(say("useAddress", { address: pages }), () => set(pages), { kind: "address" })}</div>`;
    if (address && !isLocal(address)) return undefined;
    return html`<p class="warning" role="alert">${say(address ? whenLocal : "badAddress")}</p>`;
  };
  return html`${textField(say("address"), publishedText(store), set)}${problem()}`;
}
