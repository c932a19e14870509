// Runs the page's jobs in WebAssembly. A job that comes while it is loading waits for it.
const loading = import("./worker.js").then(async (module) => {
  await module.default();
  return module;
});

self.onmessage = async (/** @type {MessageEvent<string>} */ job) => {
  try {
    (await loading).run(job.data);
  } catch (cause) {
    self.postMessage(JSON.stringify({ failed: String(cause) }));
  }
};
