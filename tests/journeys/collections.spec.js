// Keeping a list, working through it, curating it, and having it on another device.
import { readFileSync } from "node:fs";
import { generated, keep, rows } from "../support/collections.js";
import { link } from "../support/devices.js";
import { download, downloadedPath, expectAccessible, pick } from "../support/files.js";
import { solutions } from "../support/plain-solver.js";
import { Paper } from "../support/paper.js";
import { expect, Player, test } from "../support/player.js";
import { CLASHING, PUZZLES, shifted, TWO_SOLUTIONS } from "../support/puzzles.js";

const { easy, medium, hard } = PUZZLES;
const choose = ({ page }, label, option) => page.getByRole("combobox", { name: label }).selectOption({ label: option });
const names = (player) => rows(player).locator("b");
const heading = ({ page }, name) => page.getByRole("heading", { name, exact: true });

async function solve(player) {
  await expect(player.cells.first()).toBeVisible();
  await player.fill(solutions(await player.line())[0]);
}

async function rename(player, name) {
  await player.button("More").click();
  await player.dialog.getByRole("textbox", { name: "Name" }).first().fill(name);
  await player.button("Rename").click();
}

async function remove(player) {
  await player.button("More").click();
  await player.button("Delete this collection").click();
}

test("a kept list survives a reload, marks what is solved, and Next puzzle stays inside it", async ({ player }) => {
  const { page } = player;
  const lines = generated("--level beginner --clues 70-72 --count 3");
  await keep(player, "Zoë's <b>best", lines);
  await page.reload();
  await rows(player).nth(1).getByRole("link").click();
  for (const [solved, next] of [[1, lines[2]], [2, lines[0]]]) {
    await solve(player);
    await expect(player.result).toContainText(`${solved} of 3 solved in “Zoë's <b>best”`);
    await player.button("Next puzzle").click();
    await expect.poll(() => player.line()).toBe(next);
    await page.reload();
  }
  await solve(player);
  await player.button("Next puzzle").click();
  await expect(page.getByText("3 of 3 solved")).toBeVisible();
  await expect(rows(player)).toContainText([/Solved in/, /Solved in/, /Solved in/]);
  await expectAccessible(player);
});

test("a collection is graded, sorted, filtered, rid of disguised duplicates with undo, and saved", async ({ player }) => {
  const { page } = player;
  await keep(player, "Mixed", [hard.line, easy.line, shifted(hard, 3).line, TWO_SOLUTIONS, medium.line]);
  await expect(rows(player)).toContainText([/Hard · SE/, /Easy · SE/, /Duplicate of 1/, /Several solutions/, /Medium · SE/]);
  await player.button("Remove duplicates").click();
  await player.button("Remove puzzle 4").click();
  await expect(player.toast).toContainText("2 puzzles removed.");
  await choose(player, "Order", "Easiest first");
  await expect(names(player)).toHaveText(["Puzzle 2", "Puzzle 5", "Puzzle 1"]);
  await player.button("More").click();
  expect(await download(player, "Download")).toEqual({ name: "Mixed.txt", content: `${easy.line}\n${medium.line}\n${hard.line}\n` });
  await player.button("Close").click();

  await player.button("Undo").click();
  await choose(player, "Level", "Hard");
  await expect(names(player)).toHaveText(["Puzzle 1", "Puzzle 3"]);
  await rename(player, "Best");
  await expect(heading(player, "Best")).toBeVisible();
  await remove(player);
  await expect(page.getByText("A collection is a list")).toBeVisible();
  await player.button("Undo").click();
  await expect(heading(player, "Best")).toBeVisible();
  await page.reload();
  await expect(page.getByText("0 of 5 solved")).toBeVisible();
});

test("it follows the player to another tab and device, and changes made offline meet", async ({ newPlayer }) => {
  const [phone, laptop] = [await newPlayer(), await newPlayer()];
  await keep(phone, "Travel", [easy.line, medium.line, hard.line]);
  const address = phone.page.url();
  await link(phone, laptop);
  const tab = new Player(await laptop.page.context().newPage());
  for (const { page } of [phone, laptop, tab]) await page.goto(address);
  for (const player of [phone, laptop, tab]) await expect(rows(player)).toHaveCount(3);

  await laptop.page.context().setOffline(true);
  await laptop.button("Remove puzzle 1").click();
  await expect(rows(tab)).toHaveCount(2);
  await rename(phone, "Holiday");
  await laptop.page.context().setOffline(false);
  for (const player of [phone, laptop]) {
    await expect(heading(player, "Holiday")).toBeVisible();
    await expect(names(player)).toHaveText(["Puzzle 2", "Puzzle 3"]);
  }
  await remove(phone);
  await expect(laptop.page.getByRole("alert")).toContainText("may have been deleted");
});

