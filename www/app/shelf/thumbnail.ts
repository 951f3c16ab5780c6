import type { Scene } from "../../core/link.js";
import { tools } from "../../page/tools.js";

/** A scene's figure, without an element round it. `look` is the class that styles its shapes. */
export function thumbnail(scene: Scene, look: string): SVGSVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.classList.add(look);
  svg.setAttribute("aria-hidden", "true");
  tools().drawFigure(svg, scene);
  return svg;
}
