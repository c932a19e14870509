// Typing, pasting and editing a grid, and what the workbench says about it.
import { readFileSync } from "node:fs";
import { DATA, WITHOUT_DATA } from "../support/data.js";
import { expectAccessible } from "../support/files.js";
import { clues, redundant, solutions, symmetries, withCell } from "../support/plain-solver.js";
import { expect, test } from "../support/player.js";
import { CLASHING, FIVE_SOLUTIONS, FREEZING, PUZZLES } from "../support/puzzles.js";

const EMPTY = ".".repeat(81);
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const edit = (player, line) => player.open(`/workbench/${line}`);
const fact = (player, name) => player.page.getByRole("group", { name, exact: true });
const headline = (player) => player.page.locator(".status");
const expectLine = (player, line) => expect.poll(() => player.line()).toBe(line);

/** The indices of the cells of which a screen reader says this. */
const marked = (player, remark) =>
  player.cells.evaluateAll((cells, text) => cells.flatMap((c, i) => (c.ariaLabel.includes(text) ? [i] : [])), remark);

async function paste(player, text) {
  await player.page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
  await player.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await player.press("ControlOrMeta+v");
}

/** A 25×25 with a tenth of its clues gone, whose searches take seconds. */
const SLOW = clues(PUZZLES[25].line).reduce((line, cell, n) => (n % 10 ? line : withCell(line, cell, ".")), PUZZLES[25].line);

test("a puzzle is typed from a newspaper, reloaded, and played", async ({ player }) => {
  const { page } = player;
  const { line } = PUZZLES.hard;
  await player.open("/workbench");
  await expect(headline(player)).toContainText("Empty grid");
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.type("12x 3");
  await expectLine(player, "12.3".padEnd(81, "."));
  await player.press("Backspace", "Backspace", "Backspace", "Backspace");
  await expectLine(player, EMPTY);

  await page.keyboard.type([...line].map((symbol, index) => (symbol === "." ? " 0."[index % 3] : symbol)).join(""));
  await expectLine(player, line);
  await expect(headline(player)).toHaveText(`Proper puzzle ${clues(line).length} clues`);
  await expect(player.spoken).toHaveText(/Proper puzzle|blank/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await player.reload();
  await expectLine(player, line);

  await player.button("Share").click();
  const link = await player.dialog.getByRole("textbox").first().inputValue();
  await player.press("Escape");
  await page.getByRole("link", { name: "Watch the solver" }).click();
  await expect(page).toHaveURL(/\/watch\//);
  await page.goBack();
  await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await expect(player.button("Hint")).toBeVisible();
  await expect(page).toHaveURL(link);
  await expectLine(player, line);
});

test("a key that is held down leaves the address right, and within the browsers' limit", async ({ player }) => {
  await player.open("/workbench");
  await player.page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...change) => (window.changes++, replace(...change));
  });
  await player.page.keyboard.type("1".repeat(81));
  await player.press(...Array(30).fill("Backspace"), "3");
  await player.page.waitForTimeout(1000);
  expect(await player.page.evaluate(() => window.changes)).toBeLessThan(100);
  await player.reload();
  await expectLine(player, ("1".repeat(51) + "3").padEnd(81, "."));
});

test("undo and redo cover digits, clearing and sizes", async ({ player }) => {
  const { line } = PUZZLES.easy;
  await player.play(line);
  await player.menu("Analyse or edit");
  await expect(headline(player)).toContainText("Proper");
  await player.type(1, 1, "Delete");
  await player.button("Clear").click();
  await expectLine(player, EMPTY);
  await player.button("4×4").click();
  await player.press("4", "5", "Enter", "2");
  await expectLine(player, "4...2...........");
  await expect(player.page.getByText("A 4×4 grid has no 5.")).toBeVisible();

  const versions = [line, withCell(line, 0, "."), EMPTY, ".".repeat(16), "4".padEnd(16, "."), "4...2".padEnd(16, ".")];
  for (const version of versions.slice(0, -1).reverse()) {
    await player.press("ControlOrMeta+z");
    await expectLine(player, version);
  }
  await expect(player.button("Undo")).toBeDisabled();
  for (const version of versions.slice(1)) {
    await player.button("Redo").click();
    await expectLine(player, version);
  }
  await player.tool("Type in a puzzle");
  await expectLine(player, EMPTY);
  for (let pages = 0; pages < 2; pages++) await player.page.goBack();
  await expectLine(player, versions.at(-1));
});

