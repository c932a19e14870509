// Playing a setter's puzzle: its marks, its clues outside the grid, and its words.
import { violations } from "../support/axe.js";
import { layoutFaults } from "../support/layout.js";
import { expect, test } from "../support/player.js";
import { VARIANTS } from "../support/variant-puzzles.js";

const { marks, unmarked } = VARIANTS;
const SCREENS = [[320, 533], [375, 553], [411, 411], [640, 280], [390, 844], [1280, 800]];

const fault = ({ page }) => page.locator(".fault");

test("the title, the setter and a key to the marks are shown", async ({ player }) => {
  await player.play(marks.line);
  await expect(player.page).toHaveTitle(/^Dawn, by Ada/);
  await expect(player.about).toContainText("Dawn, by Ada");
  await player.button("Rules").click();
  await expect(player.dialog.locator(".mark-key svg")).toHaveCount(6);
  await expect(player.dialog).toContainText("between the 1 and the 6");
  await expect(player.dialog).toContainText("Good luck!");
  expect(await violations(player.page)).toEqual([]);
  await player.press("Escape");
  await player.type(1, 1, "2");
  await player.go("My games");
  await expect(player.page.getByRole("link", { name: /Dawn, by Ada/ })).toBeVisible();
});

test("a broken rule is marked and named, and a full grid that breaks one is not finished", async ({ player }) => {
  await player.play(marks.line);
  await expect(player.cell(1, 3)).toHaveAccessibleName(/white dot with the cell on the right, cell 3 of 6 from the sandwich clue of 9 on the left/);
  await player.type(2, 2, "2");
  await expect(fault(player)).toContainText("The thermometer at row 1, column 1 is broken.");
  await expect(player.spoken).toContainText("rise from its bulb");
  await expect(player.cell(2, 2)).toHaveAccessibleName(/end of the 3-cell thermometer that comes from the cell on the left, broken/);
  await expect(player.page.locator(".rule-tints .broken").first()).toBeAttached();
  await player.press("Delete");
  await expect(fault(player)).toBeHidden();

  // With its first two rows swapped, no digit repeats.
  await player.fill(marks.solution.slice(6, 12) + marks.solution.slice(0, 6));
  await expect(player.page.getByRole("alert")).toContainText("The grid is full, but not solved. The thermometer");
  await player.reload();
  await expect(player.result).toBeHidden();
  await player.menu("Restart");
  await player.fill(marks.solution);
  await expect(player.result).toContainText("Solved");
});

test("rules with no mark are stated, and say where they are broken", async ({ player }) => {
  await player.play(unmarked.line);
  await expect(player.about).toContainText("Cells a knight’s move apart hold different digits.");
  await expect(player.page.getByRole("grid")).toHaveAccessibleDescription(/knight’s move.*consecutive/);
  await player.type(1, 3, "2");
  await expect(fault(player)).toHaveText("The cells at row 1, column 3 and at row 2, column 5 are a knight’s move apart, and both hold 2.");
  await player.press("8");
  await expect(fault(player)).toContainText("at row 1, column 3 and at row 2, column 3 break a rule. Cells side by side");
  await expect(player.cell(2, 3)).toHaveAccessibleName(/non-consecutive rule, broken/);
});

test("nothing is named where mistakes are not marked, and a pause hides the marks", async ({ player }) => {
  await player.prefer({ checking: "off" });
  await player.play(marks.line);
  await player.type(2, 2, "2");
  await expect(player.about).toBeVisible();
  await expect(player.page.locator(".board .broken")).toHaveCount(0);
  await player.press("p");
  await expect(player.page.locator(".board [class^=tone]")).toHaveCount(0);
  await expect(player.cell(1, 3)).toHaveAccessibleName("Row 1, column 3: empty");
});

for (const screen of ["p", "workbench", "watch"]) {
  test(`on /${screen} the clues outside the grid are in view and line up with its cells`, async ({ player }) => {
    await player.open(`/${screen}/${marks.line}`);
    for (const [width, height] of SCREENS) {
      await player.page.setViewportSize({ width, height });
      await expect(async () => {
        const clues = player.page.locator(".rule-shapes text");
        await expect(clues).toHaveText(["9", "7", "8"], { timeout: 100 });
        const [stage, first] = [await player.page.locator(".stage").boundingBox(), await player.cell(1, 1).boundingBox()];
        const [sandwich, killer, sum] = await Promise.all([0, 1, 2].map((place) => clues.nth(place).boundingBox()));
        expect(sum.x).toBeGreaterThan(stage.x);
        expect(killer.y).toBeGreaterThan(stage.y);
        expect(sum.x + sum.width).toBeLessThan(sandwich.x);
        expect(sandwich.x + sandwich.width).toBeLessThan(first.x);
        expect(Math.abs(sandwich.y + sandwich.height / 2 - first.y - first.height / 2)).toBeLessThan(first.height / 8);
        const last = await player.cell(6, 6).boundingBox();
        expect(last.x + last.width).toBeLessThan(stage.x + stage.width);
        expect(last.y + last.height).toBeLessThan(stage.y + stage.height);
      }, `${width}×${height}`).toPass({ timeout: 5000 });
    }
  });
}

test("a drag beside outside clues selects the cells under it", async ({ player }) => {
  await player.play(marks.line);
  const middle = async (col) => {
    const { x, y, width, height } = await player.cell(2, col).boundingBox();
    await player.page.mouse.move(x + width / 2, y + height / 2, { steps: 6 });
  };
  await middle(4);
  await player.page.mouse.down();
  await middle(6);
  await player.page.mouse.up();
  const selected = player.page.getByRole("gridcell", { selected: true });
  expect(await selected.evaluateAll((cells) => cells.map((cell) => cell.dataset.cell))).toEqual(["9", "10", "11"]);
});

test("long and hostile words stay text, and keep to their room", async ({ player }) => {
  const puzzle = {
    size: 4,
    title: `<img src=x>${"W".repeat(180)}`,
    author: "</title><h1>Eve</h1>",
    ruleset: `<h1>Big</h1>\n${"M".repeat(900)}\n${"word ".repeat(200)}`,
    grid: [".321", "..3.", ".4..", "21.."].map((row) => [...row].map((it) => (it === "." ? {} : { value: Number(it), given: true }))),
    even: [{ cell: "R1C1" }],
  };
  const analysis = await player.page.request.post("/api/v1/analyse", { data: { puzzle: JSON.stringify(puzzle) } });
  await player.play((await analysis.json()).code);
  await expect(player.page).toHaveTitle(/^<img src=x>W+, by <\/title><h1>Eve/);
  for (const [width, height] of SCREENS) {
    await player.page.setViewportSize({ width, height });
    await expect(player.button("Rules")).toBeInViewport({ ratio: 1 });
    expect(await layoutFaults(player.page), `${width}×${height}`).toEqual([]);
    await player.button("Rules").click();
    await expect(player.dialog).toContainText("<h1>Big</h1>");
    const overflows = (dialog) => [dialog, ...dialog.querySelectorAll("div, p")].some((it) => it.scrollWidth > it.clientWidth + 1);
    expect(await player.dialog.evaluate(overflows)).toBe(false);
    await player.press("Escape");
  }
  await expect(player.page.locator("img[src=x], dialog h1")).toHaveCount(0);
});
