// Books: their recipes, addresses, fonts and pictures.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { downloadedPath, pick } from "../support/files.js";
import { Paper } from "../support/paper.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";
import { CLI } from "../support/server.js";

const DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

const choose = ({ page }, name) => page.getByRole("radio", { name, exact: true }).check();
const pdf = async (player) => readFileSync(await downloadedPath(player, "Download PDF"));
/** The names of a PDF's fonts. That of a subset starts with six capitals and a plus. */
const fonts = (bytes) => [...new Set(bytes.toString("latin1").match(/(?<=\/BaseFont \/)\S+/g))];

test("a graded book has sections and embedded fonts, and its address and its command make it again", async ({ player }) => {
  const { page } = player;
  await page.goto("/print");
  await page.getByLabel("Number of puzzles").fill("3");
  await player.button("Add a section").click();
  await choose(player, "Killer");
  await page.getByLabel("Number of puzzles").fill("1");
  await choose(player, "2");
  await choose(player, "6×9 in");
  await page.getByLabel("Title").fill("Ωραία & Ёжик + Zoe\u0308");
  await page.getByText("Margins, footer and large print").click();
  await page.getByLabel("Gutter").fill("0.25in");
  await page.getByLabel("Your own footer").fill("-Zoë's Press");
  await page.getByLabel("Answers on a page").fill("4");
  const bytes = await pdf(player);

  const book = await Paper.of(bytes);
  expect([book.count, await book.size(4)]).toEqual([4, [432, 648]]);
  expect(await book.text(2)).toMatch(/Ωραία & Ёжик \+ Zoë · Easy.*Puzzle 3.*-Zoë's Press/);
  expect(await book.text(3)).toMatch(/Medium Killer.*Puzzle 4/);
  expect(await book.text(4)).toMatch(/^Answers.*Puzzle 1.*Puzzle 4/);
  expect(fonts(bytes)).toEqual([expect.stringMatching(/^[A-Z]{6}\+Inter/), expect.stringMatching(/^[A-Z]{6}\+Inter/)]);
  expect(bytes.toString("latin1").match(/\/FontFile\d/g)).toHaveLength(2);

  const command = (await page.locator("code").textContent()).replace(/--pdf \S+$/, "--pdf -");
  expect(execFileSync("sh", ["-c", command], { env: { PATH: `${dirname(CLI)}:${process.env.PATH}` } }).equals(bytes)).toBe(true);
  await page.reload();
  expect((await pdf(player)).equals(bytes)).toBe(true);
  await player.tool("Worksheets");
  await page.getByRole("link", { name: "Make your last sheet again" }).click();
  await expect(page.getByLabel("Title")).toHaveValue(/Ёжик/);
  expect((await pdf(player)).equals(bytes)).toBe(true);
});

test("a typed number stays as it is, and a refusal says what was typed", async ({ player }) => {
  const { page } = player;
  await page.goto("/print");
  await page.getByRole("switch", { name: "Class set" }).check();
  await page.getByLabel("Pupils").fill("25");
  const count = page.getByLabel("Number of puzzles for each pupil");
  await choose(player, "1");
  await count.fill("1");
  await choose(player, "4");
  await expect(page.getByText("10 pages, with cells")).toBeVisible();
  await expect(count).toHaveValue("1");
  await count.fill("25");
  await expect(page.getByRole("alert")).toHaveText("25 puzzles for each of 25 pupils make 625, and a class set holds 400.");
  await count.fill("2.5");
  await expect(page.getByRole("alert")).toContainText("a whole number from 1, not 2.5.");
});

test("a file is printed in sections, with a font for its title's script, and saved as pictures", async ({ player }) => {
  const { page } = player;
  await page.goto("/print");
  await choose(player, "A collection or file");
  await pick(player, { name: "mine.txt", content: `${PUZZLES.hard.line}\n${PUZZLES.easy.line}` });
  await page.getByRole("switch", { name: "A section for each level" }).check();
  await page.getByLabel("Title").fill("Սուդոկու");
  await expect(page.getByRole("alert")).toContainText("without a font file");
  await page.getByText("Margins, footer and large print").click();
  await page.getByLabel("Add a font").setInputFiles(DEJAVU);
  const bytes = await pdf(player);
  expect(await (await Paper.of(bytes)).text(1)).toMatch(/Սուդոկու ?· Easy/);
  expect(fonts(bytes).join()).toMatch(/[A-Z]{6}\+DejaVu/);
  expect(bytes.length).toBeLessThan(60_000);

  await page.getByText("Save as pictures").click();
  const archive = readFileSync(await downloadedPath(player, "Download PNG files"));
  expect([...new Set(archive.toString("latin1").match(/(puzzle|answer)-\d\.png/g))]).toEqual(["puzzle-1.png", "answer-1.png", "puzzle-2.png", "answer-2.png"]);
  // The pictures are stored as they are, so the first can be read out of the archive.
  const first = archive.subarray(archive.indexOf("PNG") - 1, archive.indexOf("IEND") + 8);
  expect(execFileSync(CLI, ["scan", "-"], { input: first, encoding: "utf8" }).trim()).toBe(PUZZLES.easy.line);
});
