// Finds or installs Rust with its wasm target. All other tools come from Cargo and npm.

import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { ask, attempt, cache, Failure, run, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
// conda-forge builds the wasm target only for some versions of its own Rust.
const CONDA_RUST = "1.96.0";
const CONDA_PREFIX = join(cache, `rust-${CONDA_RUST}`);
const CONDA_STAMP = join(CONDA_PREFIX, ".complete");

/** @param {string} program */
export function isInstalled(program) {
  return which.sync(program, { nothrow: true }) !== null;
}

function hasWasmTarget() {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/** Puts conda-forge's Rust on the PATH. micromamba knows which folders those are on each system. */
function useCondaRust() {
  if (!existsSync(CONDA_STAMP)) {
    say(`Installing Rust ${CONDA_RUST} from conda-forge into ${CONDA_PREFIX}`);
    rmSync(CONDA_PREFIX, { recursive: true, force: true });
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-qy", "-p", CONDA_PREFIX, "-c", "conda-forge", ...packages]);
    writeFileSync(CONDA_STAMP, "");
  }
  const path = ask("micromamba", ["run", "-p", CONDA_PREFIX, "node", "-p", "process.env.PATH"]);
  if (!path) throw new Failure(`micromamba cannot use ${CONDA_PREFIX}. Delete it, and try again.`);
  process.env.PATH = path;
}

/** After this, `cargo` can build for wasm, in this process and in those that it starts. */
export function setUpRust() {
  if (!hasWasmTarget() && !existsSync(CONDA_STAMP) && isInstalled("rustup")) {
    say("Adding Rust's wasm target with rustup");
    attempt("rustup", ["target", "add", WASM_TARGET]);
  }
  if (hasWasmTarget()) return;
  if (!isInstalled("micromamba")) {
    throw new Failure(
      "Shortway needs Rust 1.88 or later with its wasm target. Install rustup (https://rustup.rs),\n" +
        `run "rustup target add ${WASM_TARGET}", and try again. micromamba on the PATH works too.`,
    );
  }
  useCondaRust();
}
