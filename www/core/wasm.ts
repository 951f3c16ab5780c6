/** Starts the one wasm instance, and carries data to it and from it. */

import packed from "glue/packed.js";
import { Bytes, initSync, requireFit } from "glue/shortway.js";
import { fromRust, ShortwayError } from "./error.js";
import { unpack } from "./lzma.js";
import type { Cell } from "./types.js";

/** A string up to this length is within the limit even at three bytes a character. */
const SURELY_FITS = 22_000_000;

let memory: WebAssembly.Memory | undefined;
let failure: ShortwayError | undefined;

function start(): WebAssembly.Memory {
  if (failure) throw failure;
  try {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let place = 0; place < bytes.length; place++) bytes[place] = text.charCodeAt(place);
    return initSync({ module: unpack(bytes) }).memory;
  } catch (cause) {
    failure = new ShortwayError(
      "wasm-unavailable",
      "WebAssembly cannot start: it is switched off, or the page's Content-Security-Policy " +
        `lacks 'wasm-unsafe-eval' in script-src. ${cause}`,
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

/** Without encoding it. Each half of a surrogate pair stands for two bytes. */
function utf8Length(text: string): number {
  if (!/[\u0080-\uffff]/.test(text)) return text.length;
  let bytes = 0;
  for (let place = 0; place < text.length; place++) {
    const unit = text.charCodeAt(place);
    bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 2 : 3;
  }
  return bytes;
}

/** Copies an input into wasm memory. The function that it is passed to frees it. */
export function toBytes(input: string | Uint8Array): Bytes {
  requireFit(input.length);
  const size =
    typeof input === "string" && input.length > SURELY_FITS ? utf8Length(input) : input.length;
  requireFit(size);
  const bytes = new Bytes(size);
  if (typeof input !== "string") {
    view(bytes, size).set(input);
    return bytes;
  }
  const encoder = new TextEncoder();
  if (encoder.encodeInto(input, view(bytes, size)).read === input.length) return bytes;
  // Only ASCII takes exactly one byte for each character.
  bytes.free();
  return toBytes(encoder.encode(input));
}

export function toNumbers(cells: readonly Cell[] = []): Int32Array {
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