test("a puzzle of any size is pasted, and bad text is kept with its cause", async ({ player }) => {
  await player.open("/workbench");
  for (const size of [4, 6, 8, "easy", 12, 16, 25]) {
    await paste(player, PUZZLES[size].line);
    await expectLine(player, PUZZLES[size].line);
    await expect(headline(player)).toContainText("Proper");
  }
  const width = async () => (await player.cells.first().boundingBox()).width;
  const before = await width();
  await player.button("Zoom in").click();
  await expect.poll(width).toBeGreaterThan(before);

  const { line } = PUZZLES.medium;
  await paste(player, line.slice(1));
  await expect(player.dialog.getByRole("alert")).toContainText("80");
  await expect(player.dialog.getByRole("textbox")).toHaveValue(line.slice(1));
  await expect(player.page.locator("[role=gridcell]")).toHaveCount(625);
  await player.dialog.getByRole("textbox").fill(line.match(/.{9}/g).join("\n"));
  await player.button("Put it on the board").click();
  await expectLine(player, line);
  await player.page.goto("/workbench/12345");
  await expect(player.page.getByRole("alert")).toContainText("The link holds no puzzle");
});

test("candidates removed from the start count, until they are put back", async ({ player }) => {
  await player.open("/workbench");
  // No cell of the first row may hold a 1.
  await paste(player, ".23456789".repeat(9) + "123456789".repeat(72));
  await expect(fact(player, "Solutions")).toContainText(/leave no solution by themselves.*9 candidates removed/);
  await player.reload();
  await player.button("Put them back").click();
  await expect(headline(player)).toContainText("Empty grid");
});

test("letters and numbers of two numerals are typed on a large grid", async ({ newPlayer }) => {
  for (const [symbols, keys] of [["letters", "g c1 "], ["numbers", "16 121 "]]) {
    const player = await newPlayer();
    await player.prefer({ symbols });
    await edit(player, ".".repeat(256));
    await player.page.keyboard.type(`${keys}5`);
    await expectLine(player, (symbols === "letters" ? "G.C1.5" : "16.121.5") + ".".repeat(250));
  }
});

