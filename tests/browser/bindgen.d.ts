// What the script that wasm-bindgen writes defines.
declare function wasm_bindgen(options: { module_or_path: Uint8Array }): Promise<unknown>;
