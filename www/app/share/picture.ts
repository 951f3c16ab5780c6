/** What the app makes of an element's SVG. */

import type { ShortwayIsland, ShortwaySpider } from "../../elements.js";
import type { Widget } from "../../page/tools.js";

/** The element that has the figure. A quiz has none on its summary. */
export function figureOf(widget: Widget): ShortwayIsland | ShortwaySpider | null {
  return "exercise" in widget ? widget.exercise : widget;
}

/** What the figure shows, with its answer if that is on screen. */
export function describe(widget: Widget): string {
  const svg = new DOMParser().parseFromString(figureOf(widget)?.toSvg() ?? "", "image/svg+xml");
  return svg.querySelector("title")?.textContent ?? "";
}

async function painted(widget: Widget, scale: number): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(figureOf(widget)?.toSvg() ?? "")}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = scale * image.width;
  canvas.height = scale * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function toPng(widget: Widget): Promise<Blob> {
  const canvas = await painted(widget, 2);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject())),
  );
}

/** A `data:` address, which needs no upload and so cannot break in a course platform's editor. */
export async function toPngAddress(widget: Widget): Promise<string> {
  return (await painted(widget, 1)).toDataURL();
}
