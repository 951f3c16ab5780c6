import { html, type TemplateResult } from "lit";
import { encode } from "uqr";

/** In mm. A phone still reads this from a photocopy. */
const MODULE = 0.55;
/** No camera would read the code for a longer link from a projector. */
export const LONGEST_LINK = 1500;

/** One path, so that no seams show between the modules. */
export function qrCode(link: string, label: string): TemplateResult {
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  const side = `${size * MODULE}mm`;
  return html`<svg role="img" aria-label=${label} width=${side} height=${side} viewBox="0 0 ${size} ${size}">
    <rect width=${size} height=${size} fill="#fff" /><path d=${squares.join("")} />
  </svg>`;
}
