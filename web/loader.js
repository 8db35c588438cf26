// Downloads and starts the page, and starts workers for it. It is a classic script and the workers come from
// Blobs, because a sandboxed frame has no origin from which `new Worker(url)` could load.
(() => {
  "use strict";

  const loader = /** @type {HTMLScriptElement} */ (document.currentScript);
  const loadingNote = /** @type {HTMLElement} */ (document.getElementById("loading"));

  /**
   * The address of a file of this build.
   * @param {"page" | "worker"} name
   * @param {"js" | "wasm"} extension
   */
  function fileUrl(name, extension) {
    return new URL(`${name}-${loader.dataset.build}.${extension}`, loader.src).href;
  }

  /** @param {string} url */
  async function download(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
    return response;
  }

  /** @param {string} url */
  async function downloadBytes(url) {
    return (await download(url)).arrayBuffer();
  }

  /** @param {string} url */
  function runScript(url) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = url;
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${url} could not be downloaded`));
      document.head.append(script);
    });
  }

  /**
   * Runs in the worker as text, so it can use nothing else from this file. It replies on a port of its own, which
   * leaves the worker's messages to Rust: null once `main` has run, or else what went wrong.
   */
  function bootWorker() {
    self.onmessage = async ({ data: wasm, ports: [reply] }) => {
      self.onmessage = null;
      try {
        await wasm_bindgen({ module_or_path: wasm });
        reply.postMessage(null);
      } catch (error) {
        reply.postMessage(String(error));
      }
    };
  }

  /** @typedef {{ script: Blob, wasm: ArrayBuffer }} WorkerFiles */

  /** @returns {Promise<WorkerFiles>} */
  async function downloadWorker() {
    const [bindings, wasm] = await Promise.all([
      downloadBytes(fileUrl("worker", "js")),
      downloadBytes(fileUrl("worker", "wasm")),
    ]);
    return { script: new Blob([bindings, `\n;(${bootWorker})();`], { type: "text/javascript" }), wasm };
  }

  /**
   * Kept, so that a worker can be replaced offline, or after the site has moved on to another build.
   * @type {Promise<WorkerFiles> | undefined}
   */
  let workerFiles;

  function keptWorkerFiles() {
    workerFiles ??= downloadWorker();
    return workerFiles;
  }

  function forgetWorkerFiles() {
    workerFiles = undefined;
  }

  /**
   * @param {WorkerFiles} files
   * @returns {Promise<Worker>}
   */
  async function spawnWorker({ script, wasm }) {
    const url = URL.createObjectURL(script);
    const worker = new Worker(url);
    const { port1: replies, port2: workerEnd } = new MessageChannel();
    /** @type {string | null} */
    const failure = await new Promise((resolve) => {
      replies.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(event.message || "the browser refused its script");
      };
      worker.postMessage(wasm, [workerEnd]);
    });
    worker.onerror = null;
    replies.close();
    URL.revokeObjectURL(url);
    if (failure === null) return worker;
    worker.terminate();
    throw new Error(`The solver could not start: ${failure}`);
  }

  /** A new worker that is ready for messages. After a failure, the next call downloads its files again. */
  async function startWorker() {
    try {
      return await spawnWorker(await keptWorkerFiles());
    } catch (error) {
      forgetWorkerFiles();
      throw error;
    }
  }

  async function startPage() {
    if (typeof WebAssembly === "undefined") throw new Error("this browser has WebAssembly turned off");
    const [wasm] = await Promise.all([download(fileUrl("page", "wasm")), runScript(fileUrl("page", "js"))]);
    await wasm_bindgen({ module_or_path: wasm });
  }

  /** @param {unknown} error */
  function showFailure(error) {
    const cause = error instanceof Error ? error.message : String(error);
    loadingNote.setAttribute("role", "alert");
    loadingNote.textContent = `Maximin could not load (${cause}). Check your connection and reload the page.`;
    // The page may have removed the note before it failed.
    document.body.prepend(loadingNote);
  }

  globalThis.maximinLoader = { startWorker };
  startPage().catch(showFailure);
  keptWorkerFiles().catch(forgetWorkerFiles);
})();
