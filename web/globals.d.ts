/** Defined by wasm-bindgen's no-modules output: instantiates the module and runs its Rust `main`. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module | ArrayBuffer | string }): Promise<{ memory: WebAssembly.Memory }>;

/** Set by support.js once it has told the reader why the page cannot run. */
declare var isMaximinUnsupported: true | undefined;

/** What loader.js gives to the Rust page. */
declare var startMaximinWorker: () => Worker;
/** Gives the text of a workbook's first sheet and then the notes on it, or else the reason for refusing it. */
declare var readMaximinWorkbook: (bytes: Uint8Array) => Promise<string[] | string>;

// scripts/lib/pack.js supplies these to library/.
/** A fresh copy of the solver's bindings. */
declare function bindings(): typeof wasm_bindgen & { solve(...question: unknown[]): string };
/** The solver's module, gzipped and in base64. */
declare const PACKED: string;
/** library/worker.js, bundled. It is a string so that a user's bundler leaves it as it is. */
declare const WORKER_SOURCE: string;
