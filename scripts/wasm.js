// Compiles the Rust core to WebAssembly, and writes it with its glue to target/glue.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { run, runTool, say } from "./shell.js";
import { hashOf, WASM_SOURCES } from "./sources.js";
import { setUpRust, WASM_TARGET } from "./toolchain.js";

const GLUE = "target/glue";
const WASM = `${GLUE}/shortway_bg.wasm`;
const STAMP = `${GLUE}/sources.sha256`;

/** @typedef {{ profile: string, features: string[], "wasm-opt": string[] }} Settings */

/** Panic messages name source files. These settings keep the builder's folders out of them. */
function withoutLocalPaths() {
  run("cargo", ["fetch", "--quiet", "--locked"]);
  const registries = join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const names = existsSync(registries) ? readdirSync(registries) : [];
  const folders = [process.cwd(), ...names.map((name) => join(registries, name))];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/**
 * @param {Settings} settings
 * @returns {string} The path of the module.
 */
function compile({ profile, features }) {
  const choices = ["--profile", profile, "--features", features.join(), "--target", WASM_TARGET];
  // `cargo build` would make the `rlib` too, and give up link-time optimisation for it.
  const command = ["rustc", "--locked", "--crate-type", "cdylib", "--target-dir", "target"];
  run("cargo", [...command, ...choices], withoutLocalPaths());
  return `target/${WASM_TARGET}/${profile === "dev" ? "debug" : profile}/shortway.wasm`;
}

export async function buildWasm() {
  const hash = hashOf(WASM_SOURCES);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash) return;

  setUpRust();
  say("Compiling the Rust core to WebAssembly");
  const settings = /** @type {Settings} */ (parse(readFileSync("wasm-pack.toml", "utf8")).build);
  const module = compile(settings);
  run("cargo", ["run", "--locked", "--package", "shortway-bindgen", "--", module, GLUE]);
  runTool("binaryen", "wasm-opt", [WASM, "--output", WASM, ...settings["wasm-opt"]]);

  // docs/performance.md says why it is neither hex nor deflated.
  const packed = readFileSync(WASM, "base64");
  writeFileSync(`${GLUE}/packed.js`, `export default "${packed}";\n`);
  writeFileSync(`${GLUE}/packed.d.ts`, "declare const text: string;\nexport default text;\n");
  writeFileSync(STAMP, hash);
}
