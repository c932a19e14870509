// Hints that teach, the other ways on, and watching the solver.
import { execFileSync } from "node:child_process";
import { expectAccessible } from "../support/files.js";
import { expect, test } from "../support/player.js";
import { CLASHING, PUZZLES } from "../support/puzzles.js";
import { CLI } from "../support/server.js";

const { easy, hard, master, 4: tiny } = PUZZLES;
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
  await expect(player.hint).toContainText(/Look at the (top|middle|bottom|centre)[a-z ]* box/);
  await expect(player.spoken).toContainText(/Look at box \d/);
  await expect(player.page.locator(".base")).toHaveCount(9);
  await expect(player.page.locator(".place")).toHaveCount(0);
  await next(player, "Which technique?");
  await expect(player.hint).toContainText("Hidden single");
  await next(player, "Show why");

  await expect(player.hint).toContainText("The ringed");
  await expect(player.hint).not.toContainText(/r\dc\d|box \d/i);
  await expect(player.spoken).toContainText(/so r\dc\d is/);
  const [, row, col, digit] = /so r(\d)c(\d) is (\d)/.exec(await player.hint.ariaSnapshot());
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

test("saying that notes are only partial can be taken back", async ({ player }) => {
  const takeBack = player.button("My notes are complete now");
  await player.play(easy.line);
  await player.type(1, 2, "Shift+Digit1", "h");
  await next(player, "No, only some");
  await takeBack.click();
  await expect(player.hint).toContainText("lost the candidate");
  await next(player, "Notes are partial");
  await expect(takeBack).toBeVisible();
  await player.menu("Fill in notes");
  await player.type(1, 2, "Shift+Digit3", "h");
  await expect(player.hint).toContainText("lost the candidate");
});

test("with coordinates, pointing at a cell's name or tapping it lights the cell", async ({ newPlayer }) => {
  const player = await newPlayer({ hasTouch: true });
  await player.prefer({ hint_places: true });
  await player.play(easy.line);
  await showReason(player);
  const [names, lit] = [player.hint.locator(".named"), player.page.locator("[data-pointed]")];
  for (const [name, act] of [[names.first(), "hover"], [names.last(), "tap"]]) {
    await name[act]();
    const [, row, col] = /^r(\d)c(\d)$/.exec(await name.textContent());
    await expect(lit).toHaveAccessibleName(new RegExp(`^Row ${row}, column ${col}`));
  }
  await player.press("Escape");
  await expect(lit).toHaveCount(0);
});

/** A puzzle whose givens are the digits of `puzzle` once its singles are used up. */
function stalled({ line }) {
  const { steps } = JSON.parse(execFileSync(CLI, ["steps", "--json", line]));
  const cells = [...line];
  for (const { place } of steps.slice(0, steps.findIndex((step) => !step.place.length))) {
    cells[(place[0].row - 1) * 9 + place[0].col - 1] = place[0].digit;
  }
  return cells.join("");
}

test("a run begins with its overview, stays the same until it is applied, and counts once", async ({ player }) => {
  await player.prefer({ show_candidates: true });
  await player.play(stalled(hard));
  const reasons = [];
  for (const leave of [() => player.press("Escape"), async () => {
    await player.hint.getByRole("link", { name: "Learn this technique" }).click();
    await player.page.getByRole("link", { name: "Back to the game" }).click();
  }, () => player.reload(), () => next(player, "Apply all")]) {
    await player.button("Hint").click();
    await expect(player.hint).toContainText(/^Where this leads\w+ eliminations?, then a digit in the /);
    await player.press("h", "h");
    await expect(player.hint).toContainText("Other ways from here");
    reasons.push(await player.hint.textContent());
    await leave();
  }
  expect(new Set(reasons).size).toBe(1);
  await expect.poll(() => player.line()).not.toBe(stalled(hard));
  await player.fill(hard.solution);
  await expect(player.result).toContainText("1 hint,");
});

