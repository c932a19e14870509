// Main-thread work for each move, from a Chromium trace, and memory over a long game.
// A move's work is the thread's time in script, style, layout and paint, from its key press or
// click until its frame is painted. The second figure is the wall time of every task until the next
// move, which adds the browser's own overhead, waiting for a core, the upload and the clock's ticks.
import { PUZZLES } from "../support/puzzles.js";
import { report, withBrowser } from "./support.js";

const KEYS = 120;
const KEYS_A_TURN = 10;
const BETWEEN_MOVES_MS = 150;
const LONG_GAME = 5000;
const WORK = /^(EventDispatch|FunctionCall|TimerFire|FireAnimationFrame|RunMicrotasks|M..orGC|ParseHTML|UpdateLayoutTree|Layout|HitTest|PrePaint|Paint|Layerize|Commit)$/;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const isInput = (e) => e.name === "EventDispatch" && ["keydown", "pointerdown"].includes(e.args.data.type);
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

/** The moves of each player. They take turns, so that a machine whose speed drifts slows all alike. */
async function traceMoves(browser, players, puzzle, slowdown) {
  const settle = () => new Promise((done) => setTimeout(done, BETWEEN_MOVES_MS));
  await browser.startTracing(undefined, { categories: ["devtools.timeline", "toplevel"] });
  for (let start = 0; start < KEYS; start += KEYS_A_TURN) {
    for (const player of players) {
      // A slowed page keeps a core busy, so only one is slowed at a time.
      await player.session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      let cursor;
      for (const { index, key } of script(puzzle).slice(start, start + KEYS_A_TURN)) {
        if (index !== cursor) {
          await player.page.mouse.click(player.boxes[index].x, player.boxes[index].y);
          await settle();
        }
        cursor = index;
        await player.press(key);
        await settle();
      }
      await player.session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
  }
  const trace = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const inputs = trace.filter(isInput).sort((a, b) => a.ts - b.ts);
  return [...new Set(inputs.map(({ pid }) => pid))].map((pid) => movesIn(trace.filter((e) => e.pid === pid)));
}

/** Each move's milliseconds of `work`, and of `all` tasks until the next move. */
function movesIn(trace) {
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
    // The last move of a turn has a long wait after it.
    if (task.ts - lastInput < 2000 * BETWEEN_MOVES_MS) move.all += task.dur / 1000;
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
    if (!name.includes(only)) continue;
    const [states, players] = [["new game", `after ${LONG_GAME} moves`, "only a digit changes"], []];
    for (const [before, prepare] of [[0], [LONG_GAME], [0, doTheLeast]]) {
      const player = await newPlayer(device);
      await player.prefer({ show_candidates: candidates });
      if (before > 0) await upload(player, puzzle, before);
      await player.play(puzzle.line);
      await player.page.locator(".level b", { hasText: /\w/ }).waitFor();
      player.boxes = await player.cells.evaluateAll((cells) =>
        cells.map((cell) => cell.getBoundingClientRect()).map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
      );
      if (prepare) await player.page.evaluate(prepare);
      player.session = await player.page.context().newCDPSession(player.page);
      players.push(player);
    }
    const slowTimes = (await traceMoves(browser, players, puzzle, slowdown)).map((moves, place) => {
      const slow = report(`${name}, ${states[place]}`, moves.map(({ work }) => work));
      report("  every task until the next move", moves.map(({ all }) => all));
      return slow;
    });
    console.log(`95% against the floor: ${slowTimes.slice(0, 2).map((time) => (time / slowTimes[2]).toFixed(2)).join(" and ")}\n`);
    for (const { page } of players) await page.context().close();
  }
  if ("memory".includes(only)) await memoryOverALongGame(await newPlayer());
});
