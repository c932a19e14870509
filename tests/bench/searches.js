// Hints, short paths, slips and new puzzles in the page's own worker, timed from the request to the answer.
import { existsSync, readFileSync } from "node:fs";
import { report, withBrowser } from "./support.js";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"];
const SYMMETRIES = "none rotate-180 rotate-90 left-right top-bottom both-mirrors diagonal anti-diagonal both-diagonals full".split(" ");
const BLANK = { board: { size: 9, changes: [] }, marking: "none", taught: [] };
const HARDEST = new URL("../../../shared/data/9x9/forum_hardest_1106.txt", import.meta.url);

/** Runs in the page: `window.job(request)` gives the worker's answer and how long it took. */
function startWorker() {
  const worker = new Worker(`${document.body.dataset.assets}/start-worker.js`, { type: "module" });
  window.job = (request) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      worker.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if ("done" in message) resolve({ answer: message.done, time: performance.now() - start });
        if ("failed" in message) reject(new Error(message.failed));
      };
      worker.postMessage(JSON.stringify(request));
    });
}

/** Runs in the page: follows hints to the end, as a player without notes. */
async function followHints({ puzzle, known }) {
  const hints = [];
  for (;;) {
    const { answer, time } = await window.job({ AskHint: { puzzle, known, symbols: "letters" } });
    if (answer === "solved") return hints;
    const steps = answer.steps.map((lesson) => lesson.step);
    hints.push({ time, isSingle: /single$|full-house/.test(steps[0].technique) });
    known.taught.push(...steps.flatMap((step) => step.remove));
    for (const { row, col, digit } of steps.flatMap((step) => step.place)) {
      known.board.changes.push({ digit: { cell: { row, col }, digit, was: null } });
    }
  }
}

/** Runs in the page: the puzzle with its first clue changed to a digit that clashes with nothing, if there is one. */
async function mistyped(puzzle) {
  const line = (await window.job({ Examine: puzzle })).answer.puzzle;
  const changed = [..."123456789"].map((digit) => line.replace(/\d/, digit)).filter((other) => other !== line);
  for (const other of changed) {
    if (!(await window.job({ Examine: other })).answer.clash) return other;
  }
  return changed[0];
}

await withBrowser(async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await page.goto("/games");
  await page.evaluate(startWorker);
  const generate = (request) => page.evaluate((Generate) => window.job({ Generate }), request);
  const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
  await generate({ level: "master" });

  const puzzles = {};
  for (const level of LEVELS) {
    const bySymmetry = [];
    for (const symmetry of SYMMETRIES) {
      const made = [];
      for (const seed of seeds(9)) made.push(await generate({ level, symmetry, seed }));
      bySymmetry.push({ symmetry, times: made.map(({ time }) => time).sort((a, b) => a - b) });
      (puzzles[level] ??= []).push(...made.slice(0, 2).map(({ answer }) => answer.Ok));
    }
    const slowest = bySymmetry.sort((a, b) => b.times[4] - a.times[4])[0];
    report(`generate ${level}, slowest symmetry (${slowest.symmetry})`, slowest.times);
  }
  for (const request of [
    { clues: { min: 20, max: 20 } },
    { clues: { min: 20, max: 20 }, symmetry: "rotate-180" },
    { size: 16, level: "expert" },
    { size: 25, level: "medium" },
  ]) {
    const times = [];
    for (const seed of seeds(9)) times.push((await generate({ ...request, seed })).time);
    report(`generate ${JSON.stringify(request).replaceAll(/["{}]/g, "")}`, times);
  }

  for (const rule of ["killer", "jigsaw", "diagonal", "windoku"]) {
    for (const level of LEVELS.slice(2)) {
      const made = [];
      for (const seed of seeds(9)) made.push(await generate({ rules: [rule], level, symmetry: "rotate-180", seed }));
      report(`generate ${rule} ${level}`, made.map(({ time }) => time));
      if (rule === "killer") puzzles[`killer ${level}`] = made.slice(0, 3).map(({ answer }) => answer.Ok);
    }
  }

  if (existsSync(HARDEST)) {
    puzzles.hardest = readFileSync(HARDEST, "utf8").split("\n").filter((line, index) => line && index % 50 === 0);
  }
  for (const [level, lines] of Object.entries(puzzles)) {
    const [hints, paths] = [[], []];
    for (const puzzle of lines) {
      hints.push(...(await page.evaluate(followHints, { puzzle, known: BLANK })));
      const Trace = { puzzle, start: BLANK, top: "extreme", guesses: false, symbols: "letters" };
      paths.push(await page.evaluate(async (Trace) => (await window.job({ Trace })).time, Trace));
    }
    const runs = hints.filter(({ isSingle }) => !isSingle);
    report(`hint, ${level}${runs.length ? ", with no single at hand" : ""}`, (runs.length ? runs : hints).map(({ time }) => time));
    report(`short path, ${level}`, paths);
  }
  const examinations = [];
  for (const puzzle of LEVELS.flatMap((level) => puzzles[level])) {
    const Examine = await page.evaluate(mistyped, puzzle);
    examinations.push(await page.evaluate(async (Examine) => (await window.job({ Examine })).time, Examine));
  }
  report("slips and all other facts of a mistyped puzzle", examinations);
  // The page has an idle worker of its own as well.
  const memory = async () => (await (await import(new URL("worker.js", location.href))).default()).memory.buffer.byteLength;
  const bytes = Math.max(...(await Promise.all(page.workers().map((worker) => worker.evaluate(memory)))));
  console.log(`the worker's memory at its peak: ${(bytes / 1e6).toFixed(0)} MB`);
});
