/** Scenes, and the fragments of addresses that hold them. */

import * as glue from "glue/shortway.js";
import type { Attribute, LinkError, Scene as ListedScene, Tag } from "./types.js";
import { call } from "./wasm.js";

/** An element, without "shortway-", and the attributes that make it show the same again. */
export interface Scene {
  tag: Tag;
  attributes: Partial<Record<Attribute, string>>;
}

export function toScene({ tag, attributes }: ListedScene): Scene {
  return { tag, attributes: Object.fromEntries(attributes) };
}

export function listed({ tag, attributes }: Scene): ListedScene {
  return { tag, attributes: Object.entries(attributes) as ListedScene["attributes"] };
}

export function encodeLink(scene: Scene): string {
  return call(() => glue.encodeLink(listed(scene)));
}

export function decodeLink(fragment: string): Scene | LinkError {
  const scene = call(() => glue.decodeLink(fragment));
  return typeof scene === "string" ? scene : toScene(scene);
}
