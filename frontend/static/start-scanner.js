// Decodes one picture, and reads it in WebAssembly. app/src/pages/scan/scanner.rs is the other end.
import start, { maxSide, read } from "./scanner.js";

self.onmessage = async (/** @type {MessageEvent<[Blob, Float32Array]>} */ { data: [file, corners] }) => {
  const [bitmap, module] = await Promise.allSettled([createImageBitmap(file), start()]);
  // The page hears of an error as it does of a script that did not load.
  if (module.status === "rejected") return reportError(module.reason);
  if (bitmap.status === "rejected") return self.postMessage(null);
  try {
    const { width, height, data } = pixelsOf(bitmap.value);
    const { reading, straightened } = read(width, height, data, corners);
    self.postMessage([reading, straightened && (await asFile(straightened))]);
  } catch (cause) {
    self.postMessage([{ message: String(cause) }]);
  }
};

/** @param {ImageBitmap} bitmap */
function pixelsOf(bitmap) {
  const scale = Math.min(1, maxSide() / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = canvas(width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** @param {ImageData} pixels */
function asFile(pixels) {
  const context = canvas(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

/**
 * @param {number} width
 * @param {number} height
 */
function canvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}
