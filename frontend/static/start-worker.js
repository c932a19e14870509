// Loads the worker's WebAssembly, which says when it is ready for a job.
import start from "./worker.js";

start().catch((/** @type {unknown} */ cause) => reportError(cause));
