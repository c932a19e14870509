// Drawing a pattern in the workbench, and getting a puzzle with its clues there.
import { expectAccessible } from "../support/files.js";
import { solutions } from "../support/plain-solver.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const shape = (line) => line.replace(/[^.]/g, "x");

test("a pattern is drawn by dragging and by keys, refused with its reason, and filled at a level", async ({ player }) => {
  const { page } = await player.open("/workbench");
  await player.button("Make a puzzle from a pattern of cells").click();
  const squares = player.dialog.getByRole("group", { name: "Cells with a clue" }).getByRole("button");
  await player.dialog.getByLabel("Symmetry").selectOption({ label: "Half turn" });
  await squares.nth(18).hover();
  await page.mouse.down();
  for (let at = 19; at <= 26; at++) await squares.nth(at).hover();
  await page.mouse.up();
  await squares.nth(26).focus();
  await player.press("ArrowDown", "Space");
  await expect(player.dialog.getByRole("status")).toHaveText("20 clues");
  await player.button("Find a puzzle").click();
  await expect(player.dialog.getByRole("alert")).toContainText("Rows 1 and 2 share their boxes");
  await expectAccessible(player);

  await player.open(`/workbench/${PUZZLES.hard.line}`);
  await player.button("Make a puzzle from a pattern of cells").click();
  await player.dialog.getByLabel("Level").selectOption({ label: "Medium" });
  await player.button("Find a puzzle").click();
  await expect(player.dialog).toBeHidden();
  await expect(page.getByRole("group", { name: "Difficulty" })).toContainText("Medium");
  const line = await player.line();
  expect([shape(line), solutions(line).length]).toEqual([shape(PUZZLES.hard.line), 1]);
  await player.button("Undo").click();
  await expect.poll(() => player.line()).toBe(PUZZLES.hard.line);
});

test("each tap of a finger marks its own cell, and moves nothing", async ({ newPlayer }) => {
  const player = await (await newPlayer({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true })).open("/workbench");
  await player.button("Make a puzzle from a pattern of cells").tap();
  const squares = player.dialog.getByRole("group", { name: "Cells with a clue" }).getByRole("button");
  const before = await squares.first().boundingBox();
  for (const at of [0, 1, 2, 3, 1]) await squares.nth(at).tap();
  await expect(player.dialog.getByRole("status")).toHaveText("3 clues");
  expect(await squares.first().boundingBox()).toEqual(before);
  await expect(player.button("Find a puzzle")).toBeInViewport({ ratio: 1 });
});
