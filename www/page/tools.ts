/** What our pages take from `shortway.js`, which has been loaded before them. */

import type { Scene } from "../core/link.js";
import type { Tag } from "../core/types.js";
import type { PageTools } from "../script.js";
import { PAGE_TOOLS } from "./key.js";

export type Widget = HTMLElementTagNameMap[`shortway-${Tag}`];

export function tools(): PageTools {
  return Reflect.get(globalThis, "Shortway")[PAGE_TOOLS];
}

/** Without wasm no link can be read or made. The elements say why. */
export function hasWasm(): boolean {
  try {
    tools().decodeLink("");
    return true;
  } catch {
    return false;
  }
}

/** An element as a host's tag would give it. */
export function elementOf({ tag, attributes }: Scene): Widget {
  const widget = document.createElement(`shortway-${tag}`);
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  return widget;
}

/** An element that stores no work by itself, since the app does so or it is only a preview. */
export function createWidget(scene: Scene): Widget {
  const widget = elementOf(scene);
  widget.keeper.leaveToHost();
  return widget;
}