test("on a phone the keypad and the board are in view together", async ({ newPlayer }) => {
  const player = await (await newPlayer(PHONE)).open("/workbench");
  const keys = fact(player, "Keypad").getByRole("button");
  for (const side of [25, 16, 12, 9, 8, 6, 4]) {
    await player.button(`${side}×${side}`).tap();
    await expect(keys).toHaveCount(side + 1);
    const heights = await keys.evaluateAll((all) => all.map((key) => key.getBoundingClientRect().height));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    for (const part of [player.page.getByRole("grid"), fact(player, "Keypad"), player.button("Keypad")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  for (const key of ["3", "Erase", "4", "Blank", "1"]) await player.button(key).tap();
  await expectLine(player, "4.1".padEnd(16, "."));
  await player.button("Paste").tap();
  await player.dialog.getByRole("textbox").fill(PUZZLES[6].line);
  await player.button("Put it on the board").tap();
  await expectLine(player, PUZZLES[6].line);
  await player.button("Keypad").tap();
  await expect(keys).toHaveCount(0);
  await player.cells.first().tap();
  await expect(keys).toHaveCount(7);
});

test("with no solution, the givens to blame are marked", async ({ player }) => {
  await edit(player, CLASHING);
  await expect(headline(player)).toContainText("No solution");
  await expect(fact(player, "Solutions")).toContainText("twice");
  expect(await marked(player, "clash")).toEqual(expect.arrayContaining([11, 12]));

  // Row 1 has no place for its 9, and the last two givens have nothing to do with that.
  const line = "12345678.".padEnd(44, ".") + "9".padEnd(19, ".") + "51".padEnd(18, ".");
  await edit(player, line);
  await expect(fact(player, "Solutions")).toContainText("These 9 givens cannot stand together");
  expect(await marked(player, "in the conflict")).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 44]);
});

test("with several solutions, the suggested clues make it proper", async ({ player }) => {
  await edit(player, FIVE_SOLUTIONS);
  const all = solutions(FIVE_SOLUTIONS, 10);
  const differing = [...Array(81).keys()].filter((index) => all.some((one) => one[index] !== all[0][index]));
  await expect(fact(player, "Solutions")).toContainText("5 solutions, so the puzzle is not proper.");
  expect(await marked(player, "differs between solutions")).toEqual([]);
  await player.button("Show where the solutions differ").click();
  await expect(fact(player, "Solutions")).toContainText(`${differing.length} cells differ`);
  expect(await marked(player, "differs between solutions")).toEqual(differing);
  const [suggested] = await marked(player, "suggested clue");
  await expect(fact(player, "Solutions")).toContainText("makes the puzzle proper");
  await player.page.getByRole("button", { name: /^Add \d at/ }).click();
  await expect(headline(player)).toContainText("Proper");
  const line = await player.line();
  expect(withCell(line, suggested, ".")).toBe(FIVE_SOLUTIONS);
  expect(solutions(line)).toHaveLength(1);
});

test("redundant clues are marked, and Minimise can keep a symmetry", async ({ player }) => {
  const { line, solution } = PUZZLES.beginner;
  const minimal = fact(player, "Minimal");
  await edit(player, line);
  await expect.poll(() => marked(player, "redundant")).toEqual(redundant(line));
  await player.button("Minimise").click();
  await expect(minimal).toContainText("Yes: every clue is needed.");
  expect(solutions(await player.line())).toEqual([solution]);
  expect(redundant(await player.line())).toEqual([]);

  await edit(player, solution);
  await expect(fact(player, "Symmetry").getByRole("listitem")).toHaveCount(9);
  await minimal.getByRole("radio", { name: "Full" }).check();
  await player.button("Minimise").click();
  await expect(minimal).toContainText("Removed");
  const lean = await player.line();
  expect(symmetries(lean)).toContain("Full");
  expect(solutions(lean)).toEqual([solution]);
  await expect(minimal).toContainText(`With the symmetry kept, ${redundant(lean).length} redundant clue`);
  await player.button("Undo").click();
  await expectLine(player, solution);
  await expect(minimal).not.toContainText("Removed");
});

test("the page and the API give the same facts", async ({ player }) => {
  const { line } = PUZZLES.expert;
  const facts = await (await player.page.request.post("/api/v1/analyse", { data: { puzzle: line } })).json();
  await edit(player, line);
  const difficulty = fact(player, "Difficulty");
  await expect(difficulty.getByRole("definition")).toHaveText(["Expert", `SE ${facts.rating.toFixed(1)}`]);
  const uses = await difficulty.getByRole("list", { name: "Techniques needed" }).getByRole("listitem").allTextContents();
  const steps = uses.reduce((sum, text) => sum + Number(text.split("×").at(-1)), 0);
  expect(steps).toBeGreaterThan(81 - clues(line).length);
  await expect(difficulty.getByRole("img")).toHaveAccessibleName(new RegExp(`of ${steps} steps.*peak, expert`));
  await difficulty.getByText("The plot in words").click();
  await expect(difficulty.getByRole("listitem").last()).toContainText(`${steps}:`);
  await expect(fact(player, "Symmetry").getByRole("listitem")).toHaveText(symmetries(line).slice(1));
  expect(await marked(player, "redundant")).toEqual(facts.redundant.map(({ row, col }) => row * 9 + col - 10));
});

test("the grids that freeze other apps get their answer", async ({ player }) => {
  await edit(player, FREEZING);
  await expect(headline(player)).toContainText(/No solution|Several solutions/);
  await player.button("Clear").click();
  await player.press("1");
  await expect(fact(player, "Solutions")).toContainText("At least 1000 solutions");
});

test("Norvig's grids that stall naive search get their answer", async ({ player }) => {
  test.skip(...WITHOUT_DATA);
  const entries = readFileSync(`${DATA}/9x9/norvig_special.txt`, "utf8").split("\n").map((entry) => entry.split(" "));
  const lines = Object.fromEntries(entries.map(([line, name]) => [name, line]));
  await edit(player, lines.hard1);
  await expect(headline(player)).toContainText("Several solutions");
  await paste(player, lines.impossible);
  await expect(headline(player)).toContainText("No solution");
});

test("a long search never blocks typing or shows old facts, and can be cancelled", async ({ player }) => {
  await edit(player, SLOW);
  await expect.poll(() => player.page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await player.type(1, 1, "ArrowRight", "ArrowRight", "ArrowRight", "Delete");
  await expectLine(player, withCell(SLOW, 3, "."));
  await player.button("Cancel").click();
  await expect(player.page.getByRole("alert")).toHaveText("The analysis was cancelled.");
  await expect(fact(player, "Solutions")).toContainText("Undecided");
  await player.button("Analyse again").click();
  await expect(player.page.getByRole("progressbar")).toBeVisible();

  await paste(player, PUZZLES.beginner.line);
  await expect(fact(player, "Difficulty")).toContainText("SE");
  // The page is read as soon as it has drawn the edit, before the worker can have answered.
  const shown = await player.page.evaluate(
    () =>
      new Promise((resolve) => {
        const main = document.querySelector("main");
        new MutationObserver(() => {
          if (main.querySelector("[data-cell='0']").dataset.value === "") resolve(main.innerHTML);
        }).observe(main, { subtree: true, attributes: true, childList: true });
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Delete", bubbles: true }));
      }),
  );
  expect(shown).toContain("Checking…");
  expect(shown).not.toMatch(/Proper puzzle|redundant|SE \d/);
});

test("it passes axe in every theme", async ({ player }) => {
  await edit(player, PUZZLES.easy.line);
  await expect(fact(player, "Difficulty")).toContainText("SE");
  await expectAccessible(player);
  await paste(player, FIVE_SOLUTIONS);
  await player.button("Show where the solutions differ").click();
  await expect(player.page.locator(".value.place")).toHaveCSS("opacity", "1");
  await expectAccessible(player);
  await paste(player, "no puzzle");
  await expect(player.dialog.getByRole("alert")).toBeVisible();
  await expectAccessible(player);
});
