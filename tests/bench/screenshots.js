// Draws made-up Sudoku apps in many styles, for the benchmark of reading pictures:
// `node bench/screenshots.js FOLDER [COUNT [SEED]]`. No training data is made this way.
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { PUZZLES } from "../support/puzzles.js";
import { seeded } from "./support.js";

const [folder, count = 200, seed = 1] = process.argv.slice(2);
const below = seeded(Number(seed));
const oneOf = (items) => items[below(items.length)];
const chance = (percent) => below(100) < percent;

const FONTS = ["DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono", "Nimbus Sans", "URW Gothic", "URW Bookman", "P052", "serif"];
const SCREENS = [[390, 844, 3], [360, 740, 2], [412, 915, 1], [820, 1180, 1], [1280, 800, 1], [1920, 1080, 1]];

/** Each is the styles that set the cells and boxes of one kind of board apart. */
const BOARDS = {
  ruled: ({ thin, thick }) => `.board { background: ${thick}; gap: 2px; padding: 2px } .box { background: ${thin}; gap: 1px }`,
  heavy: ({ thin, thick }) => `.board { background: ${thick}; gap: 5px; padding: 5px } .box { background: ${thin}; gap: 2px }`,
  borderless: ({ thin, thick }) => `.board { background: ${thick}; gap: 2px } .box { background: ${thin}; gap: 1px }`,
  panels: ({ thin }) => `.board { gap: 7px } .box { background: ${thin}; gap: 1px; padding: 1px; border-radius: 8px; overflow: hidden }`,
  tiles: ({ tint }) => `.board { gap: 8px } .box { gap: 3px } .cell { border-radius: 16%; background: ${tint} }`,
  chequered: ({ thin, tint }) => `.board, .box { background: ${thin}; gap: 1px } .box:nth-child(odd) .cell { background: ${tint} }`,
  ticks: ({ thin, thick, ground }) => `.board { background: ${thick}; gap: 2px }
    .cell { background: linear-gradient(${thin}, ${thin}) right / 1px 60% no-repeat, linear-gradient(${thin}, ${thin}) bottom / 60% 1px no-repeat ${ground} }`,
};

function theme() {
  const [hue, isDark] = [below(360), chance(40)];
  const shade = (strength, saturation = 12) => `hsl(${hue} ${saturation}% ${isDark ? 6 + 0.9 * strength : 100 - strength}%)`;
  const base = oneOf([0, 0, 4, 10]);
  return {
    ground: shade(base, oneOf([0, 15, 45])),
    tint: shade(base + 7 + below(8), 30),
    lit: shade(base + 18 + below(12), 70),
    thin: shade(base + 18 + below(30)),
    thick: shade(50 + below(48), oneOf([5, 60])),
    ink: shade(82 + below(18)),
    entry: chance(80) ? shade(55 + below(12), 75) : shade(58),
  };
}

