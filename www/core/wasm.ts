/** Starts the one wasm instance, and carries data to it and from it. */

import { fromBase64 } from "@exodus/bytes/base64.js";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import packed from "glue/packed.js";
import { Bytes, initSync, requireFit } from "glue/shortway.js";
import { fromRust, ShortwayError } from "./error.js";
import type { Cell } from "./types.js";

/** A string up to this length is within the limit even at three bytes a character. */
const SURELY_FITS = 22_000_000;

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

let memory: WebAssembly.Memory | undefined;
let failure: ShortwayError | undefined;

/** After a failed start: whether WebAssembly is allowed, and so only our module is beyond this browser. */
export function isBrowserTooOld(): boolean {
  try {
    new WebAssembly.Module(Uint8Array.from(EMPTY_MODULE));
    return true;
  } catch {
    return false;
  }
}

function start(): WebAssembly.Memory {
  if (failure) throw failure;
  try {
    return initSync({ module: fromBase64(packed) }).memory;
  } catch (cause) {
    const reason = isBrowserTooOld()
      ? "this browser is too old"
      : "it is switched off, or the page's Content-Security-Policy lacks 'wasm-unsafe-eval' in script-src";
    failure = new ShortwayError(
      "wasm-unavailable",
      `WebAssembly cannot start: ${reason}. ${cause}`,
    );
    throw failure;
  }
}

/** Runs `work` once the wasm has started, and turns Rust's errors into `ShortwayError`. */
export function call<Result>(work: () => Result): Result {
  memory ??= start();
  try {
    return work();
  } catch (thrown) {
    throw fromRust(thrown);
  }
}

/** Valid only until the next call into wasm, which may move the memory. */
function view(bytes: Bytes, length: number): Uint8Array {
  const address = bytes.address();
  return new Uint8Array((memory as WebAssembly.Memory).buffer, address, length);
}

/** A file's bytes as text: UTF-16 if they start with its mark, and else UTF-8. */
export function decode(bytes: Uint8Array): string {
  requireFit(bytes.length);
  return legacyHookDecode(bytes);
}

/** Copies an input into wasm memory as UTF-8. The function that it is passed to frees it. */
export function toBytes(input: string | Uint8Array): Bytes {
  const text = typeof input === "string" ? input : decode(input);
  requireFit(text.length);
  const encoder = new TextEncoder();
  // Wasm memory never shrinks, so text that may yet be refused is encoded outside it.
  if (text.length <= SURELY_FITS) {
    const bytes = new Bytes(text.length);
    if (encoder.encodeInto(text, view(bytes, text.length)).read === text.length) return bytes;
    // Only ASCII takes exactly one byte for each character.
    bytes.free();
  }
  const encoded = encoder.encode(text);
  requireFit(encoded.length);
  const bytes = new Bytes(encoded.length);
  view(bytes, encoded.length).set(encoded);
  return bytes;
}

export function toNumbers(cells: readonly Cell[]): Int32Array {
  const numbers = new Int32Array(2 * cells.length);
  for (const [place, cell] of cells.entries()) numbers.set(cell, 2 * place);
  return numbers;
}

export function toCells(numbers: Int32Array): Cell[] {
  const cells: Cell[] = [];
  for (let place = 0; place < numbers.length; place += 2) {
    cells.push([numbers[place] as number, numbers[place + 1] as number]);
  }
  return cells;
}