test("other ways are listed by technique with what they open up, drawn, copied and applied", async ({ player }) => {
  const line = stalled(master);
  await player.play(line);
  await player.menu("Other ways from here");
  const [technique, step] = ["Technique", "Step"].map((name) => player.page.getByRole("combobox", { name }));
  const chosen = player.page.getByRole("region", { name: "Chosen step" });
  const { steps } = JSON.parse(execFileSync(CLI, ["steps", "--all", "--max-level", "master", "--json", line], { maxBuffer: 1e9 }));
  await expect(technique.getByRole("option")).toHaveCount(new Set(steps.map((it) => it.technique)).size);

  const sets = technique.getByRole("option", { name: /^ALS-XZ/ });
  await technique.selectOption(await sets.getAttribute("value"));
  await expect(step.getByRole("option")).toHaveCount(steps.filter((it) => it.technique === "als-xz").length);
  await expect(chosen).toContainText(/This step (opens|leads|leaves).*ALS-XZ/);
  const name = chosen.locator(".named", { hasText: / set$/ }).first();
  await name.hover();
  const colour = (await name.getAttribute("class")).split(" ")[1];
  await expect(player.page.locator(`[data-pointed] .${colour}`).first()).toBeVisible();
  await chosen.getByText("As forums write it").click();
  await expect(chosen.getByRole("textbox")).toHaveValue(/^\(\d=\d\)r\d+c\d+.* => r\d+c\d+.*<>\d/s);
  await player.button("Copy the chain").click();
  await expect(chosen.getByRole("status")).toContainText("Copied");
  await expectAccessible(player);

  const [, digit, row, col] = /^No (\d) in r(\d)c(\d)/.exec(await step.getByRole("option").first().textContent());
  await player.button("Apply").click();
  await expect(player.toast).toContainText("Candidates are now on");
  await expect(player.cell(+row, +col)).toHaveAccessibleName(/candidates/);
  await expect(player.cell(+row, +col)).not.toContainText(digit);
});

test("a double tap on Hint stops at the overview", async ({ player }) => {
  await player.play(stalled(hard));
  await expect(player.about).toBeVisible();
  await player.doubleTap(player.button("Hint"));
  await expect(player.hint).toContainText("Where this leads");
  await player.page.waitForTimeout(300);
  await expect(player.button("Which technique?")).toBeVisible();
});

test("the solver leaves out a wrong digit, and watching it is help, even before the game begins", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "1");
  await player.menu("Watch the solver");
  const step = player.page.getByRole("region", { name: "Step" });
  await expect(step).toContainText("One of your digits is wrong, and is left off the board.");
  await player.button("End").click();
  await expect(step).toContainText("Solved");
  expect(await player.line()).toBe(easy.solution);

  await player.open(`/watch/${tiny.line}`);
  await expect(step).toContainText("(1 of");
  await player.play(tiny.line);
  await expect(player.about).toBeVisible();
  await player.fill(tiny.solution);
  await expect(player.result).toContainText("1 hint,");
});

test("hints alone finish a hard puzzle without notes, and never repeat", async ({ player }) => {
  await player.play(stalled(hard));
  const reasons = [];
  for (let line = await player.line(); line.includes("."); line = await player.line()) {
    await player.press("h");
    await expect(player.button("Which technique?")).toBeVisible();
    do {
      await player.press("h");
      if (await player.hint.getByRole("button", { name: "Apply" }).isVisible()) reasons.push(await player.hint.ariaSnapshot());
    } while (await player.hint.getByRole("button", { name: /Show why|Next step/ }).isVisible());
    await player.press("y");
    await expect.poll(() => player.line()).not.toBe(line);
  }
  expect(await player.line()).toBe(hard.solution);
  expect(reasons.some((reason) => reason.includes("cannot be"))).toBe(true);
  expect(new Set(reasons).size).toBe(reasons.length);
});

test("the solver plays, pauses, jumps and walks a chain, and leaves the game's board as it is", async ({ player }) => {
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
  await steps.getByRole("option", { name: /chain/i }).first().click();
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
