// Downloads the playground's WebAssembly module and starts it, on the page and in each of the page's workers.
// The reader of workbooks is a second module, which is downloaded only to open one.
// This is a classic script and the workers come from a Blob, because a sandboxed frame has no origin from which
// `new Worker(url)` could load.
(() => {
  "use strict";
  if (window.isMaximinUnsupported) return;

  const bindings = /** @type {HTMLScriptElement} */ (document.getElementById("bindings"));
  const loadingNote = /** @type {HTMLElement} */ (document.getElementById("loading"));

  /** A worker's first message is the module. Starting it synchronously loses none of the messages that follow. */
  const START_IN_WORKER = "onmessage = ({ data }) => wasm_bindgen.initSync({ module: data });";

  /** The reader's worker is sent its module and a workbook. It answers with the sheet, or with why there is none. */
  const READ_IN_WORKER = `onmessage = ({ data: [module, bytes] }) => {
    wasm_bindgen.initSync({ module });
    try {
      postMessage(wasm_bindgen.firstSheet(bytes));
    } catch (fault) {
      if (typeof fault !== "string") throw fault;
      postMessage(fault);
    }
  };`;

  /**
   * @param {string} url
   * @param {RequestInit} [options]
   */
  async function download(url, options) {
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
    return response.arrayBuffer();
  }

  /** @param {string} packed Gzipped, and in base64. */
  function unpack(packed) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  /** The text of the bindings, and the module. `maximin.html` holds both. */
  function files() {
    const { module = "" } = bindings.dataset;
    return Promise.all(bindings.src ? [download(bindings.src), download(module)] : [bindings.text, unpack(module)]);
  }

  /** Of many frames on a page, only those that come into view load. Course systems may strip `loading="lazy"`. */
  function inView() {
    return new Promise((resolve) => {
      if (window.parent === window) return resolve(null);
      const observer = new IntersectionObserver((entries) => {
        if (entries.some((entry) => entry.isIntersecting)) resolve(observer.disconnect());
      });
      observer.observe(document.documentElement);
    });
  }

  /**
   * @param {BlobPart} script The bindings of a module.
   * @param {string} handler
   */
  function workerAddress(script, handler) {
    return URL.createObjectURL(new Blob([script, `\n${handler}`], { type: "text/javascript" }));
  }

  /** Trunk puts no hash in these names, so the browser must ask whether its copies are current. */
  function readerFiles() {
    const names = ["workbook.js", "workbook_bg.wasm"];
    return Promise.all(names.map((name) => download(new URL(name, bindings.src).href, { cache: "no-cache" })));
  }

  globalThis.readMaximinWorkbook = async (bytes) => {
    const PASTE = "Copy its cells and paste them, or save it as CSV.";
    if (!bindings.src) return `This single file of Maximin has no reader of workbooks. ${PASTE}`;
    const files = await readerFiles().catch(() => null);
    if (!files) return `The reader of workbooks could not be downloaded. ${PASTE}`;
    const url = workerAddress(files[0], READ_IN_WORKER);
    /** @type {Worker | undefined} */
    let worker;
    try {
      return await new Promise((resolve, reject) => {
        worker = new Worker(url);
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => reject(void event.preventDefault());
        worker.postMessage([files[1], bytes]);
      });
    } catch {
      return `The reader of workbooks stopped, perhaps for lack of memory. ${PASTE}`;
    } finally {
      worker?.terminate();
      URL.revokeObjectURL(url);
    }
  };

  /**
   * @param {unknown} error
   * @param {string} advice
   */
  function fail(error, advice) {
    const cause = error instanceof Error ? error.message : String(error);
    loadingNote.setAttribute("role", "alert");
    loadingNote.textContent = `Maximin could not load (${cause}). ${advice}`;
  }

  /** @param {[BlobPart, ArrayBuffer]} files */
  async function start([script, module]) {
    // A worker is made from the page's own bytes, so it needs no network and is never of another build.
    const workerUrl = workerAddress(script, START_IN_WORKER);
    globalThis.startMaximinWorker = () => {
      const worker = new Worker(workerUrl);
      worker.postMessage(module);
      return worker;
    };
    await wasm_bindgen({ module_or_path: module });
    loadingNote.remove();
  }

  function adviceOnMissingFiles() {
    if (!bindings.src) return "This copy of the file is damaged, so download it again.";
    if (location.protocol === "file:") return "From a disk, open maximin.html instead.";
    return "Check your connection and reload the page.";
  }

  inView()
    .then(files)
    .then(start, (error) => fail(error, adviceOnMissingFiles()))
    .catch((error) => fail(error, "Reload the page."));
})();
