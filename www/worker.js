// Starts the engine with the program and the weights that the page has downloaded.
/* global wasm_bindgen */

addEventListener("message", async ({ data: { program, bytes, weights } }) => {
  try {
    // The program reads them as it starts.
    Object.assign(self, { weights });
    importScripts(`${program}.js`);
    await wasm_bindgen({ module_or_path: bytes });
  } catch (error) {
    postMessage(String(error));
  }
}, { once: true });
