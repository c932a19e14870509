// A double tap, Back or a wide selection costs the player nothing.
import { markFullHouse } from "../support/drills.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard, medium, 4: tiny } = PUZZLES;
const listed = ({ page }) => page.getByRole("listitem");

async function saveCheckpoint(player, name = "") {
  await player.menu("Checkpoints");
  await player.dialog.getByLabel("Name").fill(name);
  await player.press("Enter");
}

test("a double tap on a bin deletes one game, and Undo brings back all that were deleted", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 390, height: 844 } });
  for (const { line } of [easy, medium, hard]) await (await player.play(line)).type(2, 3, "1");
  await player.go("My games");
  const bin = player.page.getByRole("button", { name: "Delete" }).first();
  await player.doubleTap(bin);
  await expect(player.toast).toContainText("Game deleted.");
  await expect(listed(player)).toHaveCount(2);
  await bin.click();
  await expect(player.toast).toContainText("2 games deleted.");
  await player.button("Undo").click();
  await expect(listed(player)).toHaveCount(3);
});

test("checkpoints have names of their own, and a double tap deletes one, with undo", async ({ player }) => {
  await player.play(easy.line);
  for (const name of ["", "", "Guess", "Guess"]) await saveCheckpoint(player, name);
  await player.menu("Checkpoints");
  await player.doubleTap(player.button("Delete Guess (2)"));
  await expect(listed(player).locator("b")).toHaveText(["Guess", "Checkpoint 2", "Checkpoint 1"]);
  await player.button("Undo", player.dialog).click();
  for (const name of ["Checkpoint 1", "Guess", "Guess (2)"]) await player.button(`Delete ${name}`).click();
  await player.button("Save").click();
  await player.menu("Checkpoints");
  await expect(listed(player).locator("b")).toHaveText(["Checkpoint 3", "Checkpoint 2"]);
});

for (const viewport of [{ width: 360, height: 640 }, { width: 1280, height: 800 }]) {
  test(`a double tap on the last Apply or the last key leaves the result in view at ${viewport.width}`, async ({ newPlayer }) => {
    const player = await newPlayer({ viewport });
    await player.play(tiny.line);
    await player.fill(tiny.solution, 1);
    await player.press("h");
    for (const stage of ["Which technique?", "Show why"]) await player.button(stage).click();
    await player.doubleTap(player.button("Apply"));
    await player.menu("Play again");
    await expect(player.result).toBeHidden();
    await player.fill(tiny.solution, 1);
    await player.cell(4, 3).click();
    await player.doubleTap(player.button("2"));
    await player.page.waitForTimeout(500);
    await expect(player.result).toBeVisible();
    await expect(player.dialog).toBeHidden();
  });
}

test("a double tap on a drill's Check leaves its verdict, and one on Menu leaves the menu open", async ({ player }) => {
  await player.open("/drill/full-house");
  await expect(player.button("Check")).toBeVisible();
  await expect.poll(() => player.line()).toMatch(/\d/);
  await markFullHouse(player);
  await player.doubleTap(player.button("Check"));
  await player.page.waitForTimeout(500);
  await expect(player.button("Next")).toBeVisible();

  await player.play(easy.line);
  await expect(player.about).toBeVisible();
  await player.doubleTap(player.button("Menu"));
  await expect(player.dialog).toBeVisible();
});

test("a digit changes one cell after a double tap, and is a note in cells that see each other", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "1");
  await player.type(2, 9, "1");
  await player.cell(1, 2).dblclick();
  await player.press("5");
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "5");
  await expect(player.cell(2, 9)).toHaveAttribute("data-value", "1");
  await player.press("Control+z", "Control+z", "Control+z", "Control+a", "5");
  await player.expectShown(1, 2, "5");
  expect(await player.line()).toBe(easy.line);
  await player.press("Control+z");
  await player.fill(easy.solution);
  await expect(player.result).toContainText("3 mistakes");
});

test("a checkpoint comes back with the notes that it showed", async ({ player }) => {
  await player.play(easy.line);
  await player.menu("Fill in notes");
  await player.type(1, 2, "3");
  await saveCheckpoint(player);
  await player.type(1, 3, "Delete");
  await player.menu("Checkpoints");
  await player.dialog.getByText("Checkpoint 1").click();
  await player.expectShown(1, 3, "125");
  await player.type(1, 2, "Delete");
  await player.expectShown(1, 3, "1235");
});

test("a solved board stays solved, and Back after Next puzzle shows it", async ({ player }) => {
  await player.play(tiny.line);
  await player.fill(tiny.solution);
  await player.type(1, 2, "3", "Delete", "Control+z", "Control+a", "Delete");
  expect(await player.line()).toBe(tiny.solution);
  await player.button("Next puzzle").click();
  await expect(player.result).toBeHidden();
  await player.reload();
  await player.page.goBack();
  await expect(player.result).toContainText("Solved in");
  expect(await player.line()).toBe(tiny.solution);
});

test("Restart says what it did, and offers a fresh clock", async ({ player }) => {
  await player.page.clock.install();
  await player.play(easy.line);
  await player.page.clock.fastForward("02:00");
  await player.menu("Restart");
  await expect(player.toast).toHaveText("There was no move to clear. The clock starts again.");
  await expect(player.clock).toHaveText(/^0:/);

  await player.type(1, 2, "3");
  await player.page.clock.fastForward("02:00");
  await player.menu("Restart");
  await expect(player.toast).toContainText("Undo brings it back");
  await player.menu("Restart");
  await expect(player.toast).toContainText("clear already");
  await player.button("Fresh clock").click();
  await expect(player.clock).toHaveText(/^0:/);
  await player.button("Bring it back").click();
  await expect(player.clock).toHaveText(/^2:/);
  await player.button("Undo").click();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
});

test("notes that are filled in at the start save no game until the first move", async ({ player }) => {
  await player.prefer({ fill_notes_at_start: true });
  await player.play(hard.line);
  await player.play(easy.line);
  await player.expectShown(1, 3, "1235");
  await player.type(1, 2, "3");
  await player.reload();
  await player.expectShown(1, 3, "125");
  await player.go("My games");
  await expect(listed(player)).toHaveText([/Easy/]);
});
