// The esbuild settings that all outputs share.

import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  bundle: true,
  minify: true,
  target: ["safari15", "chrome100", "firefox100"],
  // Tagged templates would keep `√` and `ä` raw, which breaks on a page without a charset.
  supported: { "template-literal": false },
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
    plugins: entry.endsWith(".css") ? [] : [forShadowRoots],
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/**
 * The package's two entries share one chunk, and so one wasm instance. Lit stays a dependency.
 * @param {string} notice The comment at the head of each file.
 */
export async function bundlePackage(notice) {
  await build({
    ...SHARED,
    entryPoints: ["www/index.ts", "www/elements.ts"],
    plugins: [forShadowRoots],
    format: "esm",
    splitting: true,
    minify: false,
    supported: {},
    external: ["lit", "lit/*"],
    banner: { js: notice },
    chunkNames: "core",
    outdir: "dist/package",
  });
}

/** @type {import("esbuild").Plugin} */
const forShadowRoots = {
  name: "for-shadow-roots",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path),
      loader: "text",
    }));
  },
};
