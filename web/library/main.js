// Maximin's exact solver, for browsers and Node.js. The build bundles this as maximin.js.
import { answer } from "./answer.js";

/** @import { Question, Reply } from "./answer.js" */

const TOO_OLD = "This browser is too old. Maximin needs Safari 16.4, Chrome 111, Edge 111 or Firefox 121, or a later version.";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  if (typeof DecompressionStream === "undefined") throw new Error(TOO_OLD);
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly turned off, and Maximin needs it.");
  const text = atob(PACKED);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const bytes = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return WebAssembly.compile(bytes).catch((error) => {
    throw WebAssembly.validate(bytes) ? error : new Error(TOO_OLD);
  });
}

/**
 * The worker that last finished. A call that finds none starts its own, so no game waits for another.
 * @type {Worker | undefined}
 */
let idleWorker;

function startWorker() {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  try {
    return new Worker(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * Keeps a page responsive. Gives nothing if a worker cannot start or take the question, as where workers are forbidden.
 * @param {WebAssembly.Module} module
 * @param {Question} question
 * @returns {Promise<Reply | undefined>}
 */
async function answerInWorker(module, question) {
  let worker = idleWorker;
  idleWorker = undefined;
  try {
    const reply = await new Promise((resolve, reject) => {
      worker ??= startWorker();
      worker.onmessage = ({ data }) => resolve(data);
      worker.onmessageerror = () => resolve({ fault: "The solver’s worker failed: its reply could not be read." });
      worker.onerror = (event) => reject(void event.preventDefault());
      worker.postMessage([module, question]);
    });
    [idleWorker, worker] = [worker, idleWorker];
    return reply;
  } catch {
    return undefined;
  } finally {
    worker?.terminate();
  }
}

/**
 * The name and the value of each parameter that the option `set` gives.
 * @param {unknown} set
 */
function settings(set) {
  const listed = typeof set === "string" ? set.split(",") : (set ?? []);
  const entries = Array.isArray(listed) || listed instanceof Map ? [...listed] : typeof listed === "object" ? Object.entries(listed) : [[]];
  const pairs = entries.map((entry) => (typeof entry === "string" ? entry.split("=") : entry));
  if (pairs.some((pair) => pair?.length !== 2)) throw new TypeError('set takes names with values, such as { c: "1/2" }.');
  return pairs.map((pair) => pair.map((/** @type {unknown} */ part) => String(part).trim()));
}

/** @type {typeof import("../package/maximin.js").solve} */
export async function solve(text, { only, timeLimit = Infinity, comma, set, vary } = {}) {
  if (typeof text !== "string") throw new TypeError("The game must be a string.");
  if (typeof timeLimit !== "number" || !(timeLimit >= 0)) throw new TypeError("timeLimit takes a number of seconds.");
  const options = { only: only?.toString(), seconds: timeLimit, comma: comma?.toString(), set: settings(set), vary: vary?.toString() };
  /** @type {Question} */
  const question = [new TextEncoder().encode(text), options];
  const module = await (compiled ??= compile());
  const offloaded = typeof document === "undefined" ? undefined : await answerInWorker(module, question);
  const { json, fault } = offloaded ?? (await answer(module, question));
  if (json === undefined) throw new Error(fault);
  return JSON.parse(json);
}
