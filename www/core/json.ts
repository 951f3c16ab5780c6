import type { Json } from "./types.js";

/** An argument for the wasm. Rust's text cannot hold half an emoji, so that becomes U+FFFD. */
export function toJson<Value>(value: Value): Json<Value> {
  const wellFormed = (_key: string, part: unknown): unknown =>
    typeof part === "string" ? part.toWellFormed() : part;
  return JSON.stringify(value, wellFormed) as Json<Value>;
}
