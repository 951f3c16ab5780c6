import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { bundle } from "../../scripts/bundle.js";

const script = readFileSync("dist/shortway.js");
const wasm = readFileSync("target/glue/shortway_bg.wasm");

async function importSource(path) {
  const code = await bundle(path, { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

test("the script is at most 200 KB gzipped", (context) => {
  const { length } = gzipSync(script);
  context.diagnostic(`${length} bytes`);
  assert.ok(length <= 200_000, `${length} bytes`);
});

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

for (const folder of ["www/messages", "www/app/messages"]) {
  test(`each translation in ${folder} has the English placeholders`, async () => {
    const { en } = await importSource(`${folder}/en.ts`);
    const placeholders = (text) => (text.match(/{\w+}/g) ?? []).sort();
    for (const file of readdirSync(folder).filter((name) => /^..\.ts$/.test(name))) {
      const [table] = Object.values(await importSource(`${folder}/${file}`));
      for (const [key, text] of Object.entries(en)) {
        assert.deepEqual(placeholders(table[key]), placeholders(text), `${file}: ${key}`);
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
