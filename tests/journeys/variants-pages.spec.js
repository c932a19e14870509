// Variants beyond the play screen: the workbench, the dailies, statistics, Learn and worksheets.
import { playerAt } from "../support/archive.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";
import { Setter } from "../support/setter.js";
import { VARIANTS } from "../support/variant-puzzles.js";

const { killer, jigsaw } = VARIANTS;

const totals = ({ page }) => page.locator(".rule-shapes .total");
const fact = ({ page }, name) => page.getByRole("group", { name, exact: true });

test("the workbench analyses a killer, and blames the rules for a wrong total", async ({ player }) => {
  await player.open(`/workbench/${killer.line}`);
  await expect(fact(player, "Difficulty")).toContainText("The SE rating is only for classic puzzles.");
  const setter = new Setter(player);
  await setter.choose("Cage");
  await setter.click(21);
  await expect(setter.prompt).toHaveText("Cage of 2 cells at r1c1: 5.");
  await player.press("6");
  await expect(fact(player, "Solutions")).toContainText("The rules leave no solution by themselves.");
});

test("a jigsaw goes back to boxes, and gets a region and a diagonal", async ({ player }) => {
  await player.open(`/workbench/${jigsaw.line}`);
  const setter = new Setter(player);
  await expect(await setter.list()).toHaveText(["The jigsaw’s regions"]);
  await player.button("Remove: The jigsaw’s regions").click();
  await expect(player.page.locator(".level")).not.toContainText("Jigsaw");
  await setter.choose("Jigsaw region");
  await setter.drag(13, 11, 31);
  await expect(setter.prompt).toHaveText("The region has 5 of its 6 cells.");
  await setter.click(22);
  await setter.choose("Rules for the whole grid");
  await player.page.getByRole("switch", { name: "Diagonal from the top left" }).check();
  await expect(player.cell(3, 1)).toHaveAccessibleName(/region 1/);
  await expect(player.page.locator(".level")).toContainText("Diagonal, Jigsaw");
});

test("the daily killer counts for the streak, and has times of its own", async ({ newPlayer }) => {
  const player = await playerAt(newPlayer, "2026-03-02T10:00Z", "UTC");
  const days = [{ date: "2026-03-02", level: "medium", code: killer.line, rules: ["killer"] }];
  await player.page.context().route("**/api/v1/daily/variant?*", (route) => route.fulfill({ json: { first: "2026-03-02", days } }));
  await player.page.goto("/daily");
  await player.page.getByRole("link", { name: /^Killer/ }).click();
  await expect(totals(player).first()).toBeVisible();
  await player.fill(killer.solution);
  await player.page.getByRole("link", { name: "Daily result" }).click();
  await expect(player.page.getByRole("region", { name: "Streak" })).toContainText("Streak: 1 day");
  await expect(player.page.getByLabel("Your result")).toHaveValue(/\nMedium Killer in 0:\d\d, no help/);

  await player.play(PUZZLES.easy.solution.replace(/^../, ".."));
  await player.fill(PUZZLES.easy.solution);
  await expect(player.result).toBeVisible();
  await player.go("My games");
  await expect(player.page.getByRole("link", { name: /Killer 6×6/ }).first()).toBeVisible();
  await player.page.getByRole("link", { name: "Statistics" }).click();
  const levels = player.page.getByRole("table", { name: "Without help" }).locator("tbody th");
  await fact(player, "Kind").getByRole("radio", { name: "Classic" }).check();
  await expect(levels).toHaveText(["Beginner"]);
  await fact(player, "Kind").getByRole("radio", { name: "Killer" }).check();
  await expect(levels).toHaveCount(1);
  await expect(levels).not.toHaveText(["Beginner"]);
});

test("Learn has a killer's techniques, each with an example and a drill", async ({ player }) => {
  const { page } = player;
  await page.goto("/learn");
  await expect(page.getByRole("heading", { name: "Killer", exact: true })).toBeVisible();
  await page.getByRole("link", { name: /^Single innie/ }).click();
  await expect(page.getByRole("region", { name: "Example" })).toContainText(/adds? to (45|90)\./);
  await expect(totals(player).first()).toBeVisible();
  await page.getByRole("link", { name: /^Drill/ }).click();
  await expect(page).toHaveURL(/single-innie/);
  await expect(totals(player).first()).toBeVisible();
});

test("a worksheet offers only the sizes and levels of its kind", async ({ player }) => {
  const { page } = player;
  await page.goto("/print");
  await fact(player, "Size").getByText("25×25").waitFor();
  await fact(player, "Kind").getByRole("radio", { name: "Killer" }).check();
  await expect(fact(player, "Size").getByText("25×25")).toHaveCount(0);
  await expect(page.locator("code")).toContainText("'4 easy killer'");

  await fact(player, "Level").getByRole("radio", { name: "Beginner" }).check();
  await fact(player, "Kind").getByRole("radio", { name: "Thermo" }).check();
  await expect(fact(player, "Level").getByText("Beginner")).toHaveCount(0);
  await expect(page.locator("code")).toContainText("'4 easy thermo'");
});

for (const [technique, task] of [["unique-combination", "cross out"], ["single-innie", "Place the digit"]]) {
  test(`the drill of ${technique} asks for what the technique does`, async ({ player }) => {
    await player.open(`/drill/${technique}`);
    await expect(player.page.getByRole("main")).toContainText(task);
  });
}

test("Check says when a cage's right combination is struck out", async ({ player }) => {
  await player.play(killer.line);
  await player.cell(2, 1).click();
  await player.button("2 3").click();
  await player.menu("Check now");
  await expect(player.toast).toContainText("the cage at row 1, column 1 has its right combination struck out");
});
