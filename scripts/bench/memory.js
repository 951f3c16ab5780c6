/**
 * Call this before the wasm starts. The package keeps its instance private, so this catches the
 * instance as it is made. It uses nothing outside itself, since its source also runs in a page.
 * @returns {() => number} The size of that instance's memory.
 */
export function watchWasmMemory() {
  /** @type {WebAssembly.Memory} */
  let memory;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      const instance = Reflect.construct(target, args);
      memory = instance.exports.memory;
      return instance;
    },
  });
  return () => memory.buffer.byteLength;
}