test("a batch from the generator is in the export, goes with the deletion, and comes back from the file", async ({ player }) => {
  const { page } = player;
  await page.goto("/collections");
  await page.getByText("Have a collection made").click();
  await page.getByLabel("Number of puzzles").fill("2");
  await player.button("Add a section").click();
  await page.getByRole("radio", { name: "Killer", exact: true }).check();
  await player.doubleTap(player.button("Make and keep"));
  await expect(rows(player)).toContainText([/Easy/, /Easy/, /Medium · Killer/, /Medium · Killer/]);

  await player.tool("Devices and data");
  const file = await download(player, "Export all my data");
  expect(JSON.parse(file.content).collections.map(({ name, puzzles }) => [name, puzzles.length])).toEqual([["My puzzles", 4]]);
  await player.button("Delete all my data").click();
  await player.button("Delete for good").click();
  await expect(player.cells.first()).toBeVisible();
  await page.goto("/collections");
  await expect(page.getByText("A collection is a list")).toBeVisible();

  await page.goto("/open");
  await pick(player, file);
  await player.button("Restore 1 collection").click();
  await expect(page.getByText("holds no game")).toHaveCount(0);
  await page.getByRole("link", { name: "See collections" }).click();
  await expect(page.getByRole("link", { name: /My puzzles/ })).toContainText("0 of 4 solved");
});

test("10,000 puzzles are kept with only a screenful drawn, and one more is refused", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const { page } = player;
  const lines = Array.from({ length: 10_000 }, (_, place) => (place === 9_999 ? hard : easy).line);
  await page.goto("/open");
  await pick(player, { name: "long.txt", content: [...lines, easy.line].join("\n") });
  await expect(page.getByText("a collection holds 10,000 puzzles")).toBeVisible();
  await keep(player, "Long", lines);
  await expect(rows(player).first()).toBeVisible();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const last = page.getByRole("link", { name: /Puzzle 10,000/ });
  await expect(last).toBeInViewport();
  expect(await rows(player).count()).toBeLessThan(25);
  await last.tap();
  await expect.poll(() => player.line()).toBe(hard.line);
  await page.goBack();
  await expect(last).toBeInViewport();
});

test("Play the next passes over a puzzle that has no solution", async ({ player }) => {
  await keep(player, "Mixed", [CLASHING, easy.line]);
  await expect(rows(player).nth(1)).toContainText("Easy");
  await player.page.getByRole("link", { name: "Play the next" }).click();
  await expect.poll(() => player.line()).toBe(easy.line);
});

test("a printed collection has its name and its puzzles' numbers", async ({ player }) => {
  await keep(player, "Sunday", [easy.line, medium.line, hard.line]);
  await player.button("Remove puzzle 2").click();
  await player.page.getByRole("link", { name: "Print" }).click();
  await expect(player.button("Download PDF")).toBeEnabled();
  expect((await download(player, "Download PDF")).name).toBe("Sunday.pdf");
  const paper = await Paper.of(readFileSync(await downloadedPath(player, "Download PDF")));
  const pages = await Promise.all(Array.from({ length: paper.count }, (_, index) => paper.text(index + 1)));
  expect([...new Set(pages.join(" ").match(/Puzzle \d/g))]).toEqual(["Puzzle 1", "Puzzle 3"]);
});

test("an export with one game brings its collection back with it", async ({ player, newPlayer }) => {
  await keep(player, "Sunday", [easy.line, medium.line]);
  await (await player.play(easy.line)).type(1, 2, "3");
  await player.tool("Devices and data");
  const [file, other] = [await download(player, "Export all my data"), await newPlayer()];
  await other.page.goto("/open");
  await pick(other, file);
  await other.button("Restore games and collections").click();
  await expect(other.page.getByText("1 game restored")).toBeVisible();
  await other.page.getByRole("link", { name: "See collections" }).click();
  await expect(other.page.getByRole("link", { name: /Sunday/ })).toBeVisible();
});
