/**
 * Runs the page's jobs in WebAssembly. A job that comes while it is loading waits for it.
 * @param {() => Promise<unknown>} start
 * @param {(request: string, post: (message: string) => void) => void} run
 */
export function serve(start, run) {
  const firstTry = start().catch(() => {});
  self.onmessage = async (/** @type {MessageEvent<string>} */ job) => {
    try {
      // Starting again does nothing, unless the network failed the first try.
      await firstTry.then(() => start());
      run(job.data, (message) => self.postMessage(message));
    } catch (cause) {
      self.postMessage(JSON.stringify({ failed: String(cause) }));
    }
  };
}
