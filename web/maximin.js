// Maximin's exact solver, for browsers and Node.js. The build puts `bindings` and `PACKED` before this text.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const packed = atob(PACKED);
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
  const unpacked = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  return WebAssembly.compile(await unpacked.arrayBuffer());
}

/** @typedef {[text: Uint8Array, only: string | undefined, seconds: number, comma: string | undefined]} Question */
/** @typedef {{ json?: string, fault?: string }} Reply */

/**
 * Each game gets a fresh instance, so that its memory is given back. It also runs in a worker as text, so it can use
 * nothing else from this file but `bindings`.
 * @param {WebAssembly.Module} module
 * @param {Question} question
 * @returns {Promise<Reply>}
 */
async function answer(module, question) {
  try {
    const solver = bindings();
    await solver({ module_or_path: module });
    return { json: solver.solve(...question) };
  } catch (error) {
    return { fault: typeof error === "string" ? error : `The solver stopped, perhaps for lack of memory: ${error}` };
  }
}

/**
 * Keeps a page responsive. Gives nothing where workers are forbidden.
 * @param {WebAssembly.Module} module
 * @param {Question} question
 * @returns {Promise<Reply | undefined>}
 */
async function answerInWorker(module, question) {
  const source = `${bindings}\nonmessage = async ({ data }) => postMessage(await (${answer})(...data));`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;
  try {
    return await new Promise((resolve) => {
      worker = new Worker(url);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => resolve(void event.preventDefault());
      worker.postMessage([module, question]);
    });
  } catch {
    return undefined;
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(url);
  }
}

/** @type {typeof import("./package/maximin.js").solve} */
export async function solve(text, { only, timeLimit = Infinity, comma } = {}) {
  if (typeof text !== "string") throw new TypeError("The game must be a string.");
  if (typeof timeLimit !== "number" || !(timeLimit >= 0)) throw new TypeError("timeLimit takes a number of seconds.");
  /** @type {Question} */
  const question = [new TextEncoder().encode(text), only?.toString(), timeLimit, comma?.toString()];
  const module = await (compiled ??= compile());
  const offloaded = typeof document === "undefined" ? undefined : await answerInWorker(module, question);
  const { json, fault } = offloaded ?? (await answer(module, question));
  if (json === undefined) throw new Error(fault);
  return JSON.parse(json);
}
