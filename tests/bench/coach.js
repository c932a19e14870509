// Drills, reviews and "Why not?" in the page's own worker, timed from the request to the answer.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { CLI } from "../support/server.js";
import { report, withBrowser } from "./support.js";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"];
const HARDEST = new URL("../../../shared/data/9x9/forum_hardest_1106.txt", import.meta.url);
const SEEDS = [0, 1, 2, 3, 4];
const symbols = "letters";

const nonet = (args, input) => String(execFileSync(CLI, [...args, "--json"], { input })).trim().split("\n").map((line) => JSON.parse(line));
const cellAt = (index) => ({ row: Math.floor(index / 9) + 1, col: (index % 9) + 1 });
const openCells = (line) => [...line].flatMap((value, index) => (value === "." ? [index] : []));

/** Runs in the page: the worker's answer, and how long it took. */
function ask(request) {
  window.worker ??= new Worker(`${document.body.dataset.assets}/start-worker.js`, { type: "module" });
  return new Promise((resolve, reject) => {
    const start = performance.now();
    window.worker.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("done" in message) resolve({ answer: message.done, time: performance.now() - start });
      if ("failed" in message) reject(new Error(message.failed));
    };
    window.worker.postMessage(JSON.stringify(request));
  });
}

/** A game with much to review: it fills the cells in row order, with hints, stalls and undone mistakes. */
function clumsyGame({ puzzle, solution }) {
  const events = [];
  const act = (played, action) => events.push({ id: `${events.length + 1}-${"0".repeat(16)}`, at: 0, played, action });
  const enter = (played, index, digit) => act(played, { edit: { changes: [{ digit: { cell: cellAt(index), digit, was: null } }] } });
  openCells(puzzle).forEach((index, move) => {
    if (move % 3 === 0) act(1000, "hint");
    if (move % 4 === 0) {
      enter(1000, index, (solution[index] % 9) + 1);
      act(1000, { undo: [events.at(-1).id] });
    }
    enter(move % 5 === 0 ? 120_000 : 5000, index, +solution[index]);
  });
  act(0, { finish: { board: solution, time: 0, date: "2026-01-01" } });
  return { id: "0".repeat(32), puzzle, events };
}

await withBrowser(async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await page.goto("/games");
  const run = async (times, request) => {
    const { answer, time } = await page.evaluate(ask, request);
    if (!answer.Ok) throw new Error(`no answer to ${JSON.stringify(request)}`);
    times.push(time);
    return answer.Ok;
  };
  await run([], { FindDrill: { technique: "xy-chain", seed: 0, symbols } });

  const [finding, marking] = [[], []];
  for (const { id: technique } of nonet(["techniques"])) {
    for (const seed of SEEDS) {
      const drill = await run(finding, { FindDrill: { technique, seed: seed + finding.length, symbols } });
      const { place, remove } = drill.lesson.step;
      await run(marking, { MarkDrill: { drill, answer: { place, remove }, symbols } });
    }
  }
  report("find a drill", finding);
  report("mark a drill", marking);

  const generated = LEVELS.flatMap((level) => nonet(["generate", "--level", level, "--count", String(SEEDS.length), "--seed", "1"]));
  const sets = [["generated", generated]];
  if (existsSync(HARDEST)) sets.push(["hardest known", nonet(["solve"], readFileSync(HARDEST, "utf8").split("\n").slice(0, 5).join("\n"))]);
  for (const [name, puzzles] of sets) {
    const [reviewing, proving] = [[], []];
    let unchecked = 0;
    for (const { puzzle, solution } of puzzles) {
      unchecked += (await run(reviewing, { ReviewGame: clumsyGame({ puzzle, solution }) })).unchecked;
      const known = { board: { size: 9, changes: [] }, marking: "none", taught: [] };
      const enough = proving.length + 4;
      for (const index of openCells(puzzle)) {
        const [target, times] = [{ ...cellAt(index), digit: (solution[index] % 9) + 1 }, []];
        if ((await run(times, { AskWhyNot: { puzzle, known, target, symbols } })).proof) proving.push(...times);
        if (proving.length === enough) break;
      }
    }
    report(`review, ${name} (${unchecked} digits unchecked)`, reviewing);
    report(`why not, ${name}`, proving);
  }
});
