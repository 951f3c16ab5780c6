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

export function encodeLink({ tag, attributes }: Scene): string {
  const encoder = new TextEncoder();
  const listed = Object.entries(attributes).map(([name, text]) => ({
    name,
    value: encoder.encode(text),
  }));
  return call(() => glue.encodeLink(tag, listed));
}

export function decodeLink(fragment: string): Scene | LinkError {
  const scene = call(() => glue.decodeLink(fragment));
  return typeof scene === "string" ? scene : toScene(scene);
}
