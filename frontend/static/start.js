// Loads the page's WebAssembly, which replaces the splash.
import start from "./page.js";

start().catch((/** @type {unknown} */ cause) => {
  const notice = document.getElementById("splash-notice");
  if (notice) notice.textContent = `Nonet could not start (${String(cause)}). Try reloading.`;
});
