/** Defined by the script that wasm-bindgen writes for a module. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
