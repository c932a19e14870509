// Setting a puzzle in the workbench: drawing its rules, and what is said of it meanwhile.
import { expectAccessible } from "../support/files.js";
import { solutions } from "../support/plain-solver.js";
import { expect, test } from "../support/player.js";
import { FIVE_SOLUTIONS, PUZZLES } from "../support/puzzles.js";
import { Setter } from "../support/setter.js";

const start = async (player, line = "") => new Setter(await player.open(line ? `/workbench/${line}` : "/workbench"));

test("every layout is drawn with a mouse, and survives a reload", async ({ player }) => {
  const setter = await start(player);
  const draw = async (tool, cells, typed = "") => {
    await setter.choose(tool);
    await (cells.length > 1 ? setter.drag(...cells) : setter.click(...cells));
    await player.page.keyboard.type(typed);
  };
  await draw("Cage", [11, 12], "17");
  await draw("Extra region", [38, 39]);
  await draw("Thermometer", [21, 32, 33]);
  await setter.drag(32, 42);
  await draw("Arrow", [52, 51, 61, 71], "2");
  await setter.drag(52, 63, 64);
  await draw("Black dot", [14, 15], "3");
  await draw("X or V", [17, 18], "v");
  await draw("Whisper line", [91, 93], "4");
  await draw("Sandwich clue", [16], "0");
  await draw("Little killer", [79, 88], "12");
  await draw("Odd circle", [55]);
  await draw("Quadruple", [57, 46], "122");
  await draw("Clone", [74, 75]);
  await setter.click(85);
  await setter.choose("Rules for the whole grid");
  await player.page.getByRole("switch", { name: "Every X and V is shown" }).check();
  const names = [
    "Cage of 2 cells at r1c1: 17",
    "Extra region of 2 cells at r3c8",
    "Thermometer from r2c1 to r3c3",
    "Thermometer from r2c1 to r4c2",
    "Arrow from r5c1 to r7c1: a pill of 2 cells",
    "Arrow from r5c1 to r6c4: a pill of 2 cells",
    "Black dot between r1c4 and r1c5: 3",
    "V between r1c7 and r1c8",
    "Every X and V is shown",
    "Whisper line from r9c1 to r9c3: 4",
    "Sandwich clue from r1c6 to r9c6: 0",
    "Little killer from r7c9 to r9c7: 12",
    "Odd circle at r5c5",
    "Quadruple between r4c6 and r5c7: 1 2 2",
    "Clone at r7c4 and r8c5",
  ];
  await expect(await setter.list()).toHaveText(names);
  await expectAccessible(player);

  for (let left = names.length - 1; left >= 0; left--) {
    await player.button("Undo").click();
    await expect(player.page.locator(".drawn li")).toHaveCount(left);
  }
  for (let step = 0; step < names.length; step++) await player.button("Redo").click();
  await expect(await setter.list()).toHaveText(names);
  await player.page.waitForTimeout(700);
  await player.reload();
  await expect(player.page.getByRole("switch", { name: "Every X and V is shown" })).toBeChecked();
  await expect(await setter.list()).toHaveText(names);
});

test("rules are drawn, changed and erased with the keyboard alone", async ({ player }) => {
  const setter = await start(player);
  await player.press("Shift+ArrowRight", "k", "1", "8");
  await expect(setter.prompt).toContainText("The cage at row 1, column 1 has the impossible total 18");
  await expectAccessible(player);
  await player.press("Backspace", "7", "Enter", "k");
  await expect(setter.tools.getByRole("combobox")).toBeFocused();
  await player.page.keyboard.type("Th");
  await player.press("Enter", "ArrowDown", "Shift+ArrowRight", "Shift+PageDown", "ArrowDown", "ArrowLeft", "Space");
  await expect(player.spoken).toContainText("Thermometer from r2c2 to r4c3");
  await player.press("Enter");
  await expect(await setter.list()).toHaveText(["Cage of 2 cells at r1c1: 17", "Thermometer from r2c2 to r4c3"]);

  await player.button("Change: Cage of 2 cells at r1c1: 17").press("Enter");
  await expect(setter.cell(11)).toBeFocused();
  await player.press("9", "Enter", "ArrowDown", "ArrowRight", "Delete");
  await expect(await setter.list()).toHaveText(["Cage of 2 cells at r1c1: 9"]);
  await player.press("Escape", "5");
  await expect(setter.cell(22)).toHaveAttribute("data-value", "5");
});

