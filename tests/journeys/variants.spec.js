// Playing killer, jigsaw, diagonal and windoku puzzles.
import { violations } from "../support/axe.js";
import { link as linkDevices } from "../support/devices.js";
import { layoutFaults } from "../support/layout.js";
import { test } from "../support/link.js";
import { expect, Player } from "../support/player.js";
import { VARIANTS } from "../support/variant-puzzles.js";

const { killer, jigsaw, diagonalWindoku, mixed } = VARIANTS;

const card = (player) => player.page.getByRole("region", { name: "Cage and sums" });
const combinations = (player) => card(player).getByRole("button");
const struck = (player) => card(player).getByRole("button", { pressed: true });
const totals = (player) => player.page.locator(".rule-shapes .total");

test("a killer states its rule, and is played to the end past a wrong total", async ({ player }) => {
  await player.play(killer.line);
  await expect(player.page.locator(".level")).toContainText("Killer");
  await expect(player.about).toContainText("A cage adds to its total");
  await player.button("Rules").click();
  await expect(player.dialog).toContainText("Every row and column adds to 21");
  await player.press("Escape");
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: empty, cage of 5 in 2 cells");

  await player.type(1, 1, "6");
  await expect(player.cell(1, 1)).toHaveAttribute("aria-invalid", "true");
  await expect(player.cell(2, 1)).toHaveAccessibleName(/cage of 5 in 2 cells, wrong total/);
  await expect(player.page.locator(".total.broken")).toHaveText("5");
  await expect(player.spoken).toContainText("The cage cannot add to 5.");
  await expect(card(player)).toContainText("No combination fits");

  await player.fill(killer.solution);
  await expect(player.page.getByRole("alert")).toContainText("the cage at row 1, column 1 adds to 9, not 5");
  await player.type(1, 1, "2");
  await player.button("Share result").click();
  await expect(player.dialog.getByRole("textbox")).toHaveValue(/^Nonet, Killer, 6×6/);
});

test("a wrong total is not marked where clashes are not, and a pause hides the totals", async ({ player }) => {
  await player.prefer({ checking: "off" });
  await player.play(killer.line);
  await player.type(1, 1, "6");
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: 6, cage of 5 in 2 cells");
  await player.press("p");
  await expect(totals(player)).toHaveCount(0);
  await expect(card(player)).toBeHidden();
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: empty, cage of 2 cells");
});

test("combinations are struck out by tap or key, and survive a reload, an undo and a restart", async ({ player }) => {
  await player.play(killer.line);
  await player.cell(2, 1).click();
  await expect(combinations(player)).toHaveText(["1 4", "2 3"]);
  await player.button("1 4").click();
  await player.press("k", "ArrowRight", " ");
  await expect(struck(player)).toHaveText(["1 4", "2 3"]);
  await player.press("Escape");
  await expect(player.cell(2, 1)).toBeFocused();

  await player.reload();
  await player.button("Undo").click();
  await expect(struck(player)).toHaveText(["1 4"]);
  await player.type(1, 1, "4");
  await expect(combinations(player)).toHaveText(["1 4"]);

  await player.menu("Restart");
  await expect(combinations(player)).toHaveCount(2);
  await expect(struck(player)).toHaveCount(0);
  await player.press("Control+z");
  await expect(player.cell(1, 1)).toHaveAttribute("data-value", "4");
  await expect(struck(player)).toHaveText(["1 4"]);
});

test("struck combinations reach a second tab, another device and a save file", async ({ player, newPlayer }) => {
  await player.play(killer.line);
  await player.cell(1, 1).click();
  await player.button("1 4").click();
  const [tab, device] = [await new Player(await player.page.context().newPage()).play(killer.line), await newPlayer()];
  await linkDevices(player, device);
  await device.cells.first().click();
  await expect(struck(device)).toHaveText(["1 4"]);
  await tab.cell(1, 1).click();
  await tab.button("2 3").click();
  for (const screen of [player, device]) await expect(struck(screen)).toHaveCount(2);

  await player.menu("Save");
  await expect(player.dialog.getByRole("textbox")).toHaveValue(/"combinations"/);
  const formats = await player.dialog.getByRole("option").evaluateAll((all) => all.map((it) => it.value));
  expect(formats).toContain("sudokupad");
  expect(formats).not.toContain("line");
  await player.dialog.getByRole("combobox").selectOption("sudokupad");
  await expect(player.dialog).toContainText("The combinations that you struck out are left out");
});

