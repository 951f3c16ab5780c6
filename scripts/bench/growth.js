// Prints by how many bytes the wasm's memory grows to solve the map on the standard input.

import { readFileSync } from "node:fs";
import { builtPackage } from "./functions.js";
import { watchWasmMemory } from "./memory.js";

const wasmBytes = watchWasmMemory();
const { circumnavigate } = await builtPackage();
circumnavigate("...\n.#.\n...");
const before = wasmBytes();
circumnavigate(readFileSync(0, "utf8"));
console.log(wasmBytes() - before);
