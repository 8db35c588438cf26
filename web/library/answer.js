// Answers questions on the thread that imports this file.

/** @typedef {[text: Uint8Array, options: { only?: string, seconds: number, comma?: string, set: string[][], vary?: string }]} Question */
/** @typedef {{ json?: string, fault?: string }} Reply */

/** An instance never gives memory back, so one that has grown beyond this is not used again. */
const MOST_KEPT_BYTES = 64 << 20;

/** @type {{ solver: ReturnType<typeof bindings>, memory: WebAssembly.Memory } | undefined} */
let idleInstance;

/** @param {WebAssembly.Module} module */
async function startInstance(module) {
  const solver = bindings();
  return { solver, memory: (await solver({ module_or_path: module })).memory };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Question} question
 * @returns {Promise<Reply>}
 */
export async function answer(module, question) {
  try {
    const instance = idleInstance ?? (await startInstance(module));
    idleInstance = undefined;
    const json = instance.solver.solve(...question);
    if (instance.memory.buffer.byteLength <= MOST_KEPT_BYTES) idleInstance = instance;
    return { json };
  } catch (error) {
    return { fault: typeof error === "string" ? error : `The solver stopped, perhaps for lack of memory: ${error}` };
  }
}
