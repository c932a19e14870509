// Main-thread work for each move, from a Chromium trace, and memory over a long game.
// A move's work is the thread's time in script, style, layout and paint, from its key press or
// click until its frame is painted. The second figure is the wall time of every task until the next
// move, which adds the browser's own overhead, waiting for a core, the upload and the clock's ticks.
import { PUZZLES } from "../support/puzzles.js";
import { report, withBrowser } from "./support.js";

const MOVES = 120;
const LONG_GAME = 5000;
const WORK = /^(EventDispatch|FunctionCall|TimerFire|FireAnimationFrame|RunMicrotasks|M..orGC|ParseHTML|UpdateLayoutTree|Layout|HitTest|PrePaint|Paint|Layerize|Commit)$/;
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

/** Each move's milliseconds of `work`, and of `all` tasks until the next move. */
function movesIn(trace) {
  const isInput = (e) => e.name === "EventDispatch" && ["keydown", "pointerdown"].includes(e.args.data.type);
  const { pid, tid } = trace.find(isInput);
  const events = trace.filter((e) => e.pid === pid && e.tid === tid && e.dur).sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const moves = [];
  let [lastInput, counted] = [-Infinity, 0];
  for (const task of events.filter((e) => e.name === "ThreadControllerImpl::RunTask")) {
    const parts = events.filter(({ ts }) => ts >= task.ts && ts < task.ts + task.dur);
    const input = parts.find(isInput);
    // The modifier of a chord and its key are one move.
    if (input && input.ts - lastInput > 120_000) moves.push({ work: 0, all: 0 });
    const move = moves.at(-1);
    if (!move) continue;
    if (input) [lastInput, move.isPainted] = [input.ts, false];
    move.all += task.dur / 1000;
    for (const part of parts.filter(({ name }) => WORK.test(name) && !move.isPainted)) {
      // What is nested in a part is counted with it.
      if (part.ts < counted) continue;
      move.work += (part.tdur ?? part.dur) / 1000;
      counted = part.ts + part.dur;
    }
    move.isPainted ||= parts.some(({ name }) => name === "Paint");
  }
  return moves;
}

/** Has each input change one digit and do nothing else, which shows what this machine allows. */
function doTheLeast() {
  const digit = document.querySelector("[aria-readonly]").firstChild;
  const change = (event) => {
    event.stopImmediatePropagation();
    if (!["Shift", "Control"].includes(event.key)) digit.data = digit.data === "1" ? "2" : "1";
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, change, true);
}

async function memoryOverALongGame(player) {
  await player.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...input) => {
      const made = await instantiate(...input);
      window.wasmMemory ??= made.instance.exports.memory;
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
    for (const [state, before, prepare] of [
      ["new game", 0],
      [`after ${LONG_GAME} moves`, LONG_GAME],
      ["only a digit changes", 0, doTheLeast],
    ]) {
      const title = `${name}, ${state}`;
      if (!title.includes(only)) continue;
      const player = await newPlayer(device);
      await player.prefer({ show_candidates: candidates });
      if (before > 0) await upload(player, puzzle, before);
      await player.play(puzzle.line);
      await player.page.locator(".level b", { hasText: /\w/ }).waitFor();
      player.boxes = await player.cells.evaluateAll((cells) =>
        cells.map((cell) => cell.getBoundingClientRect()).map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
      );
      if (prepare) await player.page.evaluate(prepare);
      const moves = await traceMoves(browser, player, puzzle, slowdown);
      report(title, moves.map(({ work }) => work));
      report("  every task until the next move", moves.map(({ all }) => all));
      await player.page.context().close();
    }
  }
  if ("memory".includes(only)) await memoryOverALongGame(await newPlayer());
});
