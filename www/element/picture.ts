/** An element's figure as a file of its own. */

/** In pixels. */
export const LONGER_SIDE = 800;
/** Shapes that serve only the work on screen. */
const ONLY_ON_SCREEN = ".cursor, .pointer, .filling, .open-sea, .boat, .selection, .targets";
/** They are written as attributes with plain values, which drawing and office programs understand too. */
const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
];
const TEXT_STYLES = ["font-family", "font-size", "font-weight", "font-style", "text-anchor"];

function stylesOf({ localName }: Element): string[] {
  if (localName === "g") return [];
  return localName === "text" ? [...STYLES, ...TEXT_STYLES] : STYLES;
}

/** A copy that needs no style sheet. Undefined for what the picture leaves out. */
function styledCopy(source: Element): Element | undefined {
  const style = getComputedStyle(source);
  if (source.matches(ONLY_ON_SCREEN) || style.display === "none") return undefined;
  const isText = source.localName === "text";
  const copy = source.cloneNode(isText) as Element;
  // An inline style only says where an animation starts.
  copy.removeAttribute("style");
  for (const name of stylesOf(source)) {
    copy.setAttribute(name, style.getPropertyValue(name).replace(/calc\((.*?)\)/g, "$1"));
  }
  for (const child of source.children) copy.append(styledCopy(child) ?? "");
  if (!isText) return copy;
  shiftToBaseline(copy);
  return style.stroke === "none" ? copy : withHalo(copy);
}

/** LibreOffice ignores the `dy` in em that centres a label on its position. */
function shiftToBaseline(label: Element): void {
  const number = (name: string): number => Number.parseFloat(label.getAttribute(name) || "0");
  label.setAttribute("y", (number("y") + number("dy") * number("font-size")).toFixed(1));
  label.removeAttribute("dy");
}

/** LibreOffice ignores `paint-order`, and would draw a label's outline over its letters. */
function withHalo(label: Element): Element {
  const halo = label.cloneNode(true) as Element;
  halo.setAttribute("class", "label-halo");
  halo.setAttribute("fill", "none");
  label.setAttribute("stroke", "none");
  const both = document.createElementNS(label.namespaceURI, "g");
  both.append(halo, label);
  return both;
}

export function toSvg(figure: SVGSVGElement, title: string): string {
  const svg = figure.cloneNode() as SVGSVGElement;
  for (const name of svg.getAttributeNames()) if (name !== "viewBox") svg.removeAttribute(name);
  const { width, height } = figure.viewBox.baseVal;
  const scale = LONGER_SIDE / Math.max(width, height);
  svg.setAttribute("width", `${Math.round(width * scale)}`);
  svg.setAttribute("height", `${Math.round(height * scale)}`);
  const titleElement = document.createElementNS(svg.namespaceURI, "title");
  titleElement.textContent = title;
  svg.append(titleElement);
  for (const child of figure.children) svg.append(styledCopy(child) ?? "");
  return new XMLSerializer().serializeToString(svg);
}
