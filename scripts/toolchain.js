// Finds or installs Rust with its wasm target, wasm-pack, wasm-bindgen and wasm-opt.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, cache, Failure, run, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.14.0";
// conda-forge builds the wasm target only for some versions of its own Rust.
const CONDA_RUST = "1.96.0";

/**
 * @param {string} prefix
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function withPrefix(prefix, env) {
  const key = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [key]: join(prefix, "bin") + delimiter + env[key] };
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env);
  return libraries !== undefined && existsSync(libraries);
}

/** @returns {NodeJS.ProcessEnv} */
function findRust() {
  if (hasWasmTarget(process.env)) return process.env;

  const prefix = join(cache, `rust-${CONDA_RUST}`);
  const complete = join(prefix, ".complete");
  if (existsSync(complete)) return withPrefix(prefix, process.env);

  if (ask("rustup", ["--version"]) !== undefined) {
    say("Adding Rust's wasm target with rustup");
    const added = attempt("rustup", ["target", "add", WASM_TARGET]);
    if (added && hasWasmTarget(process.env)) return process.env;
    say("rustup could not add it");
  }
  if (ask("micromamba", ["--version"]) !== undefined) {
    say(`Installing Rust ${CONDA_RUST} and its wasm tools from conda-forge into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    packages.push(`wasm-pack=${WASM_PACK}`, "binaryen=121");
    run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages]);
    writeFileSync(complete, "");
    return withPrefix(prefix, process.env);
  }
  throw new Failure(
    "Shortway needs Rust 1.88 or later with its wasm target. Install rustup (https://rustup.rs),\n" +
      `run "rustup target add ${WASM_TARGET}", and try again. micromamba on the PATH works too.`,
  );
}

/**
 * @param {string} program
 * @param {string} crate
 * @param {string} version
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function withInstalled(program, crate, version, env) {
  const prefix = join(cache, `${program}-${version}`);
  const extended = withPrefix(prefix, env);
  if (!ask(program, ["--version"], extended)?.endsWith(` ${version}`)) {
    say(`Compiling ${program} ${version} into ${prefix}. This takes a few minutes, once`);
    // Without --locked: some mirrors lack a version that these crates' lock files name.
    run("cargo", ["install", crate, "--version", version, "--bin", program, "--root", prefix], env);
  }
  return extended;
}

/** @type {NodeJS.ProcessEnv | undefined} */
let rust;

/** @returns {NodeJS.ProcessEnv} An environment in which cargo can build for wasm. */
export function rustEnv() {
  rust ??= findRust();
  return rust;
}

/** @returns {{ env: NodeJS.ProcessEnv, mode: string }} The environment and mode for wasm-pack. */
export function wasmPackSetUp() {
  let env = rustEnv();
  if (ask("wasm-pack", ["--version"], env) === undefined) {
    env = withInstalled("wasm-pack", "wasm-pack", WASM_PACK, env);
  }
  // Told not to install, wasm-pack would skip a missing wasm-opt with no more than a remark.
  if (ask("wasm-opt", ["--version"], env) === undefined) {
    say("wasm-pack will download wasm-opt. If it cannot, install binaryen 121 or later");
    return { env, mode: "normal" };
  }
  // wasm-pack takes wasm-bindgen from the PATH only at exactly the locked version.
  const lock = readFileSync("Cargo.lock", "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  return {
    env: withInstalled("wasm-bindgen", "wasm-bindgen-cli", version, env),
    mode: "no-install",
  };
}
