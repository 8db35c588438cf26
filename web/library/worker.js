// The worker of maximin.js. Every message gets one reply, so that no call waits for ever.
import { answer } from "./answer.js";

onmessage = async ({ data: [module, question] }) => {
  try {
    postMessage(await answer(module, question));
  } catch (error) {
    postMessage({ fault: `The solver’s worker failed: ${error}` });
  }
};

// A browser may refuse to pass a module between threads. An empty reply leaves the question to the page.
onmessageerror = () => postMessage(undefined);
