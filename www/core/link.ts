/** Scenes, and the fragments of addresses that hold them. */

import * as glue from "glue/shortway.js";
import { toJson } from "./json.js";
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

/** After a stroke, one map goes into three links, and a large one is slow to hand to the wasm. */
let lastMap: { rows: string; packed: string } | undefined;

function packed(rows: string): string {
  if (lastMap?.rows !== rows) lastMap = { rows, packed: call(() => glue.packMap(rows)) };
  return lastMap.packed;
}

export function encodeLink(scene: Scene): string {
  const { map } = scene.attributes;
  if (map === undefined) return call(() => glue.encodeLink(toJson(listed(scene)), ""));
  const withoutRows = { ...scene, attributes: { ...scene.attributes, map: "" } };
  return call(() => glue.encodeLink(toJson(listed(withoutRows)), packed(map)));
}

export function decodeLink(fragment: string): Scene | LinkError {
  const scene = call(() => glue.decodeLink(fragment));
  return typeof scene === "string" ? scene : toScene(scene);
}
