import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { OLDEST_BROWSERS } from "../../scripts/bundle.js";
import { importSource } from "../support/source.js";

const wasm = readFileSync("target/glue/shortway_bg.wasm");

test("every script is ASCII, so that it needs no charset", () => {
  for (const name of readdirSync("dist/site").filter((name) => name.endsWith(".js"))) {
    assert.doesNotMatch(readFileSync(`dist/site/${name}`, "utf8"), /[^\p{ASCII}]/u, name);
  }
});

test("the wasm names no folder of the machine that built it", () => {
  for (const folder of [process.cwd(), `${homedir()}/`, "registry/src"]) {
    assert.ok(!wasm.includes(folder), folder);
  }
});

test("the README names the browsers that the build is made for, and GitHub's download button", () => {
  const readme = readFileSync("README.md", "utf8").replace(/\s+/g, " ");
  const [, ...named] = /needs (Chrome \d+), (Firefox \d+) or (Safari [\d.]+\d)/.exec(readme);
  assert.deepEqual(
    named.map((name) => name.toLowerCase().replace(" ", "")),
    OLDEST_BROWSERS,
  );
  assert.match(readme, /\*\*Download raw file\*\*/);
});

const placeholders = (text) => (text.match(/{\w+}/g) ?? []).sort();

for (const folder of ["www/messages", "www/app/messages"]) {
  test(`each translation in ${folder} has its own words and the English placeholders`, async () => {
    const { en } = await importSource(`${folder}/en.ts`);
    const languages = readdirSync(folder).flatMap((name) => /^(?!en)..(?=\.ts$)/.exec(name) ?? []);
    assert.ok(languages.includes("de"), `Found only: ${languages}`);
    for (const language of languages) {
      const { [language]: table } = await importSource(`${folder}/${language}.ts`);
      assert.deepEqual(Object.keys(table).sort(), Object.keys(en).sort(), language);
      for (const [key, english] of Object.entries(en)) {
        const [text, place] = [table[key], `${language}: ${key}`];
        assert.deepEqual(placeholders(text), placeholders(english), place);
        assert.notEqual(text.trim(), "", place);
        // A name such as "Great Britain" may be the same in two languages, but a sentence is not.
        const words = english.replace(/{\w+}/g, "").match(/\p{L}{2,}/gu) ?? [];
        if (words.length > 2) assert.notEqual(text, english, `${place} is not translated`);
      }
    }
  });
}

test("both entries import on a server, without starting the wasm", async (context) => {
  const compile = context.mock.method(WebAssembly, "Module");
  const { addLanguage } = await import("shortway/elements");
  const { spiderToFly } = await import("shortway");
  addLanguage("fr", { undo: "Annuler" });
  assert.equal(compile.mock.callCount(), 0);
  assert.equal(spiderToFly("A1", "E1"), 2);
  assert.equal(compile.mock.callCount(), 1);
});

test("a panic logs its message", async (context) => {
  const log = context.mock.method(console, "error", () => {});
  const { Bytes, initSync } = await importSource("target/glue/shortway.js");
  initSync({ module: wasm });
  // The package checks sizes first, so only the bare module can be asked for this much.
  assert.throws(() => new Bytes(2 ** 31), WebAssembly.RuntimeError);
  assert.match(log.mock.calls[0].arguments[0], /panicked at .*capacity overflow/s);
});
