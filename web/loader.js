// Downloads and starts the page of one family of games at a time, and starts workers for it.
// It is a classic script and the workers come from Blobs,
// because a sandboxed frame has no origin from which `new Worker(url)` could load.
(() => {
  "use strict";

  const loader = /** @type {HTMLScriptElement} */ (document.currentScript);
  const loadingNote = /** @type {HTMLElement} */ (document.getElementById("loading"));

  /** The families that a link may name. The page of `tree` is `page-trees`. */
  const FAMILIES = ["table", "tree", "board"];
  /** What the text of a link with no family suggests. A wrong guess only costs a download. */
  const SIGNS = { board: /^\s*(board|sets)\s*:/im, tree: /^\s*(EFG|flowchart|graph)\s|->/m };

  /**
   * The address of a file of this build.
   * @param {string} name
   * @param {"js" | "wasm" | "txt"} extension
   */
  function fileUrl(name, extension) {
    return new URL(`${name}-${loader.dataset.build}.${extension}`, loader.src).href;
  }

  /** In `maximin.html` every file is an element of the page, gzipped and in base64. */
  const isSingleFile = !loader.src;

  /**
   * @param {string} name
   * @param {"js" | "wasm" | "txt"} extension
   */
  async function download(name, extension) {
    if (isSingleFile) {
      const packed = atob(document.getElementById(`${name}.${extension}`)?.textContent ?? "");
      const bytes = new Uint8Array(packed.length);
      for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
    }
    const url = fileUrl(name, extension);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered with status ${response.status}`);
    return response;
  }

  /**
   * @param {string} name
   * @param {"js" | "wasm"} extension
   */
  async function downloadBytes(name, extension) {
    return (await download(name, extension)).arrayBuffer();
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

  /** @typedef {{ script: Blob, wasm: ArrayBuffer, compiled: Promise<unknown> }} WorkerFiles */

  /**
   * @param {string} name
   * @returns {Promise<WorkerFiles>}
   */
  async function downloadWorker(name) {
    const [bindings, wasm] = await Promise.all([downloadBytes(name, "js"), downloadBytes(name, "wasm")]);
    // While one compiled copy lives, a worker that replaces another gets the code that was optimised for it.
    const compiled = WebAssembly.compile(wasm).catch(() => null);
    return { script: new Blob([bindings, `\n;(${bootWorker})();`], { type: "text/javascript" }), wasm, compiled };
  }

  /**
   * Kept, so that a worker can be replaced offline, or after the site has moved on to another build.
   * @type {Map<string, Promise<any>>}
   */
  const downloads = new Map();

  /**
   * What `get` gave for this name before, unless that failed.
   * @template T
   * @param {string} name
   * @param {(name: string) => Promise<T>} get
   * @returns {Promise<T>}
   */
  function kept(name, get) {
    const files = downloads.get(name) ?? get(name);
    downloads.set(name, files);
    files.catch(() => downloads.delete(name));
    return files;
  }

  /**
   * The single file has only the worker that can do everything.
   * @param {string} name
   */
  function workerName(name) {
    return `worker-${isSingleFile ? "course" : name}`;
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

  /** Ends the listeners, timers and workers of the running page. */
  let lifetime = new AbortController();

  /**
   * A new worker that is ready for messages. After a failure, the next call downloads its files again.
   * @param {string} name
   */
  async function startWorker(name) {
    const { signal } = lifetime;
    try {
      const worker = await spawnWorker(await kept(workerName(name), downloadWorker));
      if (signal.aborted) worker.terminate();
      signal.addEventListener("abort", () => worker.terminate());
      return worker;
    } catch (error) {
      downloads.delete(workerName(name));
      throw error;
    }
  }

  /** @type {Map<string, () => typeof wasm_bindgen>} */
  const bindings = new Map();

  /** @param {string} name */
  async function downloadPage(name) {
    const compiled = downloadBytes(name, "wasm").then((bytes) => WebAssembly.compile(bytes));
    const [module] = await Promise.all([compiled, isSingleFile || runScript(fileUrl(name, "js"))]);
    const bind = bindings.get(name);
    if (!bind) throw new Error(`the script ${name} is damaged`);
    return () => bind()({ module_or_path: module });
  }

  /**
   * Downloads a family's page, and returns what starts it.
   * @param {string} family
   */
  function loadPage(family) {
    // Tables have two workers, and only the game can tell which is needed.
    if (family !== "table") kept(workerName(`${family}s`), downloadWorker);
    return kept(`page-${family}s`, downloadPage);
  }

  /**
   * Gives the state of the page that is being replaced.
   * @type {(() => unknown) | undefined}
   */
  let pack;

  /**
   * @param {string} family
   * @param {() => unknown} packState
   */
  async function handOver(family, packState) {
    const start = await loadPage(family);
    pack = packState;
    await start();
  }

  /**
   * Called by a page as it starts. The old page goes and the new one comes in one step, so no keystroke is lost.
   * @param {(state: unknown, lifetime: AbortSignal) => void} mount
   */
  function takeOver(mount) {
    const [state, box, { scrollX, scrollY }] = [pack?.(), document.activeElement, window];
    const typing = box instanceof HTMLTextAreaElement && box.matches(".text") ? box : undefined;
    pack = undefined;
    lifetime.abort();
    lifetime = new AbortController();
    loadingNote.remove();
    document.querySelector(".page")?.remove();
    mount(state, lifetime.signal);
    scrollTo(scrollX, scrollY);
    const next = document.querySelector("textarea.text");
    if (typing && next instanceof HTMLTextAreaElement) {
      next.value = typing.value;
      next.setSelectionRange(typing.selectionStart, typing.selectionEnd);
      next.focus();
    }
  }

  function loadGallery() {
    return kept("gallery", async (name) => (await download(name, "txt")).text());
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

  async function startPage() {
    await inView();
    if (typeof WebAssembly === "undefined") throw new Error("this browser has WebAssembly turned off");
    const link = new URLSearchParams(location.hash.slice(1));
    const text = link.get("game") ?? "";
    const named = FAMILIES.find((family) => family === link.get("family"));
    const family = named ?? Object.entries(SIGNS).find(([, sign]) => sign.test(text))?.[0];
    // The opening game is a matrix, and so is a link of bare numbers. Matrices have a smaller page of their own.
    const isMatrix = !isSingleFile && !family && !link.has("z") && /^[-\d.,;/]*$/.test(text);
    const loading = isMatrix ? kept("page-matrix", downloadPage) : loadPage(family ?? "table");
    if (isMatrix) kept("worker-matrix", downloadWorker);
    await (await loading)();
  }

  /** @param {unknown} error */
  function showFailure(error) {
    const cause = error instanceof Error ? error.message : String(error);
    loadingNote.setAttribute("role", "alert");
    loadingNote.textContent = `Maximin could not load (${cause}). Check your connection and reload the page.`;
    // The page may have removed the note before it failed.
    document.body.prepend(loadingNote);
  }

  globalThis.maximinLoader = { define: bindings.set.bind(bindings), loadPage, loadGallery, handOver, takeOver, startWorker };
  startPage().catch(showFailure);
})();
