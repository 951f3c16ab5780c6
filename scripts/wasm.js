// Compiles the Rust core to WebAssembly, with its glue.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import lzma from "lzma";
import { parse } from "smol-toml";
import { run, say } from "./shell.js";
import { hashOf, WASM_SOURCES } from "./sources.js";
import { wasmPackSetUp } from "./toolchain.js";

/**
 * Panic messages name source files. This keeps the builder's folders out of them.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function withoutLocalPaths(env) {
  run("cargo", ["fetch", "--quiet", "--locked"], env);
  const registries = join(env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const names = existsSync(registries) ? readdirSync(registries) : [];
  const folders = [process.cwd(), ...names.map((name) => join(registries, name))];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

export async function buildWasm() {
  const { build } = parse(readFileSync("wasm-pack.toml", "utf8"));
  const options = /** @type {Record<string, string | boolean>} */ (build);
  const folder = resolve(`${options["out-dir"]}`);
  const stamp = join(folder, "sources.sha256");
  const hash = hashOf(WASM_SOURCES);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  const { env, mode } = wasmPackSetUp();
  say("Compiling the Rust core to WebAssembly");
  const args = ["build", `${options.crate}`, `--${options.profile}`, "--mode", mode];
  args.push("--target", `${options.target}`, "--out-dir", folder);
  args.push("--out-name", `${options["out-name"]}`, ...(options.pack ? [] : ["--no-pack"]));
  run("wasm-pack", ["--log-level", "error", ...args], withoutLocalPaths(env));

  // A server's gzip does badly on base64, so the module is compressed first, to two thirds of that.
  const wasm = readFileSync(join(folder, `${options["out-name"]}_bg.wasm`));
  const packed = Buffer.from(lzma.compress(wasm, 3)).toString("base64");
  writeFileSync(join(folder, "packed.js"), `export default "${packed}";\n`);
  writeFileSync(join(folder, "packed.d.ts"), "declare const text: string;\nexport default text;\n");
  writeFileSync(stamp, hash);
}
