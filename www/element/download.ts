import { html, type TemplateResult } from "lit";
import { button } from "./controls.js";

/** The browser needs the file's URL until its download has begun. */
const URL_LIFETIME_MS = 60_000;

interface Offer {
  name: string;
  type: string;
  make(): BlobPart | Promise<BlobPart>;
  primary?: boolean;
}

/**
 * A browser does not tell a page that a sandbox has refused its download. A frame of the host's own
 * origin can read the sandbox's rules, and one without any origin knows only that it is in a sandbox.
 */
function mayBeRefused(): boolean {
  if (parent === window) return false;
  const frame = frameElement as HTMLIFrameElement | null;
  if (!frame) return origin === "null";
  return frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads");
}

/** A button, and beside it the `warning` if no file may have come. */
export function downloadButton(label: string, offer: Offer, warning: string): TemplateResult {
  const act = async ({ currentTarget }: Event): Promise<void> => {
    const note = (currentTarget as Element).nextElementSibling as HTMLElement;
    const link = document.createElement("a");
    link.download = offer.name;
    link.href = URL.createObjectURL(new Blob([await offer.make()], { type: offer.type }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
    note.hidden = !mayBeRefused();
  };
  return html`${button(label, act, { primary: offer.primary })}<span class="copied" role="alert" hidden>${warning}</span>`;
}
