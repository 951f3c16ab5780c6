/** The HTML that the embed dialog hands out. Every value in it is escaped. */

import type { Scene } from "../../core/link.js";
import { tools } from "../../page/tools.js";

/** `embed.js`, put in by the build. */
declare const EMBED_SCRIPT: string;

function escaped(text: string): string {
  return text.replace(/[&<>"']|[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function element({ tag, attributes }: Scene): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    name === "covered" ? " covered" : ` ${name}="${escaped(value.replaceAll("\n", "/"))}"`,
  );
  return `<shortway-${tag}${written.join("")}></shortway-${tag}>`;
}

/** In two pieces, because this code itself stands inside a script element in the single file. */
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
export function iframeSnippet(app: URL, scene: Scene, title: string): string {
  const isSite = app.protocol !== "file:" && /\/(index\.html)?$/.test(app.pathname);
  const source = escaped(linkTo(new URL(isSite ? "embed.html" : "?embed", app), scene));
  return `<iframe src="${source}" title="${escaped(title)}" width="100%" height="560" allowfullscreen style="border: 0"></iframe>`;
}

export function imageSnippet(app: URL, scene: Scene, file: string, description: string): string {
  const image = `<img src="${escaped(file)}" alt="${escaped(description)}" width="400">`;
  return `<a href="${escaped(linkTo(app, scene))}">${image}</a>`;
}

export function wholePage(scene: Scene, title: string): string {
  return [
    "<!doctype html>",
    `<html lang="${escaped(scene.attributes.lang ?? "en")}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escaped(title)}</title>`,
    element(scene),
    script("", tools().source()),
    script("", EMBED_SCRIPT),
    "</html>\n",
  ].join("\n");
}

export function isLocal({ protocol, hostname }: URL): boolean {
  return (
    !protocol.startsWith("http") ||
    /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname)
  );
}
