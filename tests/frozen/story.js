// What one player does to make a release's frozen files, and what must come back from them.
import { markFullHouse } from "../support/drills.js";
import { expect } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard, medium, 4: tiny, 16: large } = PUZZLES;
const open = (player, name) => player.go("My games").then(() => player.page.getByRole("link", { name }).first().click());

/** The marks on the easy puzzle, as a screen reader says them while candidates are hidden. */
const MARKS = {
  1: "Row 1, column 2: 3",
  2: "Row 1, column 3: empty, corner notes 1 5, 5 red",
  9: "Row 2, column 1: empty, corner notes 4, centre notes 2 7, green",
};

/** Plays five games that between them hold every kind of event, and changes two settings. */
export async function tell(player) {
  await player.play(hard.line);
  await player.type(1, 1, "5");
  await remove(player, /Hard/);

  await player.play(medium.line);
  await player.menu("Fill in notes");
  await player.press("h");
  await player.button("Yes, complete", player.hint).click();
  await expect(player.hint).toContainText("Look at");
  await player.press("Escape");
  await hintUntilAnElimination(player);
  await remove(player, /Medium/);
  await player.button("Undo").click();

  await player.play(tiny.line);
  await player.type(1, 2, "3", "Backspace");
  await player.menu("Check now");
  await player.menu("Reveal cell");
  await player.fill(tiny.solution);
  await expect(player.page.getByRole("region", { name: "Result" })).toBeVisible();

  await player.play(large.line);
  await player.type(1, 1, "g");

  await player.play(easy.line);
  await player.type(1, 2, "3");
  for (const name of ["Dropped", "Before the guess"]) {
    await player.menu("Checkpoints");
    await player.dialog.getByLabel("Name").fill(name);
    await player.press("Enter");
  }
  await player.menu("Checkpoints");
  await player.button("Delete Dropped").click();
  await player.press("Escape");
  await player.type(2, 1, "x", "4", "c", "2", "7", "v", "5", "z");
  await player.type(1, 3, "Shift+Digit1", "Shift+Digit5", "v", "q", "5", "2", "z");
  await player.button("Candidates").click();
  await player.type(9, 1, "Shift+Digit6", "Control+z", "Control+y");
  await player.button("Candidates").click();
  await player.type(1, 9, "2", "Control+z");
  await expect.poll(() => player.seconds()).toBeGreaterThanOrEqual(3);
  await player.press("p", "p");

  await player.menu("Settings");
  await player.dialog.getByRole("radio", { name: "Dark", exact: true }).check();
  await player.dialog.getByRole("radio", { name: "Off", exact: true }).check();
  await player.press("Escape");
}

async function remove(player, name) {
  await expect(player.page.locator(".level b")).toHaveText(name);
  await player.go("My games");
  await player.page.getByRole("listitem").filter({ hasText: name }).getByRole("button", { name: "Delete" }).click();
}

async function hintUntilAnElimination(player) {
  for (let isRun = false; !isRun; ) {
    await player.press("h");
    for (const stage of ["Which technique?", "Show why"]) await player.button(stage, player.hint).click();
    const apply = player.button(/^Apply( all)?$/, player.hint);
    isRun = (await apply.textContent()) === "Apply all";
    await apply.click();
    await expect(player.hint).toBeHidden();
  }
}

export async function expectTheMarks(player) {
  await expect.poll(() => player.line()).toBe(`93${easy.line.slice(2)}`);
  for (const [index, said] of Object.entries(MARKS)) await expect(player.cells.nth(Number(index))).toHaveAccessibleName(said);
  await player.button("Candidates").click();
  // Its row, column and box leave it 5 and 6, and 6 was struck out.
  await expect(player.cell(9, 1)).toHaveAccessibleName("Row 9, column 1: empty, candidates 5");
  await player.button("Candidates").click();
}

export async function expectTheGames(player) {
  await player.page.goto("/games");
  await expect(player.page.getByRole("listitem")).toContainText([
    /Easy 9×9\s*0:\d\d · 1 of 51 filled/,
    /16×16\s*0:\d\d · 1 of \d+ filled/,
    /Medium 9×9/,
    /Beginner 4×4\s*Solved in 0:\d\d/,
  ]);
  await expect(player.page.getByRole("listitem")).toHaveCount(4);

  await open(player, /4×4/);
  await expect(player.page.getByRole("region", { name: "Result" })).toContainText("No hints, 1 mistake, 1 check, 1 revealed cell");
  await open(player, /16×16/);
  await expect.poll(() => player.line()).toBe(`G${large.line.slice(1)}`);

  await open(player, /Easy 9×9/);
  player.side = 9;
  await expectTheMarks(player);
  expect(await player.seconds()).toBeGreaterThanOrEqual(3);
  await player.button("Redo").click();
  await expect(player.cell(1, 9)).toHaveAttribute("data-value", "2");
  await player.menu("Checkpoints");
  await expect(player.dialog.getByRole("listitem")).toContainText(["Before the guess"]);
  await player.dialog.getByText("Before the guess").click();
  await expect(player.cell(2, 1)).toHaveAccessibleName("Row 2, column 1: empty");
}

export async function expectTheSettings(player) {
  await expect(player.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.menu("Settings");
  await expect(player.dialog.getByRole("radio", { name: "Off", exact: true })).toBeChecked();
  await player.press("Escape");
}

/** Gets one drill right: the last empty cell of a house. */
export async function drill(player) {
  await player.open("/drill/full-house");
  await expect(player.button("Check")).toBeVisible();
  await markFullHouse(player);
  await player.button("Check").click();
  await expect(player.page.getByText("1 of 5 in a row")).toBeVisible();
}

export async function expectTheDrill(player) {
  await player.open("/drill/full-house");
  await expect(player.page.getByText("1 of 5 in a row")).toBeVisible();
}
