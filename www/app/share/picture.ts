/** What the app makes of an element's SVG. */

import type { Widget } from "../../page/tools.js";

/** What the figure shows, with its answer if that is on screen. */
export function describe(widget: Widget): string {
  const svg = new DOMParser().parseFromString(widget.toSvg(), "image/svg+xml");
  return svg.querySelector("title")?.textContent ?? "";
}

export async function toPng(widget: Widget): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(widget.toSvg())}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [2 * image.width, 2 * image.height];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject())),
  );
}
