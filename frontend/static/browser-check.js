// Says why the page will not start. It is ES5, so that a browser of any age can run it.
(function () {
  function hasWebAssembly() {
    // A function that returns a vector: SIMD is the newest thing that the page asks of Safari.
    var bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array(bytes)));
    } catch (refusal) {
      return false;
    }
  }

  function hasModuleWorkers() {
    var isAsked = false;
    try {
      // Only a browser that has them asks for the type. Throwing keeps the worker from starting.
      new Worker("", Object.defineProperty({}, "type", { get: function () { isAsked = true; throw new Error(); } }));
    } catch (stop) {
      return isAsked;
    }
    return false;
  }

  var tooOld = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  var notice = /** @type {HTMLElement} */ (document.getElementById("splash-notice"));
  if (!(hasWebAssembly() && "HTMLDialogElement" in window && hasModuleWorkers())) {
    tooOld.removeAttribute("hidden");
    return;
  }
  addEventListener("error", function (event) {
    if (event.target instanceof HTMLScriptElement) notice.textContent = notice.getAttribute("data-not-loaded");
  }, true);
})();
