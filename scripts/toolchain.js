// Finds or installs Rust with its wasm target, wasm-pack, wasm-bindgen and wasm-opt.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, cache, Failure, run, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.14.0";
const BINARYEN = 121;
/** The one that wasm-pack would download. */
const LEAST_BINARYEN = 117;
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

/**
 * @param {string} folder
 * @param {string[]} packages
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv | undefined} Undefined without micromamba.
 */
function withConda(folder, packages, env) {
  const prefix = join(cache, folder);
  const complete = join(prefix, ".complete");
  if (!existsSync(complete)) {
    if (ask("micromamba", ["--version"]) === undefined) return undefined;
    say(`Installing ${packages.join(", ")} from conda-forge into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages]);
    writeFileSync(complete, "");
  }
  return withPrefix(prefix, env);
}

/** @returns {NodeJS.ProcessEnv} */
function findRust() {
  if (hasWasmTarget(process.env)) return process.env;

  const folder = `rust-${CONDA_RUST}`;
  if (!existsSync(join(cache, folder)) && ask("rustup", ["--version"]) !== undefined) {
    say("Adding Rust's wasm target with rustup");
    const added = attempt("rustup", ["target", "add", WASM_TARGET]);
    if (added && hasWasmTarget(process.env)) return process.env;
    say("rustup could not add it");
  }
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  const env = withConda(folder, packages, process.env);
  if (env) return env;
  throw new Failure(
    "Shortway needs Rust 1.88 or later with its wasm target. Install rustup (https://rustup.rs),\n" +
      `run "rustup target add ${WASM_TARGET}", and try again. micromamba on the PATH works too.`,
  );
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmOpt(env) {
  return Number(/\d+/.exec(ask("wasm-opt", ["--version"], env) ?? "")) >= LEAST_BINARYEN;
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
  const hasWasmPack = () => ask("wasm-pack", ["--version"], env) !== undefined;
  // Where rustup works, the release pages that wasm-pack downloads from may still be out of reach.
  if (!hasWasmPack() || !hasWasmOpt(env)) {
    const packages = [`wasm-pack=${WASM_PACK}`, `binaryen=${BINARYEN}`];
    env = withConda(`wasm-tools-${WASM_PACK}-${BINARYEN}`, packages, env) ?? env;
  }
  if (!hasWasmPack()) env = withInstalled("wasm-pack", "wasm-pack", WASM_PACK, env);
  // Told not to install, wasm-pack would skip a missing wasm-opt with no more than a remark.
  if (!hasWasmOpt(env)) {
    say(
      `wasm-pack has to find wasm-opt itself. If that fails, install binaryen ${BINARYEN} or micromamba`,
    );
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
