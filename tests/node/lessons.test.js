// The lessons' sources, and the pages of the site.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const LINKS = JSON.parse(readFileSync("tests/data/lesson-links.json", "utf8"));

const source = (name) => readFileSync(`www/lessons/${name}.html`, "utf8");
const built = (name) => readFileSync(`dist/site/${name}`, "utf8");

for (const puzzle of ["island", "spider"]) {
  test(`the ${puzzle}'s lesson has the same tags and sections in both languages`, () => {
    const tags = (language) =>
      source(`${puzzle}-${language}`).match(/<shortway-[^>]+>|<section|<details/g);
    assert.deepEqual(tags("de"), tags("en"));
  });
}

for (const [name, ids] of Object.entries(LINKS)) {
  test(`${name} keeps its links, has no script, and is in its article`, () => {
    const lesson = source(name);
    for (const id of ids) assert.ok(lesson.includes(` id="${id}"`), id);
    assert.doesNotMatch(lesson, /<script|<style| on\w+=| style=/);
    assert.ok(built(name.endsWith("de") ? "article-de.html" : "article.html").includes(lesson));
  });

  test(`${name} is in the app's script, and not in that of the tags`, () => {
    assert.ok(built("app.js").includes(ids[1]));
    assert.ok(!built("shortway.js").includes(ids[1]));
  });
}

test("every page of the site has a title, a description and a picture for link previews", () => {
  const pages = readdirSync("dist/site").filter((name) => name.endsWith(".html"));
  assert.equal(pages.length, 4);
  for (const page of pages) {
    for (const name of ["title", "description"])
      assert.match(
        built(page),
        new RegExp(`<meta property="og:${name}" content="[^"]{8,}">`),
        page,
      );
    const [, picture] = /<meta property="og:image" content="(.+)">/.exec(built(page));
    const png = readFileSync(`dist/site/${picture}`);
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
  }
});
