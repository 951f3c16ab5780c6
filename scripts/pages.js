// The HTML pages of the site.

import { readFileSync } from "node:fs";

export const PREVIEW = "www/preview.png";

/** @param {string} name A page in www/lessons. Each comment in it names a lesson that goes there. */
export function articlePage(name) {
  /** @param {string} file */
  const read = (file) => readFileSync(`www/lessons/${file}`, "utf8");
  return read(name).replace(/<!-- (.+) -->/g, (_, lesson) => read(lesson));
}

/**
 * Adds what chats show for a link: the page's own title and description, and our picture.
 * @param {string} page
 */
export function withPreview(page) {
  const [, title] = /<title>(.+)<\/title>/.exec(page) ?? [];
  const [, description] = /<meta name="description" content="(.+)">/.exec(page) ?? [];
  if (!title || !description) throw new Error("A page lacks its title or its description");
  const tags = [
    '<meta property="og:type" content="website">',
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    '<meta property="og:image" content="preview.png">',
    '<meta name="twitter:card" content="summary_large_image">',
  ];
  return page.replace("</title>", ["</title>", ...tags].join("\n    "));
}
