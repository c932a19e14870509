// Playing one game from the first visit to the finish.
import { expect, test } from "../support/player.js";
import { CLASHING, FIVE_SOLUTIONS, FREEZING, PUZZLES, TWO_SOLUTIONS } from "../support/puzzles.js";

const { easy, beginner } = PUZZLES;

test("a first visit shows a puzzle at once, and asks no other host for anything", async ({ player, server }) => {
  const requests = [];
  player.page.context().on("request", (request) => requests.push(request.url()));
  await player.open();
  await expect(player.cells).toHaveCount(81);
  const line = await player.line();
  await expect(player.page.locator("[role=gridcell][aria-readonly=true]")).toHaveCount(line.replaceAll(".", "").length);
  const analysis = await player.page.request.post("/api/v1/analyse", { data: { puzzle: line } });
  expect(await analysis.json()).toMatchObject({ solutions: "unique", level: "easy" });
  expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
});

test("digits, notes, erase, undo and redo work by keyboard, and clashes are marked", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 1, "5");
  await expect(player.cell(1, 1)).toHaveAttribute("data-value", "9");

  await player.press("ArrowRight", "Shift+Digit3", "Shift+Digit4", "9");
  await expect(player.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: 9, clash");
  await expect(player.cell(1, 1)).toHaveAttribute("aria-invalid", "true");
  await player.press("Delete");
  await expect(player.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: empty, corner notes 3 4");
  await player.press("Control+z");
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "9");
  await player.press("Control+z", "Control+z");
  await expect(player.cell(1, 2)).toHaveText("3");
  await player.press("Control+y");
  await player.expectShown(1, 2, "34");
});

test("the same works by touch, and the keypad counts what is left", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await player.play(easy.line);
  const three = player.button("3");
  await expect(three).toHaveAccessibleDescription("8 left");
  await player.cell(1, 2).tap();
  await three.tap();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
  await expect(three).toHaveAccessibleDescription("7 left");
  await player.button("Erase").tap();
  await player.button("Notes").tap();
  await expect(three).toHaveCSS("border-top-style", "dashed");
  await three.tap();
  await expect(player.cell(1, 2)).toHaveAccessibleName(/empty, corner notes 3$/);
  await player.button("Undo").tap();
  await player.button("Undo").tap();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
  await player.button("Redo").tap();
  await expect(player.cell(1, 2)).toHaveText("");
});

test("candidates follow each move with no server, and keep the player's strike-outs", async ({ player }) => {
  await player.play(easy.line);
  await player.page.context().setOffline(true);
  await player.button("Candidates").click();
  await player.expectShown(1, 3, "1235");
  await player.type(1, 3, "Shift+Digit2");
  await player.type(1, 2, "3");
  await player.expectShown(1, 3, "15");
  await player.press("Delete");
  await player.button("Candidates").click();
  await expect(player.cell(1, 3)).toHaveText("");
  await player.button("Candidates").click();
  await player.expectShown(1, 3, "135");
});

test("a wrong digit's peers get their notes back when it is erased or undone", async ({ player }) => {
  await player.play(easy.line);
  await player.menu("Fill in notes");
  await player.type(1, 2, "1");
  await player.expectShown(1, 3, "235");
  await player.press("Delete");
  await player.expectShown(1, 3, "1235");
  await player.press("1", "Control+z");
  await player.expectShown(1, 3, "1235");
});

test("a digit typed twice is one move, and undo stays out of the previous puzzle", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "3", "3", "Control+z");
  expect(await player.line()).toBe(easy.line);
  await player.press("3");
  await player.button("New game").click();
  await player.button("Start").click();
  await expect.poll(() => player.line()).not.toBe(`93${easy.line.slice(2)}`);
  await expect(player.button("Undo")).toBeDisabled();
  await player.press("Control+z");
  await player.page.goBack();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
});

test("the finish gives the time, hints and mistakes, keeps its time, and offers the next puzzle", async ({ player }) => {
  await player.play(beginner.line);
  await player.type(1, 2, "1", "Delete", "h");
  await expect(player.hint).toContainText("Look at");
  await player.fill(beginner.solution);
  const result = player.page.getByRole("region", { name: "Result" });
  await expect(result).toContainText(/Solved in \d+:\d\d\s*1 hint, 1 mistake\./);

  const [words, time] = [await result.textContent(), await player.seconds()];
  await player.press("Control+z");
  await player.page.waitForTimeout(1500);
  await player.press("Control+y");
  await player.reload();
  await expect(result).toHaveText(words);
  expect(await player.seconds()).toBe(time);

  await player.button("Next puzzle").click();
  await expect(result).toBeHidden();
  await expect(player.page.locator(".level")).toContainText("Beginner");
});

