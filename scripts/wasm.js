// Compiles the Rust core to WebAssembly, and writes it with its glue to target/glue.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { compress } from "lzma1";
import { run, runTool, say } from "./shell.js";
import { hashOf, WASM_SOURCES } from "./sources.js";
import { setUpRust, WASM_TARGET, wasmBindgen } from "./toolchain.js";

const COMPILED = `target/${WASM_TARGET}/release/shortway_module.wasm`;
const GLUE = "target/glue";
const WASM = `${GLUE}/shortway_bg.wasm`;
const STAMP = `${GLUE}/sources.sha256`;

const WASM_OPT_FLAGS = [
  "-Oz",
  "--gufa",
  "-Oz",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-producers",
  "--strip-target-features",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
];

/** Panic messages name source files. These settings keep the builder's folders out of them. */
function withoutLocalPaths() {
  run("cargo", ["fetch", "--quiet", "--locked"]);
  const registries = join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  const names = existsSync(registries) ? readdirSync(registries) : [];
  const folders = [process.cwd(), ...names.map((name) => join(registries, name))];
  const flags = folders.map((folder) => `--remap-path-prefix=${folder}=`);
  return { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/** The standard library's functions that report a panic. None of them returns. */
const PANICS =
  /^core\[\w+\]::(panicking::|str::slice_error_fail|slice::index::slice_index_fail|cell::panic_|(option|result)::(unwrap|expect)_failed)/;

/**
 * Makes a panic trap at once, so that wasm-opt can drop the code that words its message. This is
 * what `wasm-snip` and nightly Rust's `panic = "immediate-abort"` do. Every check stays.
 */
async function snipPanics() {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(WASM));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const found = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(found).name)) {
      // @ts-expect-error The declarations put `Function` on the module, where it is not.
      binaryen.Function.setBody(found, module.unreachable());
    }
  }
  writeFileSync(WASM, module.emitBinary());
  module.dispose();
}

export async function buildWasm() {
  const hash = hashOf(WASM_SOURCES);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash) return;

  setUpRust();
  say("Compiling the Rust core to WebAssembly");
  const crate = ["--package", "shortway-module", "--target", WASM_TARGET, "--target-dir", "target"];
  run("cargo", ["build", "--release", "--locked", ...crate], withoutLocalPaths());
  run(wasmBindgen(), [COMPILED, "--target", "web", "--out-dir", GLUE, "--out-name", "shortway"]);
  await snipPanics();
  runTool("binaryen", "wasm-opt", [WASM, "--output", WASM, ...WASM_OPT_FLAGS]);

  // A server's gzip does badly on base64, so the module is packed first. Deflate would unpack faster,
  // but is 18 KB larger, which takes the script past its ceiling.
  const module = readFileSync(WASM);
  const text = Buffer.from(compress(module)).toString("base64");
  writeFileSync(
    `${GLUE}/packed.js`,
    `export default "${text}";\nexport const size = ${module.length};\n`,
  );
  writeFileSync(
    `${GLUE}/packed.d.ts`,
    "declare const text: string;\nexport default text;\nexport const size: number;\n",
  );
  writeFileSync(STAMP, hash);
}
