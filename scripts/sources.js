// Hashes of the sources, which tell whether something built from them is stale.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";

export const WASM_SOURCES = [
  "src",
  "Cargo.toml",
  "Cargo.lock",
  "wasm-pack.toml",
  "scripts/wasm.js",
  "scripts/bindgen",
];

export const APP_SOURCES = [
  ...WASM_SOURCES,
  ...["www", "docs/starters", "index.html", "NOTICES.txt", "package-lock.json", "tsconfig.json"],
  ...["scripts/build.js", "scripts/bundle.js", "scripts/pages.js"],
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}

/** @param {string[]} paths */
export function hashOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn)) hash.update(`${file}\0${readFileSync(file)}\0`);
  return hash.digest("hex");
}
