/** Defined by wasm-bindgen's no-modules output: instantiates the module and runs its Rust `main`. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module | ArrayBuffer }): Promise<unknown>;

/** What loader.js gives to the Rust page. */
declare var maximinLoader: Record<"define" | "loadPage" | "loadGallery" | "handOver" | "takeOver" | "startWorker", Function>;
