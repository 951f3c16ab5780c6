// The esbuild settings that all outputs share.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

/**
 * Chrome 115 is the first to compile more than 4 KB of wasm synchronously, Firefox 121 the first
 * with `:has()`, and Safari 16.4 the first with Lit's adopted style sheets, which a strict CSP needs.
 */
export const OLDEST_BROWSERS = ["chrome115", "firefox121", "safari16.4"];

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  bundle: true,
  minify: true,
  target: OLDEST_BROWSERS,
  loader: { ".html": "text" },
  legalComments: "none",
  logLevel: "warning",
  // The glue's loader by address uses import.meta. We never call it, so it is left out.
  logOverride: { "empty-import-meta": "silent" },
};

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: [entry],
    external: ["*.woff2"],
    plugins: entry.endsWith(".css") ? [] : [asText],
    ...options,
    write: false,
  });
  const text = outputFiles[0]?.text ?? "";
  return entry.endsWith(".css") ? text : toAscii(text);
}

/**
 * Shows a plugin every file that these entries take in, and writes nothing.
 * @param {string[]} entryPoints
 * @param {import("esbuild").Plugin} plugin
 */
export async function inspect(entryPoints, plugin) {
  await build({ ...SHARED, entryPoints, plugins: [plugin, asText], outdir: ".", write: false });
}

/**
 * esbuild keeps `√` and `ä` raw in tagged templates, which breaks on a page without a charset.
 * @param {string} script
 */
export function toAscii(script) {
  return script.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * The package's two entries share one chunk, and so one wasm instance. Lit stays a dependency.
 * @param {string} notice The comment at the head of each file.
 */
export async function bundlePackage(notice) {
  await build({
    ...SHARED,
    entryPoints: ["www/index.ts", "www/elements.ts"],
    plugins: [asText],
    format: "esm",
    splitting: true,
    minify: false,
    external: ["lit", "lit/*"],
    banner: { js: notice },
    chunkNames: "core",
    outdir: "dist/package",
  });
}

/**
 * Style sheets for shadow roots, and the starters that program mode hands out.
 * @type {import("esbuild").Plugin}
 */
const asText = {
  name: "as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path),
      loader: "text",
    }));
    plugin.onLoad({ filter: /starters.\w+\.(py|mjs)$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "text",
    }));
  },
};