for (const viewport of [{ width: 320, height: 533 }, { width: 390, height: 750 }, { width: 640, height: 320 }]) {
  test(`a finger draws at ${viewport.width}×${viewport.height}, with the board and the keys in view`, async ({ newPlayer }) => {
    const player = await newPlayer({ viewport, hasTouch: true, isMobile: true });
    const setter = await start(player);
    await setter.choose("Thermometer");
    await setter.swipe(11, 22, 33, 34);
    await expect(setter.prompt).toHaveText("Thermometer from r1c1 to r3c4.");
    await expect(player.page.locator("[role=gridcell][aria-selected=true]")).toHaveCount(4);
    await setter.choose("Cage");
    for (const cell of [98, 99]) await setter.cell(cell).tap();
    for (const key of ["1", "0"]) await player.button(key).tap();
    await expect(setter.prompt).toHaveText("Cage of 2 cells at r9c8: 10.");
    for (const part of [player.page.getByRole("grid"), setter.fact("Keypad"), player.button("Done"), player.button("Undo")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await setter.cell(22).tap();
    await player.button("Take back").tap();
    await player.button("Erase").tap();
    await expect(player.spoken).toContainText("Removed: Thermometer from r1c1 to r3c4.");
  });
}

test("the true candidates follow the rules, and are never those of the grid before", async ({ player }) => {
  const setter = await start(player);
  await setter.choose("Thermometer");
  await setter.drag(11, 18);
  await expect(setter.headline).toHaveText("1000+ solutions");
  await player.expectShown(1, 1, "12");
  await player.expectShown(1, 8, "89");
  await setter.choose("Given candidates");
  await player.type(1, 8, "7", "8");
  await player.expectShown(1, 8, "78");
  await player.press("Escape");
  await player.expectShown(1, 9, "9");

  const shown = await player.page.evaluate(
    () =>
      new Promise((resolve) => {
        const cell = (index) => document.querySelector(`[data-cell='${index}']`);
        new MutationObserver(() => cell(7).dataset.value && resolve(cell(8).textContent)).observe(document.body, { subtree: true, attributes: true });
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "8", code: "Digit8", bubbles: true }));
      }),
  );
  expect(shown).toBe("");
});

test("a classic grid shows its true candidates when asked, and is made unique", async ({ player }) => {
  const setter = await start(player, FIVE_SOLUTIONS);
  const all = solutions(FIVE_SOLUTIONS, 10);
  await player.page.getByRole("switch", { name: "Show the candidates that some solution uses" }).check();
  const used = [...FIVE_SOLUTIONS].map((_, index) => [...new Set(all.map((line) => line[index]))].sort().join(""));
  await expect.poll(async () => (await player.cells.allTextContents()).map((text) => text.replace(/\s/g, ""))).toEqual(used);
  await player.button("Make it unique").click();
  await expect(setter.fact("Solutions")).toContainText("1 more clue makes it unique");
  expect(await player.line()).toBe(FIVE_SOLUTIONS);
  await player.button("Add this clue").click();
  await expect(setter.headline).toHaveText("Proper puzzle");
  expect(solutions(await player.line())).toHaveLength(1);
});

test("a puzzle is set, made unique, named and played", async ({ player }) => {
  const { page } = player;
  const setter = await start(player, ".".repeat(36));
  await setter.choose("Title, setter and text");
  await expect(page.getByText("A classic puzzle has no title or setter.")).toBeVisible();
  await setter.choose("Thermometer");
  await setter.drag(11, 16);
  await setter.drag(61, 31);
  await player.button("Make it unique").click();
  await expect(setter.fact("Solutions")).toContainText(/the fewest found:|no fewer can/);
  await page.getByRole("button", { name: /^Add these/ }).click();
  await expect(setter.headline).toContainText("Proper: ");
  await expect(setter.fact("Minimal")).toContainText("every given is needed");

  await setter.choose("Title, setter and text");
  await page.getByLabel("Title", { exact: true }).pressSequentially("<b>Warm</b> 1");
  await page.getByLabel("Setter", { exact: true }).fill("x".repeat(201));
  await expect(page.getByRole("alert")).toContainText("more than 200 characters");
  await expect(page.getByLabel("Setter", { exact: true })).toHaveValue("x".repeat(201));
  await page.getByLabel("Setter", { exact: true }).fill("Zoë");
  await expectAccessible(player);
  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await expect(player.button("Hint")).toBeVisible();
  await expect(page.getByText("<b>Warm</b> 1").first()).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Setter", { exact: true })).toHaveValue("Zoë");
});

test("a rule that a proper puzzle does not need is listed, and can be removed", async ({ player }) => {
  const { line, solution } = PUZZLES.hard;
  const setter = await start(player, line);
  const name = Number(solution[0]) % 2 ? "Odd circle" : "Even square";
  await setter.choose(name);
  await setter.click(11);
  await expect(setter.fact("Minimal")).toContainText("1 rule is redundant");
  await expect(player.page.locator(".board .faint").first()).toHaveCSS("opacity", "0.4");
  await player.button(`Remove: ${name} at r1c1`, setter.fact("Minimal")).click();
  await expect(setter.headline).toHaveText("Proper: Hard");
  await expect(player.page).toHaveURL(/workbench\/z/);
});

test("a change that is refused says why, and leaves the rule as it was", async ({ player }) => {
  const setter = await start(player);
  await setter.choose("Renban line");
  await setter.drag(11, 19, 29);
  await expect(setter.prompt).toContainText("has 10 cells, but there are only 9 different digits");
  await setter.click(55);
  await expect(player.toast).toContainText("The last change was left out.");
  await expect(await setter.list()).toHaveText(["Renban line from r1c1 to r1c9"]);
});
