// Main-thread work for each move, from a Chromium trace, and memory over a long game.
// A move's work is every task on the page's main thread from its key press or click until its
// frame is painted. The second figure adds all that follows before the next move: the end of
// storing, the upload, and the clock's ticks.
import { PUZZLES } from "../support/puzzles.js";
import { report, withBrowser } from "./support.js";

const MOVES = 120;
const LONG_GAME = 5000;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const emptyCells = (line) => [...line].flatMap((value, index) => (value === "." ? [index] : []));

/** Gives the player a game with this many moves, as if from another device. */
async function upload(player, { line }, moves) {
  const [side, empty] = [Math.sqrt(line.length), emptyCells(line)];
  const events = Array.from({ length: moves }, (_, move) => {
    const index = empty[move % empty.length];
    const cell = { row: Math.floor(index / side) + 1, col: (index % side) + 1 };
    const notes = { cell, layer: "corner", digits: [(move % 4) + 1], on: move % 3 > 0 };
    return { id: `${move + 1}-00000000000000aa`, at: 1, played: 900, action: { edit: { changes: [{ notes }] } } };
  });
  const data = { puzzle: line, events, digest: "0".repeat(16) };
  const answer = await player.page.request.post(`/api/v1/games/${"1".repeat(32)}/sync`, { data });
  if (!answer.ok()) throw new Error(await answer.text());
  await player.page.goto("/games");
  await player.page.getByRole("listitem").waitFor();
}

/** Moves along, and writes a note, a digit, an undo and the digit's erasure in each empty cell. */
function script({ line, solution }) {
  return emptyCells(line).flatMap((index) => {
    const digit = solution[index].toLowerCase();
    return ["Shift+Digit2", digit, "Control+z", digit, "Delete"].map((key) => ({ index, key }));
  });
}

async function traceMoves(browser, player, puzzle, slowdown) {
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const settle = () => new Promise((done) => setTimeout(done, 150));
  await browser.startTracing(player.page, { categories: ["devtools.timeline", "toplevel"] });
  let cursor;
  for (const { index, key } of script(puzzle).slice(0, MOVES)) {
    if (index !== cursor) {
      const box = player.boxes[index];
      await player.page.mouse.click(box.x, box.y);
      await settle();
    }
    cursor = index;
    await player.press(key);
    await settle();
  }
  return movesIn(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

/** Each move's milliseconds: `drawn` until its frame is painted, and `all` until the next move. */
function movesIn(trace) {
  const starts = trace.filter((e) => e.name === "EventDispatch" && ["keydown", "pointerdown"].includes(e.args.data.type));
  const named = (name) => trace.filter((e) => e.name === name && e.pid === starts[0].pid && e.tid === starts[0].tid && e.dur);
  const paints = named("Paint");
  const moves = [];
  let lastStart = -Infinity;
  for (const task of named("ThreadControllerImpl::RunTask").sort((a, b) => a.ts - b.ts)) {
    const isInTask = ({ ts }) => ts >= task.ts && ts <= task.ts + task.dur;
    const start = starts.find(isInTask);
    // The modifier of a chord and its key are one move.
    if (start && start.ts - lastStart > 120_000) moves.push({ drawn: 0, all: 0 });
    const move = moves.at(-1);
    if (!move) continue;
    if (start) [lastStart, move.isPainted] = [start.ts, false];
    move.all += task.dur / 1000;
    if (!move.isPainted) move.drawn = move.all;
    move.isPainted ||= paints.some(isInTask);
  }
  return moves;
}

async function memoryOverALongGame(player) {
  await player.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...input) => {
      const made = await instantiate(...input);
      window.wasmMemory = made.instance.exports.memory;
      return made;
    };
  });
  await player.play(PUZZLES.hard.line);
  await player.type(1, 1);
  const session = await player.page.context().newCDPSession(player.page);
  for (let moves = 1000; moves <= LONG_GAME; moves += 1000) {
    await player.page.evaluate(async () => {
      for (let move = 0; move < 1000; move++) {
        const key = String((move % 9) + 1);
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${key}`, key, bubbles: true }));
        await new Promise((done) => setTimeout(done));
      }
    });
    await session.send("HeapProfiler.collectGarbage");
    const [heap, dom] = [await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")];
    const wasm = await player.page.evaluate(() => window.wasmMemory.buffer.byteLength);
    const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
    console.log(`after ${moves} moves: JS heap ${megabytes(heap.usedSize)}, WASM ${megabytes(wasm)}, ${dom.nodes} nodes`);
  }
}

await withBrowser(async ({ browser, newPlayer }) => {
  const only = process.argv[2] ?? "";
  for (const [name, puzzle, slowdown, device, candidates] of [
    ["9×9, candidates", PUZZLES.hard, 1, {}, true],
    ["9×9, phone slowed 4 times", PUZZLES.hard, 4, PHONE, false],
    ["25×25, candidates", PUZZLES[25], 1, {}, true],
  ]) {
    for (const before of [0, LONG_GAME]) {
      const title = `${name}, after ${before} moves`;
      if (!title.includes(only)) continue;
      const player = await newPlayer(device);
      await player.prefer({ show_candidates: candidates });
      if (before > 0) await upload(player, puzzle, before);
      await player.play(puzzle.line);
      await player.page.locator(".level b", { hasText: /\w/ }).waitFor();
      player.boxes = await player.cells.evaluateAll((cells) =>
        cells.map((cell) => cell.getBoundingClientRect()).map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
      );
      const moves = await traceMoves(browser, player, puzzle, slowdown);
      report(title, moves.map(({ drawn }) => drawn));
      report("  with the work between moves", moves.map(({ all }) => all));
      await player.page.context().close();
    }
  }
  if ("memory".includes(only)) await memoryOverALongGame(await newPlayer());
});
