/** The dialog that shows an assignment on paper, and prints it. */

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { button, checkbox } from "../../element/controls.js";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { exercisesOf, type TeachersAssignment } from "../teachers/assignment.js";
import { pages } from "./pages.js";
import { paperWarning } from "./sizes.js";

/** The code for a longer link would take the room of an exercise. */
const LONGEST_PRINTED_LINK = 300;

/** `link` is where pupils find the same exercises, if anywhere. */
export function openWorksheet(
  { say }: App,
  assignment: TeachersAssignment,
  link: string | undefined,
  onPrint: () => void,
): void {
  const offersCode = link && link.length <= LONGEST_PRINTED_LINK && !assignment.isVaried;
  let hasQrCode = false;
  let isRefused = false;
  const { signal } = openDialog("worksheet", say("worksheet"), say, (redraw) => {
    const qrOption = checkbox(say("addQrCode"), hasQrCode, (on) => {
      hasQrCode = on;
      redraw();
    });
    // A sandbox without `allow-modals` ignores `print()`. So in a frame it counts as refused until
    // `beforeprint` fires.
    const printSheets = (): void => {
      isRefused = parent !== window;
      addEventListener("beforeprint", () => (isRefused = false), { once: true });
      print();
      redraw();
    };
    return html`<div class="row">${button(say("print"), printSheets, { primary: true })}${offersCode ? qrOption : ""}</div>
      ${isRefused ? html`<p class="warning" role="alert">${say("noPrint")}</p>` : ""}
      ${paperWarning(say, exercisesOf(assignment))}
      <div class="sheets" role="group" aria-label=${say("sheetPreview")} tabindex="0" lang=${assignment.lang}>
        ${guard([hasQrCode], () => pages(assignment, hasQrCode ? link : undefined))}
      </div>`;
  });
  addEventListener("beforeprint", onPrint, { signal });
}