test("several cells show their sum", async ({ player }) => {
  await player.play(killer.line);
  await player.type(1, 2, "6");
  await player.type(2, 1, "3");
  for (const [row, col] of [[1, 1], [1, 2], [2, 2]]) await player.cell(row, col).click({ modifiers: ["Control"] });
  await expect(card(player).getByRole("term")).toHaveText(["Digits", "2 whole cages"]);
  await expect(card(player).getByRole("definition")).toHaveText(["9", "16"]);
  await expect(player.spoken).toContainText("The digits of 4 cells add to 9. 2 whole cages make 16.");
});

test("a tap on a candidate in a cage picks that one", async ({ player }) => {
  await player.play(mixed.line);
  await player.press("m");
  const { width } = await player.cell(1, 1).boundingBox();
  for (const [digit, across, down] of [[1, 0.25, 0.38], [5, 0.5, 0.58], [8, 0.5, 0.78]]) {
    await player.cell(1, 2).click();
    await player.cell(1, 1).click({ modifiers: ["Alt"], position: { x: across * width, y: down * width } });
    await expect(player.spoken).toHaveText(`Candidate ${digit} picked.`);
  }
});

test("a jigsaw's regions take the place of its boxes", async ({ player }) => {
  await player.play(jigsaw.line);
  await expect(player.cell(3, 1)).toHaveAccessibleName(/in region 1$/);
  await player.type(3, 6, "s");
  await expect(player.spoken).toContainText("Region 2: empty, empty, 6, 2,");
  // The 2 in row 2 is in this cell's region, but not in its row, its column or the box that it would have.
  await player.press("2");
  await expect(player.cell(2, 5)).toHaveAttribute("aria-invalid", "true");
  await player.press("Delete");
  await player.fill(jigsaw.solution);
  await expect(player.result).toContainText("Solved");
});

test("diagonals and windows are houses", async ({ player }) => {
  await player.play(diagonalWindoku.line);
  await expect(player.cell(2, 2)).toHaveAccessibleName("Row 2, column 2: empty, in the falling diagonal, in window 1");
  await player.type(9, 9, "3");
  await expect(player.cell(3, 3)).toHaveAttribute("aria-invalid", "true");
  await player.press("Delete");
  await player.fill(diagonalWindoku.solution);
  await expect(player.result).toContainText("Solved");
});

test("a killer is never shown without its cages, and opens offline", async ({ newPlayer, link }) => {
  const first = await newPlayer({ baseURL: link.url });
  link.breaks = (path) => /late\.css/.test(path);
  await first.page.goto(`/p/${killer.line}`);
  await expect(first.page.getByRole("alert")).toContainText("could not be loaded");
  await expect(first.cells).toHaveCount(0);

  link.breaks = () => false;
  const player = await newPlayer({ baseURL: link.url, serviceWorkers: "allow" });
  await player.open();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  link.breaks = () => true;
  await player.play(killer.line);
  await player.cell(1, 1).click();
  await player.button("2 3").click();
  await player.reload();
  await expect(totals(player).first()).toHaveText("5");
  await player.cell(1, 1).click();
  await expect(struck(player)).toHaveText(["2 3"]);
});

test("it fits small screens, where nothing moves as the combinations appear", async ({ player }) => {
  await player.play(mixed.line);
  const places = () => Promise.all([".board", ".keypad"].map((it) => player.page.locator(it).boundingBox()));
  for (const [width, height] of [[320, 533], [375, 553], [411, 411], [640, 280], [1280, 800]]) {
    await player.page.setViewportSize({ width, height });
    await player.press("z", "Escape");
    await expect(player.button("Rules")).toBeInViewport({ ratio: 1 });
    const before = await places();
    await player.type(1, 1, "x");
    await expect(combinations(player).first()).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(before);
    expect(await layoutFaults(player.page), `${width}×${height}`).toEqual([]);
  }
});

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`it passes axe in the ${colorScheme} theme`, async ({ newPlayer }) => {
    const player = await (await newPlayer({ colorScheme })).play(killer.line);
    await player.type(1, 2, "1");
    await player.cell(1, 1).click();
    await player.button("1 4").click();
    expect(await violations(player.page)).toEqual([]);
    await player.menu("Rules");
    await expect(player.dialog).toContainText("dashed outline");
    expect(await violations(player.page)).toEqual([]);
  });
}

test("a finished jigsaw is reviewed, and Statistics says what its time is of", async ({ player }) => {
  const { page } = player;
  await player.play(VARIANTS.jigsaw.line);
  await player.fill(VARIANTS.jigsaw.solution);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText(/, solved in /)).toBeVisible();
  await player.statistics();
  for (const name of ["Jigsaw", "6×6"]) await expect(page.getByRole("radio", { name })).toBeChecked();
});
