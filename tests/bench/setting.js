// The workbench's answer to a setter's edit, timed from the key or click to the words on the page.
import { existsSync, readFileSync } from "node:fs";
import { DATA } from "../support/data.js";
import { PUZZLES } from "../support/puzzles.js";
import { Setter } from "../support/setter.js";
import { report, seeded, withBrowser } from "./support.js";

const LINKS = `${DATA}/variants/links.tsv`;
/** An edit that is not answered by then counts as this long. */
const PATIENCE_MS = 3000;
const TARGET_MS = 200;
const RULES_PER_PUZZLE = 16;

/** Runs in the page: `window.answer` gives the times from the next edit to its verdict and to all its facts. */
function awaitAnswer(patience) {
  window.answer = new Promise((resolve) => {
    const listening = new AbortController();
    let input, start, verdict;
    for (const type of ["keydown", "pointerup", "paste"]) {
      addEventListener(type, (event) => (input = event.timeStamp), { capture: true, signal: listening.signal });
    }
    const end = (facts) => {
      listening.abort();
      observer.disconnect();
      resolve(start && { verdict: verdict ?? patience, facts });
    };
    const observer = new MutationObserver(() => {
      const isChecking = document.querySelector(".status b").textContent === "Checking…";
      if (isChecking) start ??= input;
      if (isChecking || !start) return;
      verdict ??= performance.now() - start;
      if (!document.querySelector(".report").textContent.includes("Working it out")) end(performance.now() - start);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(end, patience, patience);
  });
}

async function timed({ page }, edit) {
  await page.evaluate(awaitAnswer, PATIENCE_MS);
  await edit();
  const answer = await page.evaluate(() => window.answer);
  if (!answer) throw new Error(`an edit changed nothing at ${page.url()}`);
  return answer;
}

function reportAnswers(name, answers) {
  const share = answers.filter(({ facts }) => facts <= TARGET_MS).length / answers.length;
  report(`${name}: verdict`, answers.map(({ verdict }) => verdict));
  report(`${name}: all facts (${Math.round(100 * share)}% in ${TARGET_MS} ms)`, answers.map(({ facts }) => facts));
}

const cellAt = (index) => 10 * Math.floor(index / 9) + (index % 9) + 11;

async function editLinks(player) {
  const setter = new Setter(await player.open("/workbench"));
  const rows = readFileSync(LINKS, "utf8").trim().split("\n").slice(1).map((row) => row.split("\t"));
  const [below, edits] = [seeded(12345), {}];
  const time = async (name, edit) => (edits[name] ??= []).push(await timed(player, edit));
  const paste = (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  };
  for (const [, , solution, , link] of rows.filter(([size]) => size === "9")) {
    await player.button("Clear").dispatchEvent("click");
    await setter.headline.getByText("Empty grid").waitFor();
    await player.page.evaluate(paste, link);
    await setter.headline.getByText(/^Proper/).waitFor();
    const line = await player.line();
    const any = (isGiven) => {
      const cells = [...line].flatMap((symbol, index) => ((symbol !== ".") === isGiven ? [index] : []));
      return cells[below(cells.length)];
    };
    const [empty, given] = [any(false), any(true)];
    const undo = () => time("undo", () => player.press("Control+z"));
    await setter.click(cellAt(empty));
    await time("add a given", () => player.press(solution[empty]));
    await undo();
    if (given !== undefined) {
      await setter.click(cellAt(given));
      await time("erase a given", () => player.press("Delete"));
      await undo();
    }
    if (!(await player.page.locator("details.drawn").isVisible())) continue;
    await (await setter.list()).first().waitFor();
    const removers = player.page.locator(".drawn").getByRole("button", { name: /^Remove/ });
    const remover = removers.nth(below(await removers.count()));
    await time("remove a rule", () => remover.press("Enter"));
    await player.page.locator(".drawn summary").dispatchEvent("click");
  }
  for (const [name, answers] of Object.entries(edits)) reportAnswers(`links, ${name}`, answers);
  reportAnswers("links, every edit", Object.values(edits).flat());
}

const sum = (digits) => digits.reduce((total, digit) => total + digit, 0);
const pairs = (digits) => digits.slice(1).map((digit, place) => [digits[place], digit]);
const differ = (digits) => new Set(digits).size === digits.length;

/** For each tool: a rule's length, and whether it fits these digits. */
const TOOLS = {
  Thermometer: [4, (digits) => pairs(digits).every(([low, high]) => low < high)],
  Arrow: [4, ([circle, ...shaft]) => circle === sum(shaft)],
  Cage: [3, differ],
  "White dot": [2, ([a, b]) => Math.abs(a - b) === 1],
  "Whisper line": [4, (digits) => pairs(digits).every(([a, b]) => Math.abs(a - b) >= 5)],
  "Renban line": [4, (digits) => differ(digits) && Math.max(...digits) - Math.min(...digits) === 3],
};

/** Free cells, one next to another, in which the solution keeps the tool's rule. */
function findPlace(tool, solution, taken, below) {
  const [length, fits] = TOOLS[tool];
  const steps = tool === "Cage" || length === 2 ? [1, -1, 10, -10] : [1, -1, 10, -10, 9, -9, 11, -11];
  const digitIn = (cell) => (cell % 10 ? Number(solution[9 * Math.floor(cell / 10) + (cell % 10) - 10]) : NaN);
  for (let tries = 0; tries < 20_000; tries++) {
    const cells = [cellAt(below(81))];
    while (cells.length < length) cells.push(cells.at(-1) + steps[below(steps.length)]);
    const digits = cells.map(digitIn);
    if (digits.every(Boolean) && differ(cells) && !cells.some((cell) => taken.has(cell)) && fits(digits)) return { cells, digits };
  }
  return undefined;
}

/** Draws rules that fit a hidden solution, and then adds givens until the puzzle is proper. */
async function drawFromEmpty(player) {
  const [names, rules, givens] = [Object.keys(TOOLS), [], []];
  const mixtures = [...names.map((name) => [name]), ...names.map((name, place) => [name, names.at(place - 1), names.at(place - 3)])];
  for (const [place, mixture] of mixtures.entries()) {
    const setter = new Setter(await player.open("/workbench"));
    const { solution } = PUZZLES[["easy", "medium", "hard", "expert"][place % 4]];
    const [below, taken] = [seeded(777 + place), new Set()];
    for (let count = 0; count < RULES_PER_PUZZLE; count++) {
      const tool = mixture[count % mixture.length];
      const found = findPlace(tool, solution, taken, below);
      if (!found) continue;
      found.cells.forEach((cell) => taken.add(cell));
      await setter.choose(tool);
      // The rule is on the board as it grows, so only its last tap or key is timed.
      const actions = found.cells.map((cell) => () => setter.click(cell));
      if (tool === "Cage") actions.push(...[...String(sum(found.digits))].map((numeral) => () => player.press(numeral)));
      for (const action of actions.slice(0, -1)) await action();
      rules.push(await timed(player, actions.at(-1)));
      await player.press("Enter");
    }
    await player.press("Escape");
    for (const open = [...Array(81).keys()]; (await setter.headline.textContent()) !== "Proper puzzle"; ) {
      const [index] = open.splice(below(open.length), 1);
      await setter.click(cellAt(index));
      givens.push(await timed(player, () => player.press(solution[index])));
    }
  }
  reportAnswers("from empty, draw a rule", rules);
  reportAnswers("from empty, then add a given", givens);
}

await withBrowser(async ({ newPlayer }) => {
  await drawFromEmpty(await newPlayer());
  if (existsSync(LINKS)) await editLinks(await newPlayer());
});
