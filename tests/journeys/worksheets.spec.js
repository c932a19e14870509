// Making a worksheet, rendering its PDF, scanning it, and printing a game.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { expectAccessible } from "../support/files.js";
import { Paper } from "../support/paper.js";
import { solutions } from "../support/plain-solver.js";
import { expect, test } from "../support/player.js";
import { PUZZLES, TWO_SOLUTIONS } from "../support/puzzles.js";
import { CLI } from "../support/server.js";

const choose = ({ page }, name) => page.getByRole("radio", { name, exact: true }).check();
const digits = (text) => text.replace(/[^1-9]/g, "");

async function downloaded(player) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.button("Download PDF").click()]);
  return readFile(await file.path());
}

test("a worksheet's codes scan, open its puzzles and match its answers, and the terminal writes the same file", async ({ player }) => {
  const { page } = await player.open();
  await player.menu("Worksheets");
  await choose(player, "Hard");
  await choose(player, "6");
  await choose(player, "Letter");
  await expect(page.getByLabel("Number of puzzles")).toHaveValue("6");
  await page.getByLabel("Number of puzzles").fill("7");
  await page.getByLabel("Title").fill("Zoë's <b>class</b> (5\\6)");
  await expect(page.getByText("3 pages, with cells")).toBeVisible();
  await expectAccessible(player);
  const bytes = await downloaded(player);

  const command = (await page.locator("code").textContent()).replace(/--pdf \S+$/, "--pdf -");
  const env = { PATH: `${dirname(CLI)}:${process.env.PATH}` };
  expect(execFileSync("sh", ["-c", command], { env }).equals(bytes)).toBe(true);

  const paper = await Paper.of(bytes);
  expect([paper.count, await paper.size(1)]).toEqual([3, [612, 792]]);
  expect(await paper.text(1)).toContain("Zoë's <b>class</b> (5\\6)");
  const printed = await Paper.of(await page.pdf({ preferCSSPageSize: true }));
  expect([printed.count, await printed.size(1)]).toEqual([3, [612, 792]]);
  expect(await printed.text(1)).not.toMatch(/Download|Worksheets|Menu/);

  const codes = await paper.codes(1);
  expect(codes.map((code) => code.scanned)).toEqual(codes.map((code) => code.link));
  expect(new Set(codes.map((code) => code.scanned)).size).toBe(6);
  const line = await (await player.open(codes[1].scanned)).line();
  await expect(page.locator(".level b")).toHaveText("Hard");
  await player.button("Hint").click();
  await expect(player.hint).toBeVisible();
  const second = async (number) => digits((await paper.text(number)).split(/Puzzle \d/)[2]);
  expect(await second(1)).toBe(digits(line));
  // The key draws the givens first, and then the rest.
  const rest = [...solutions(line)[0]].filter((_, index) => line[index] === ".");
  expect(await second(3)).toBe(digits(line) + rest.join(""));
});

test("the densest codes scan too: 25×25, six on a page", async () => {
  const flags = "generate --size 25 --level beginner --seed 1 --per-page 6 --site https://sudoku.example --pdf -";
  const paper = await Paper.of(execFileSync(CLI, flags.split(" ")));
  const [{ link, scanned }] = await paper.codes(1);
  expect(await paper.size(1)).toEqual([595, 842]);
  expect(scanned).toBe(link);
  expect(execFileSync(CLI, ["solve", scanned], { encoding: "utf8" })).toMatch(/^[1-9A-P]{625}\n$/);
});

test("a class set of the puzzle in hand gives each pupil another copy", async ({ player }) => {
  const { page } = await player.play(PUZZLES.medium.line);
  await player.menu("Worksheets");
  await choose(player, "The one I am playing");
  await page.getByRole("switch", { name: "Class set" }).check();
  await page.getByRole("switch", { name: "Answer key" }).uncheck();
  await page.getByLabel("Pupils").fill("61");
  await expect(page.getByRole("alert")).toHaveText("A class set is for 2 to 60 pupils, not 61.");
  await expect(player.button("Download PDF")).toBeDisabled();
  await page.getByLabel("Pupils").fill("4");
  await expect(page.getByText("1 page, with cells")).toBeVisible();
  const links = (await (await Paper.of(await downloaded(player))).codes(1)).map((code) => code.scanned);
  const lines = execFileSync(CLI, ["convert", "--to", "line", ...links], { encoding: "utf8" }).trim().split("\n");
  expect(new Set(lines.flatMap((line) => solutions(line))).size).toBe(4);
  expect(lines.map((line) => digits(line).length)).toEqual(Array(4).fill(digits(PUZZLES.medium.line).length));

  await page.goto(`/print?puzzle=${TWO_SOLUTIONS}`);
  await choose(player, "The one I am playing");
  await expect(page.getByRole("alert")).toContainText("does not have exactly one solution");
});

test("a game prints as its level and its board on one page, even when paused", async ({ newPlayer }) => {
  const player = await newPlayer({ colorScheme: "dark" });
  const { page } = await player.play(PUZZLES.easy.line);
  await player.type(1, 2, "3");
  await expect(page.locator(".level b")).toHaveText("Easy");
  const line = await player.line();
  await player.button("Pause").click();
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await player.menu("Print");
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  expect((await Paper.of(await page.pdf())).count).toBe(1);
  await page.emulateMedia({ media: "print" });
  const shown = (await page.locator("body").innerText()).replace(/Sudoku|SE \d\.\d|\s/g, "");
  expect(shown).toBe(`Easy${digits(line)}`);
  await expect(player.cell(1, 1)).toHaveCSS("color", "rgb(0, 0, 0)");
});
