import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const notices = read("NOTICES.txt");
const named = new Set(notices.split("\n"));
const STALE = 'Renew NOTICES.txt with "npm run notices". It lacks';

test("the notices name every crate in the wasm, at its locked version", () => {
  const wasm = ["--features", "wasm", "--target", "wasm32-unknown-unknown", "--edges", "normal"];
  const tree = execFileSync("cargo", ["tree", "--locked", "--prefix", "none", ...wasm]);
  const [, ...crates] = `${tree}`.matchAll(/^(\S+) v(\S+)/gm);
  assert.ok(crates.length > 30);
  assert.doesNotMatch(notices, /<copyright holders>/);
  for (const [, name, version] of crates) {
    assert.ok(named.has(`${name} ${version}`), `${STALE} ${name} ${version}`);
  }
});

test("the notices have the licence of every package that the front end imports", () => {
  const files = readdirSync("www", { recursive: true }).filter((path) => path.endsWith(".ts"));
  const source = files.map((path) => read(`www/${path}`)).join("\n");
  const imports = source.matchAll(/^(?:import .*|}) from "(@[^/]+\/[\w-]+|[\w-]+)/gm);
  const names = new Set([
    ...Array.from(imports, ([, name]) => name),
    "@fontsource-variable/figtree",
  ]);
  names.delete("glue");
  assert.ok(names.has("lit") && names.has("fflate"));
  const { packages } = JSON.parse(read("package-lock.json"));
  for (const name of names) {
    const { version } = packages[`node_modules/${name}`];
    assert.ok(named.has(`${name} ${version}`), `${STALE} ${name} ${version}`);
    const licence = read(`node_modules/${name}/LICENSE`).replaceAll("\r\n", "\n").trim();
    assert.ok(notices.includes(licence), `${STALE} the text for ${name}`);
  }
});

test("the script, the single file and the site carry the notices", () => {
  const unescaped = (text) => text.replace(/\\u[0-9a-f]{4}/g, (code) => JSON.parse(`"${code}"`));
  for (const file of ["shortway.js", "shortway.html", "site/shortway.js", "site/NOTICES.txt"]) {
    assert.ok(unescaped(read(`dist/${file}`)).includes(notices), file);
  }
});
