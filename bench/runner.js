// Runs the benchmark's WASM for `src/node.rs`. The first line of input holds the puzzles. Each
// later one names a function, and is answered with its result and the CPU seconds that it took.
const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");

const code = new WebAssembly.Module(readFileSync(process.argv[2]));
const wasm = /** @type {Record<string, (byte?: number) => number>} */ (new WebAssembly.Instance(code).exports);

const lines = createInterface({ input: process.stdin });
lines.once("line", (puzzles) => {
  for (const byte of Buffer.from(puzzles)) wasm.read(byte);
  lines.on("line", (name) => {
    const start = process.cpuUsage();
    const result = wasm[name]() >>> 0;
    const { user, system } = process.cpuUsage(start);
    console.log(result, (user + system) / 1e6);
  });
});
