/** An element's figure as a file of its own. */

import type { Widget } from "../page/tools.js";

const LONGER_SIDE = 1600;
const ONLY_FOR_USE = ".cursor, .boat, .selection, .targets";
/** As attributes with plain values, which drawing and office programs understand too. */
const STYLES = [
  ...["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray"],
  ...["stroke-linecap", "stroke-linejoin"],
];
const TEXT_STYLES = [
  "font-family",
  "font-size",
  "font-weight",
  "font-style",
  "text-anchor",
  "paint-order",
];

function styledCopy(source: Element): Element | undefined {
  const style = getComputedStyle(source);
  if (source.matches(ONLY_FOR_USE) || style.display === "none") return undefined;
  const copy = source.cloneNode(source.localName === "text") as Element;
  const names = { g: [], text: [...STYLES, ...TEXT_STYLES] }[source.localName] ?? STYLES;
  for (const name of names) {
    copy.setAttribute(name, style.getPropertyValue(name).replace(/calc\((.*?)\)/g, "$1"));
  }
  if (source.matches(".small")) copy.setAttribute("transform", style.transform);
  for (const child of source.children) copy.append(styledCopy(child) ?? "");
  return copy;
}

/** What the figure shows, and its answer if that is shown. */
export function describe(widget: Widget): string {
  const label = widget.shadowRoot?.querySelector('[part="board"]')?.getAttribute("aria-label");
  const isShown = widget.result && !widget.covered;
  const answer = isShown && widget.shadowRoot?.querySelector('[part="result"]')?.textContent;
  return [label, answer].filter(Boolean).join(": ");
}

export function toSvg(widget: Widget): string {
  const figure = widget.shadowRoot?.querySelector('[part="board"]') as SVGSVGElement;
  const svg = figure.cloneNode() as SVGSVGElement;
  for (const name of svg.getAttributeNames()) if (name !== "viewBox") svg.removeAttribute(name);
  const { width, height } = figure.viewBox.baseVal;
  const scale = LONGER_SIDE / 2 / Math.max(width, height);
  svg.setAttribute("width", `${Math.round(width * scale)}`);
  svg.setAttribute("height", `${Math.round(height * scale)}`);
  svg.appendChild(document.createElementNS(svg.namespaceURI, "title")).textContent =
    describe(widget);
  for (const child of figure.children) svg.append(styledCopy(child) ?? "");
  return new XMLSerializer().serializeToString(svg);
}

export async function toPng(widget: Widget): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(toSvg(widget))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [2 * image.width, 2 * image.height];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject())),
  );
}
