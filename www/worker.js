// Starts the engine in a worker: the build with vector instructions, if this browser has them.
(() => {
  /** A module whose one function returns a vector. */
  const VECTOR_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

  /**
   * Throws outside any promise, which is how the page hears of it.
   * @param {unknown} cause
   * @returns {void}
   */
  function fail(cause) {
    setTimeout(() => {
      throw cause;
    });
  }

  const program = WebAssembly.validate(VECTOR_PROBE) ? "engine-simd" : "engine";
  // The program is on its way while its script loads.
  const download = fetch(`${program}_bg.wasm`);
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  importScripts(`${program}.js`);
  wasm_bindgen({ module_or_path: download });
})();
