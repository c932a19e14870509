// Runs the page's jobs in WebAssembly. A job that comes while it is loading waits for it.
import start, { run } from "./worker.js";

const firstTry = start().catch(() => {});

self.onmessage = async (/** @type {MessageEvent<string>} */ job) => {
  try {
    // Starting again does nothing, unless the network failed the first try.
    await firstTry.then(() => start());
    run(job.data);
  } catch (cause) {
    self.postMessage(JSON.stringify({ failed: String(cause) }));
  }
};
