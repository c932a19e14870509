// Hints that teach, and watching the solver.
import { expect, test } from "../support/player.js";
import { CLASHING, PUZZLES } from "../support/puzzles.js";

const { easy, hard, master } = PUZZLES;
const next = (player, name) => player.button(name, player.hint).click();

/** Asks for a hint and goes through its stages to the reason. */
async function showReason(player) {
  await player.press("h");
  await next(player, "Which technique?");
  await next(player, "Show why");
}

test("a hint comes in stages, lights the digits that force a single, and is one move", async ({ player }) => {
  await player.play(easy.line);
  await player.button("Hint").click();
  await expect(player.hint).toContainText(/Look at box \d/);
  await expect(player.page.locator(".base")).toHaveCount(9);
  await expect(player.page.locator(".place")).toHaveCount(0);
  await next(player, "Which technique?");
  await expect(player.hint).toContainText("Hidden single");
  await next(player, "Show why");

  const [, row, col, digit] = /so r(\d)c(\d) is (\d)/.exec(await player.hint.textContent());
  expect(easy.solution[(row - 1) * 9 + (col - 1)]).toBe(digit);
  await expect(player.page.locator(".evidence").first()).toHaveText(digit);
  await next(player, "Apply");
  await expect(player.cell(+row, +col)).toHaveAttribute("data-value", digit);
  await expect(player.hint).toBeHidden();
  await player.press("Control+z");
  await expect.poll(() => player.line()).toBe(easy.line);
});

test("a wrong digit that clashes with nothing is the first hint, with the way back", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 9, "2");
  await player.type(1, 2, "1");
  await player.type(2, 1, "4", "h");
  await expect(player.hint).toContainText("One digit on the board is wrong");
  await expect(player.page.locator("[aria-invalid]")).toHaveCount(0);
  await next(player, "Show where");
  await expect(player.cell(1, 2)).toHaveAttribute("aria-invalid", "true");
  await next(player, "Go back to before it");
  await expect.poll(() => player.line()).toBe(`${easy.line.slice(0, 8)}2${easy.line.slice(9)}`);
});

test("a player with notes is asked once whether they are complete", async ({ player }) => {
  await player.play(easy.line);
  await player.menu("Fill in notes");
  await player.type(1, 2, "Shift+Digit3", "h");
  await next(player, "Yes, complete");
  await next(player, "Show where");
  await expect(player.hint).toContainText("3 in r1c2 should not have been ruled out");
  await next(player, "Restore");
  await player.reload();
  await player.press("h");
  await expect(player.hint).toContainText("Look at");
});

test("hints alone finish a hard puzzle without notes, and never repeat", async ({ player }) => {
  // Each of its many clicks on one spot waits out the guard against double taps.
  test.slow();
  await player.play(hard.line);
  const reasons = [];
  for (let line = hard.line; line.includes("."); line = await player.line()) {
    await showReason(player);
    for (;;) {
      reasons.push(await player.hint.locator("p").textContent());
      if (!(await player.button("Next step").isVisible())) break;
      await next(player, "Next step");
    }
    await next(player, "Apply");
    await expect(player.hint).toBeHidden();
    expect(await player.line()).not.toBe(line);
  }
  expect(await player.line()).toBe(hard.solution);
  expect(reasons.some((reason) => reason.includes("cannot be"))).toBe(true);
  expect(new Set(reasons).size).toBe(reasons.length);
});

test("the solver plays, pauses, jumps and walks a chain, and leaves the game untouched", async ({ player }) => {
  await player.play(master.line);
  await player.type(1, 1, "7");
  await player.menu("Watch the solver");
  const step = player.page.getByRole("region", { name: "Step" });
  await expect(step).toContainText("(1 of");
  await expect(player.cell(1, 1)).toHaveAttribute("data-value", "7");
  await player.page.getByRole("radio", { name: "The givens" }).check();
  await expect(player.cell(1, 1)).toHaveAttribute("data-value", "");

  await player.button("Forward").click();
  await expect(step).toContainText("(2 of");
  await player.button("Back").click();
  await expect(step).toContainText("(1 of");

  const steps = player.page.getByRole("listbox", { name: "Steps" });
  await steps.getByRole("option", { name: /chain/ }).first().click();
  await expect(player.page.locator(".arrows g.strong").first()).toBeAttached();
  await expect(player.page.locator(".arrows g.weak").first()).toBeAttached();
  for (const arrows of [0, 1, 2]) {
    await player.button("Next evidence").click();
    await expect(player.page.locator(".arrows g")).toHaveCount(arrows);
  }

  await player.page.getByRole("radio", { name: "Racing" }).check();
  await player.button("Play").click();
  await expect(player.button("Pause")).toBeVisible();
  await expect(step).toContainText("Solved");
  expect(await player.line()).toBe(master.solution);
  await player.page.getByRole("link", { name: "Back to the game" }).click();
  await expect.poll(() => player.line()).toBe(`7${master.line.slice(1)}`);
});

test("capped at a level the solver is stuck, and goes on by trial and error", async ({ player }) => {
  await player.open(`/watch/${master.line}`);
  const step = player.page.getByRole("region", { name: "Step" });
  await player.page.getByRole("radio", { name: "Beginner" }).check();
  await expect(player.page.getByRole("option", { name: "Stuck" })).toBeAttached();
  await player.button("End").click();
  await player.button("Go on by trial and error").click();
  await expect(step).toContainText("Guess");
  await player.page.getByRole("option", { name: "Backtrack" }).first().click();
  await expect(step).toContainText("the guess was wrong");
  await player.button("End").click();
  await expect(step).toContainText("Solved");
  expect(await player.line()).toBe(master.solution);

  await player.open(`/watch/${CLASHING}`);
  await expect(step).toContainText("Unsolvable");
});
