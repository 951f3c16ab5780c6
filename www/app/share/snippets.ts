/** The HTML that the Share dialog hands out. Every value in it is escaped. */

import type { Scene } from "../../core/link.js";
import { tools } from "../../page/tools.js";

/** `embed.js`, put in by the build. */
declare const EMBED_SCRIPT: string;

/** Light or dark for good, or as each reader's device prefers. */
export const SCHEMES = ["auto", "light", "dark"] as const;

export type Scheme = (typeof SCHEMES)[number];

/** U+0080 to U+009F stay as they are, since HTML reads their numbers as other characters. */
export function escaped(text: string): string {
  return text.replace(
    /[&<>"']|[^\n -~\x80-\x9f]/gu,
    (character) => `&#${character.codePointAt(0)};`,
  );
}

function element({ tag, attributes }: Scene): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    if (name === "covered") return " covered";
    // A map's rows are joined by slashes, but a seed has to stay as it is.
    const text = name === "seed" ? value : value.replaceAll("\n", "/");
    return ` ${name}="${escaped(text)}"`;
  });
  return `<shortway-${tag}${written.join("")}></shortway-${tag}>`;
}

/**
 * In the single file this code itself stands inside a script element, which a whole closing tag
 * would end. So the tag is put together at run time, in a way that the minifier does not fold.
 */
function script(attributes: string, code = ""): string {
  return ["<script", attributes, ">", code, "<", "/script>"].reduce((text, part) => text + part);
}

export function tagSnippet(scene: Scene): string {
  return `${script(' src="shortway.js"')}\n${element(scene)}`;
}

export function linkTo(app: URL, scene: Scene): string {
  return `${app.href.split("#")[0]}#${tools().encodeLink(scene)}`;
}

/** A site has `embed.html` beside the app. The single file is its own embed page. */
function embedLink(app: URL, scene: Scene, scheme: Scheme): string {
  const isSite =
    app.protocol !== "file:" &&
    document.querySelector('script[src$="app.js"]') &&
    /\/(index\.html)?$/.test(app.pathname);
  const query: string[] = [];
  if (app.search) query.push(app.search.slice(1));
  if (!isSite) query.push("embed");
  if (scheme !== "auto") query.push(`scheme=${scheme}`);
  const file = isSite ? "embed.html" : "";
  const search = query.length > 0 ? `?${query.join("&")}` : "";
  const page = new URL(file + search, app);
  return linkTo(page, scene);
}

export function iframeSnippet(app: URL, scene: Scene, title: string, scheme: Scheme): string {
  const source = escaped(embedLink(app, scene, scheme));
  // With the scheme of the page inside it, the frame lets the host's background show through.
  const style = `border: 0; color-scheme: ${scheme === "auto" ? "light dark" : scheme}`;
  const allow = scene.attributes.assignment ? ' allow="web-share"' : "";
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="560" allowfullscreen${allow} style="${style}"></iframe>`;
}

export function imageSnippet(app: URL, scene: Scene, source: string, description: string): string {
  const image = `<img src="${escaped(source)}" alt="${escaped(description)}" width="400">`;
  return `<a href="${escaped(linkTo(app, scene))}">${image}</a>`;
}

interface PageOptions {
  /** Whether it goes into a SCORM package. */
  isForCourse?: boolean;
  /** Markup that stays only where no script runs. */
  plain?: string;
  /** Where the QR code of a hand-in leads. */
  app?: string | undefined;
}

/** One file that works offline, with the scene and both scripts in it. */
export function wholePage(
  scene: Scene,
  title: string,
  scheme: Scheme,
  { isForCourse = false, plain = "", app }: PageOptions = {},
): string {
  const scormAttribute = isForCourse ? " data-scorm" : "";
  const appAttribute = app ? ` data-app="${escaped(app)}"` : "";
  return [
    "<!doctype html>",
    `<html lang="${escaped(scene.attributes.lang ?? "en")}" data-scheme="${scheme}"${scormAttribute}${appAttribute}>`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escaped(title)}</title>`,
    plain + element(scene),
    script("", tools().source()),
    script("", EMBED_SCRIPT),
    "</html>\n",
  ].join("\n");
}