/** A proper puzzle with its digits renamed, and some of its other cells played. */
function game() {
  const { line, solution } = PUZZLES[oneOf(["beginner", "easy", "medium", "hard", "master"])];
  const [shift, played, noted, isTurned] = [below(9), oneOf([0, 15, 40, 80]), oneOf([0, 0, 40, 100]), chance(50)];
  return [...line].map((_, index) => {
    const at = isTurned ? (index % 9) * 9 + Math.floor(index / 9) : index;
    const digit = ((Number(solution[at]) + shift) % 9) + 1;
    if (line[at] !== ".") return { digit, isClue: true };
    if (chance(played)) return { digit: chance(3) ? below(9) + 1 : digit };
    return { notes: chance(noted) ? [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((note) => note === digit || chance(22)) : [] };
  });
}

function app(cells, side, board) {
  const [colours, selected, centresNotes] = [theme(), chance(75) ? below(81) : -1, chance(20)];
  const cell = (at) => {
    const { digit, isClue, notes } = cells[at];
    const isPeer = selected >= 0 && (at % 9 === selected % 9 || Math.floor(at / 9) === Math.floor(selected / 9));
    const light = at === selected ? "selected" : digit && digit === cells[selected]?.digit ? "same" : isPeer ? "peer" : "";
    const place = (note) => `<i style="grid-area: ${Math.ceil(note / 3)} / ${((note - 1) % 3) + 1}">${note}</i>`;
    const content = digit ? `<b>${digit}</b>` : centresNotes ? `<small>${notes.join("")}</small>` : `<p>${notes.map(place).join("")}</p>`;
    return `<div class="cell ${isClue ? "clue" : ""} ${light}">${content}</div>`;
  };
  const nine = (draw) => Array.from({ length: 9 }, (_, index) => draw(index)).join("");
  const inBox = (box, index) => Math.floor(box / 3) * 27 + (box % 3) * 3 + Math.floor(index / 3) * 9 + (index % 3);
  const clue = oneOf(["", "font-weight: 700", "font-weight: 700", `background: ${colours.tint}; border-radius: 50%`]);
  return `<style>
    body { display: flex; flex-wrap: wrap; gap: 24px; place-content: center; align-items: center; height: 100vh; margin: 0;
      background: ${colours.ground}; color: ${colours.ink}; font: 18px "${oneOf(FONTS)}" }
    h1 { width: 100%; margin: 0; font-size: 20px; text-align: center }
    .board, .box, .cell p, .keys { display: grid; grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr)) }
    .board { width: ${side}px; height: ${side}px; box-sizing: border-box; font-size: ${(side / 9) * (0.5 + below(30) / 100)}px }
    .cell { display: grid; place-items: center; background: ${colours.ground}; color: ${colours.entry}; line-height: 0 }
    .cell b { display: grid; place-items: center; width: 88%; height: 88%; font-weight: 400 }
    .cell p { width: 92%; height: 92%; margin: 0; place-items: center }
    .cell i, .cell small { font-size: ${(side / 9) * (0.22 + below(8) / 100)}px; font-style: normal; opacity: 0.8 }
    .clue { color: ${colours.ink} } .clue b { ${clue} }
    ${BOARDS[board](colours)}
    .board .box .cell.peer { background-color: ${colours.tint} }
    .board .box .cell:is(.same, .selected) { background-color: ${colours.lit} }
    .selected b { ${oneOf(["", `background: ${colours.entry}; color: ${colours.ground}`, `outline: 3px solid ${colours.entry}`])} }
    .keys { gap: 4px } .keys div { padding: 12px 24px; border: 1px solid ${colours.thin}; font-size: 26px }
    </style><h1>Mistakes: 1/3 · Medium · 04:27</h1>
    <div class="board">${nine((box) => `<div class="box">${nine((index) => cell(inBox(box, index)))}</div>`)}</div>
    <div class="keys">${nine((index) => `<div>${index + 1}</div>`)}</div>`;
}

mkdirSync(folder, { recursive: true });
const [browser, rows] = [await chromium.launch(config.use.launchOptions), ["file\tgrid\tsource\tkind\tclues"]];
for (let number = 1; number <= count; number++) {
  const [[width, height, deviceScaleFactor], cells, board] = [oneOf(SCREENS), game(), oneOf(Object.keys(BOARDS))];
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.setContent(app(cells, width < height ? width - 16 : 380 + below(height - 480), board));
  const name = `${number}-${board}.${chance(70) ? "png" : "jpg"}`;
  await page.screenshot({ path: `${folder}/${name}`, ...(name.endsWith("jpg") && { quality: 60 }) });
  await page.close();
  const line = (isShown) => cells.map((cell) => (isShown(cell) && cell.digit) || ".").join("");
  rows.push([name, line(() => true), "drawn", "screenshot", line((cell) => cell.isClue)].join("\t"));
}
writeFileSync(`${folder}/expected.tsv`, `${rows.join("\n")}\n`);
await browser.close();
