// The packed tarball and the crate, used from outside the checkout. Elements: browser/package.spec.js.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { publint } from "publint";
import { puzzle, snippets } from "../support/data.js";
import { emptyProject, projectWithPackage } from "../support/project.js";

const project = projectWithPackage();
after(() => rmSync(project.folder, { recursive: true }));

test("the tarball holds the build and its papers, and publint has nothing to say", async () => {
  assert.deepEqual(project.files.filter((path) => !path.startsWith("dist/package/")).sort(), [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "NOTICES.txt",
    "README.md",
    "dist/shortway.js",
    "package.json",
  ]);
  const tarball = new Uint8Array(readFileSync(join(project.folder, project.tarball))).buffer;
  const { messages } = await publint({ pack: { tarball }, strict: true });
  assert.deepEqual(messages, []);
});

/** Each `console.log(…); // text` in a snippet states what it prints. */
for (const file of ["README.md", "docs/api.md", "docs/maps.md"]) {
  test(`the Node snippets of ${file} print what they say`, () => {
    const examples = snippets(file, "js").filter((code) => /from "shortway";/.test(code));
    assert.ok(examples.length > 0);
    for (const code of examples.filter((code) => !code.includes("node:fs"))) {
      const stated = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(
        ([, text]) => `${text}\n`,
      );
      project.write("snippet.js", code);
      assert.notEqual(stated.length, 0);
      assert.equal(project.run("node", ["snippet.js"]), stated.join(""));
    }
  });
}

test("the autograder in docs/programming.md fails a starter that draws nothing", () => {
  project.write("island.py", readFileSync("docs/starters/island.py"));
  project.write("grade.js", snippets("docs/programming.md", "js")[0]);
  const { status, stdout } = spawnSync(process.execPath, ["grade.js"], { cwd: project.folder });
  assert.match(`${stdout}`, /^1 gap\n.*Score: 0 \n$/s);
  assert.equal(status, 1);
});

test("the marking script in docs/api.md marks a class", () => {
  const { map, oneShortest, oneLonger } = puzzle.example;
  const answers = { a: oneShortest, b: oneLonger.drawn, c: oneShortest.with(4, map[4]) };
  mkdirSync(join(project.folder, "answers"));
  project.write("island.txt", map.join("\n"));
  for (const [name, rows] of Object.entries(answers)) {
    // As Windows PowerShell redirects a program's output.
    project.write(`answers/${name}.txt`, Buffer.from(`\ufeff${rows.join("\r\n")}`, "utf16le"));
  }
  const script = snippets("docs/api.md", "js").find((code) => code.includes("node:fs"));
  project.write("mark.js", script);
  assert.match(
    project.run("node", ["mark.js"]),
    /^a.txt shortest 1.00 *\nb.txt longer 0.89 *\nc.txt invalid 0.00 gap/,
  );
});

test("TypeScript finds the types of both entries", () => {
  project.write(
    "typed.ts",
    `import { circumnavigate, countRoutes, type Cell, ShortwayError } from "shortway";
    import { addLanguage } from "shortway/elements";
    const route: Cell[] = circumnavigate(["..."], { index: 1n }).route;
    const count: bigint | null = countRoutes(new Uint8Array());
    const row = (error: ShortwayError): number | undefined => error.row;
    const island = document.createElement("shortway-island");
    const text: string | undefined = island.result?.length.text;
    island.addEventListener("shortway-answer", (event) => event.detail.score.toFixed(2));
    document.querySelector("shortway-spider")!.rings = 5;
    addLanguage("fr", { undo: "Annuler" });
    // @ts-expect-error
    circumnavigate(5);
    // @ts-expect-error
    addLanguage("fr", { undone: "Annuler" });`,
  );
  for (const module of ["nodenext", "preserve"]) {
    const options = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    assert.equal(project.run(resolve("node_modules/.bin/tsc"), [...options, "typed.ts"]), "");
  }
});

test("the crate runs the snippet in docs/api.md, without the browser crates", (context) => {
  const crate = emptyProject();
  context.after(() => rmSync(crate.folder, { recursive: true }));
  const manifest = `[package]\nname = "user"\nedition = "2024"\n[[bin]]\nname = "user"\npath = "main.rs"
    [dependencies]\nshortway = { path = ${JSON.stringify(process.cwd())} }`;
  crate.write("Cargo.toml", manifest);
  crate.write("main.rs", snippets("docs/api.md", "rust")[0]);
  assert.equal(crate.run("cargo", ["run", "--quiet", "--offline"]), "4√2\n√(13 + 6√2)\n");
  assert.doesNotMatch(readFileSync(join(crate.folder, "Cargo.lock"), "utf8"), /wasm|-sys/);
});
