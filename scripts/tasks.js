// What each npm script does.

import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { chromiumPath, firefoxPath, pythonPath, xmllintPath } from "./browsers.js";
import { build, isFresh } from "./build.js";
import { serve } from "./serve.js";
import { Failure, run, runTool, say } from "./shell.js";
import { setUpRust } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

const RELEASE = "release/shortway.html";
const USUAL_PORT = 8080;

async function start() {
  await build();
  const { PORT } = process.env;
  const { url } = await serve("dist/site", { port: Number(PORT || USUAL_PORT) }).catch((error) => {
    if (PORT) throw new Failure(`Cannot serve on port ${PORT}: ${error.message}`);
    return serve("dist/site");
  });
  console.log(`Shortway is at ${url}/`);
}

/** @param {string[]} args `rust`, `node` or `browser` for one part, then options for its runner. */
async function test([only, ...options]) {
  /** @type {Record<string, () => Promise<void>>} */
  const parts = {
    async rust() {
      run("cargo", ["test", "--locked", "--features", "wasm", ...options]);
    },
    async node() {
      const names = readdirSync("tests/node").filter((name) => name.endsWith(".test.js"));
      const files = names.map((name) => `tests/node/${name}`);
      // Node would leave one of two cores idle.
      const runner = ["--test", "--test-reporter=spec", "--test-concurrency=2"];
      run("node", [...runner, ...options, ...files], {
        PYTHON: pythonPath(),
      });
    },
    async browser() {
      const programs = {
        // The same engine without a window's furniture, which each test would start anew.
        CHROMIUM: chromiumPath("chromium-headless-shell"),
        FIREFOX: firefoxPath(),
        XMLLINT: xmllintPath(),
      };
      const args = ["test", "-c", "tests/browser", ...options];
      runTool("@playwright/test", "playwright", args, programs);
    },
  };
  if (only && !parts[only]) throw new Failure(`No tests "${only}". Use rust, node or browser.`);
  setUpRust();
  await build();
  for (const name of only ? [only] : Object.keys(parts)) {
    say(`Testing: ${name}`);
    await parts[name]?.();
  }
}

async function lint() {
  setUpRust();
  await buildWasm();
  const denied = ["--locked", "--", "-D", "warnings"];
  say("rustfmt, Clippy and rustdoc");
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["fmt", "--check", "--manifest-path", "tests/fuzz/Cargo.toml"]);
  run("cargo", ["clippy", ...denied]);
  run("cargo", ["clippy", "--workspace", "--all-targets", "--all-features", ...denied]);
  run("cargo", ["doc", "--no-deps", "--locked"], { RUSTDOCFLAGS: "-D warnings" });
  say("Biome and tsc");
  runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  runTool("typescript", "tsc", []);
}

/** @param {string[]} args With `--check`, only says whether the file is stale. */
async function release(args) {
  if (!args.includes("--check")) {
    await build();
    mkdirSync("release", { recursive: true });
    copyFileSync("dist/shortway.html", RELEASE);
  }
  if (!isFresh(RELEASE)) throw new Failure(`${RELEASE} is stale. Renew it with "npm run release".`);
  say(`${RELEASE} is up to date`);
}

async function notices() {
  setUpRust();
  await buildWasm();
  await (await import("./notices.js")).writeNotices();
}

/** @param {string[]} words The groups to run. */
async function bench(words) {
  await build();
  await (await import("./bench/main.js")).bench(words);
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
export const tasks = { start, test, build, prepare: build, lint, release, notices, bench };
