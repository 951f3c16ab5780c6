// Writes dist/.

import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, bundlePackage, toAscii } from "./bundle.js";
import { articlePage, PREVIEW, withPreview } from "./pages.js";
import { runTool, say } from "./shell.js";
import { APP_SOURCES, hashOf } from "./sources.js";
import { buildWasm } from "./wasm.js";

export const NOTICES = "NOTICES.txt";

const TAGS_ENTRY = "www/script.ts";
const APP_ENTRY = "www/app/main.ts";
const EMBED_ENTRY = "www/embed/main.ts";
export const SCRIPT_ENTRIES = [TAGS_ENTRY, APP_ENTRY, EMBED_ENTRY];

const FONT = "node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";

/** The licences stand in the script itself, so that they go wherever a teacher passes it on. */
function noticesComment() {
  return `/*!\n${toAscii(readFileSync(NOTICES, "utf8"))}*/`;
}

/**
 * The named function lets the app hand out the very script that it runs on, even from a file,
 * where it could not fetch it.
 */
async function classicScript() {
  const code = await bundle(TAGS_ENTRY, {
    format: "esm",
    // The wasm comes first, because gzip does worse on code that it cuts in two.
    inject: ["target/glue/packed.js"],
    define: { WHOLE_SCRIPT: "$shortway" },
  });
  return `(function $shortway(){${noticesComment()}\n"use strict";${code}})();\n`;
}

/** The glue's declarations without its classes and functions, which the package keeps to itself. */
function typesFromRust() {
  const glue = readFileSync("target/glue/shortway.d.ts", "utf8");
  return glue.slice(0, glue.search(/^(\/\*\*\n( \*.*\n)+)?export class /m));
}

/**
 * The app with its script, style and font files inside.
 * @param {string} page
 * @param {Record<string, string>} files
 */
function inline(page, files) {
  /** @param {string} name */
  const content = (name) => {
    const text = files[name];
    if (text === undefined || /<\/(script|style)|<!--/i.test(text)) {
      throw new Error(`${name} cannot stand inside an HTML page`);
    }
    return text;
  };
  const font = `data:font/woff2;base64,${readFileSync(FONT, "base64")}`;
  return page
    .replace(
      /<link rel="stylesheet" href="(.+?)">/g,
      (_, name) => `<style>${content(name).replace("figtree.woff2", font)}</style>`,
    )
    .replace(/<script src="(.+?)">/g, (_, name) => `<script>${content(name)}`);
}

/**
 * @param {string} file
 * @returns {boolean} Whether this single-file app was built from today's sources.
 */
export function isFresh(file) {
  return existsSync(file) && readFileSync(file, "utf8").includes(stamp());
}

function stamp() {
  return `<meta name="shortway-sources" content="${hashOf(APP_SOURCES)}">`;
}

export async function build() {
  await buildWasm();
  if (isFresh("dist/shortway.html")) return;
  say("Bundling");
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist/site", { recursive: true });

  const embed = await bundle(EMBED_ENTRY);
  const page = readFileSync("index.html", "utf8")
    .replace(/ *<p id="unbuilt">.*?<\/p>\n/s, "")
    .replace(/"dist\/(site\/)?/g, '"');
  const site = {
    "index.html": withPreview(page),
    "embed.html": withPreview(readFileSync("www/embed/embed.html", "utf8")),
    "article.html": withPreview(articlePage("article.html")),
    "article-de.html": withPreview(articlePage("article-de.html")),
    "lesson.css": readFileSync("www/lessons/lesson.css", "utf8"),
    "shortway.js": await classicScript(),
    "app.js": await bundle(APP_ENTRY, { define: { EMBED_SCRIPT: JSON.stringify(embed) } }),
    "app.css": await bundle("www/app/app.css"),
    "embed.js": embed,
  };
  for (const [name, text] of Object.entries(site)) writeFileSync(`dist/site/${name}`, text);
  copyFileSync(FONT, "dist/site/figtree.woff2");
  copyFileSync(NOTICES, `dist/site/${NOTICES}`);
  copyFileSync(PREVIEW, "dist/site/preview.png");
  writeFileSync("dist/shortway.js", site["shortway.js"]);

  await bundlePackage(
    `/*! Shortway, MIT OR Apache-2.0. The licences of what it contains are in ${NOTICES}. */`,
  );
  runTool("typescript", "tsc", ["-p", "www/tsconfig.types.json"]);
  writeFileSync("dist/package/types/core/types.d.ts", typesFromRust());
  // Last, because its stamp says that the whole build is there.
  writeFileSync("dist/shortway.html", inline(page.replace("<title>", `${stamp()}\n<title>`), site));
}
