/** The system's share sheet. Desktop Firefox, web views and plain http have none. */

import { html, type TemplateResult } from "lit";
import { button } from "./controls.js";

/** A frame may have the function, and still not be allowed to call it. */
export function canShare(data: ShareData): boolean {
  return "share" in navigator && navigator.canShare?.(data) !== false;
}

/** A button, and beside it a note if the sheet did not open. Nothing where there is no sheet. */
export function shareButton(
  data: ShareData,
  say: (key: "shareSheet" | "notShared") => string,
  primary = false,
): TemplateResult | undefined {
  if (!canShare(data)) return undefined;
  const act = async ({ currentTarget }: Event): Promise<void> => {
    const note = (currentTarget as Element).nextElementSibling as HTMLElement;
    note.hidden = true;
    try {
      await navigator.share(data);
    } catch (error) {
      // Closing the sheet is not a fault.
      note.hidden = (error as Error).name === "AbortError";
    }
  };
  return html`${button(say("shareSheet"), act, { icon: "share", primary, once: true })}<span class="copied" role="alert" hidden>${say("notShared")}</span>`;
}