test("the timer counts through a stall, but not while paused or out of view", async ({ player }) => {
  const setHidden = (hidden) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await player.page.clock.install();
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.page.clock.fastForward("05:00");
  await expect(player.clock).toHaveText(/^5:/);

  await player.press("p");
  await expect.poll(() => player.line()).toBe(".".repeat(81));
  await player.page.clock.fastForward("10:00");
  await player.button("Resume").click();
  await setHidden(true);
  await player.page.clock.fastForward("10:00");
  await setHidden(false);
  await player.page.clock.fastForward("01:00");
  await expect(player.clock).toHaveText(/^6:/);
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
});

test("mistakes are marked as the setting says, on request, and a cell can be revealed", async ({ player }) => {
  const choose = async (setting) => {
    await player.menu("Settings");
    await player.dialog.getByRole("radio", { name: setting, exact: true }).check();
    await player.press("Escape");
  };
  const invalid = player.page.locator("[aria-invalid]");
  await player.play(easy.line);
  await player.type(1, 2, "1");
  await player.type(1, 9, "9");
  await expect(player.cell(1, 9)).toHaveAccessibleName(/clash/);
  await expect(player.cell(1, 2)).toHaveAccessibleName(/: 1$/);
  await choose("Against the solution");
  await expect(player.cell(1, 2)).toHaveAccessibleName(/wrong/);
  await choose("Off");
  await expect(invalid).toHaveCount(0);
  await player.menu("Check now");
  await expect(invalid).toHaveCount(2);
  await player.menu("Reveal cell");
  await expect(player.cell(1, 9)).toHaveAttribute("data-value", easy.solution[8]);
});

test("a checkpoint and a restart bring back a board, and can be undone", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.menu("Checkpoints");
  await player.dialog.getByLabel("Name").fill("<b>Before</b> the guess");
  await player.press("Enter");
  await player.type(1, 3, "1");
  await player.menu("Restart");
  await expect.poll(() => player.line()).toBe(easy.line);
  await player.menu("Checkpoints");
  await player.dialog.getByText("<b>Before</b> the guess").click();
  await expect.poll(() => player.line()).toBe(`93${easy.line.slice(2)}`);
  await player.press("Control+z", "Control+z");
  await expect.poll(() => player.line()).toBe(`931${easy.line.slice(3)}`);
});

test("going back with a dialog open, or restarting during a pause, just works", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.button("New game").click();
  await player.button("Start").click();
  await expect(player.button("Undo")).toBeDisabled();
  await player.menu("Fill in notes");
  await player.menu("Checkpoints");
  await player.page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");

  await player.press("p");
  await player.menu("Restart");
  await expect.poll(() => player.line()).toBe(easy.line);
});

test("a bad link names its cause", async ({ player }) => {
  for (const [link, cause] of [
    [easy.line.slice(1), "80 cells"],
    [`${easy.line.slice(0, 80)}x`, "row 9, column 9"],
    ["zZZZ", "cut short"],
  ]) {
    await player.page.goto(`/p/${link}`);
    await expect(player.button("New game")).toBeVisible();
    await expect(player.page.getByRole("alert")).toContainText(cause);
  }
});

test("a puzzle that is not proper says so before play", async ({ player }) => {
  for (const [line, warning] of [
    [CLASHING, /row \d, column \d and at row \d, column \d/],
    [FREEZING, /more than one/],
    [FIVE_SOLUTIONS, /more than one/],
    [".".repeat(81), /more than one/],
  ]) {
    await player.play(line);
    await expect(player.page.getByRole("alert")).toContainText(warning);
  }
});

test("either solution of a puzzle with two wins", async ({ player }) => {
  for (const [second, fourth] of [["416", "641"], ["641", "416"]]) {
    await player.play(TWO_SOLUTIONS);
    await player.fill(TWO_SOLUTIONS.replace("...", second).replace("...", fourth));
    await expect(player.page.getByRole("region", { name: "Result" })).toBeVisible();
    await player.page.goto("about:blank");
  }
});
