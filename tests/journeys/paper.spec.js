// "Stuck on a paper puzzle?": the clues, then one's own digits, then a hint.
import { expectAccessible } from "../support/files.js";
import { withCell } from "../support/plain-solver.js";
import { expect, test } from "../support/player.js";

const LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const PHONE = { viewport: { width: 320, height: 533 }, hasTouch: true, isMobile: true };

const expectLine = (player, line) => expect.poll(() => player.line()).toBe(line);
const step = ({ page }) => page.locator(".status");
const slips = ({ page }) => page.getByRole("list", { name: "Likely slips" }).getByRole("button");

/** Types as the page says: nine cells, and then Enter. */
async function typeRows(player, line) {
  for (const row of line.match(/.{9}/g)) await player.page.keyboard.type(`${row}\n`);
}

test("the clues, one's own digits and a hint are one path, which a reload or Back does not lose", async ({ player }) => {
  const { page } = player;
  await player.open();
  await player.tool("Stuck on a paper puzzle?");
  await expect(page.getByText("type only the printed clues")).toBeVisible();
  await typeRows(player, LINE);
  await expectLine(player, LINE);
  await player.press("Space");
  await expect(player.toast).toContainText("That was the last cell");
  await player.type(1, 3);
  await player.button("Erase").click();
  await expectLine(player, LINE);
  await expect(page.getByText("exactly one solution")).toBeVisible();
  await player.doubleTap(player.button("Next"));
  await expect(step(player)).toContainText("2. Your digits");
  await expect(player.button("Undo")).toBeDisabled();

  // The solution has 4 and 6 there, so the 2 is wrong but clashes with nothing.
  await player.press("4", "2");
  const played = withCell(withCell(LINE, 2, "4"), 3, "2");
  await player.type(1, 1, "9");
  await expect(player.toast).toContainText("printed clue");
  await expectLine(player, played);
  await expectAccessible(player);
  await player.reload();
  await expect(step(player)).toContainText("2 digits");
  await page.goBack();
  await expect(step(player)).toContainText("1. Printed clues 30 clues");
  await expectLine(player, played);
  await player.button("Next").click();

  await page.getByRole("link", { name: "Get a hint" }).click();
  await expect(player.hint).toContainText("One digit on the board is wrong.");
  await expectLine(player, played);
  await expect(player.cell(1, 1)).toHaveAttribute("aria-readonly", "true");
  await expect(player.cell(1, 3)).not.toHaveAttribute("aria-readonly", "true");
  await page.goBack();
  await expect(step(player)).toContainText("2 digits");
});

test("with no digit of one's own, the hint is the first step", async ({ player }) => {
  await player.open(`/paper/${LINE}?digits`);
  await player.page.getByRole("link", { name: "Get a hint" }).click();
  await expect(player.hint).toContainText("Where to look");
  await player.reload();
  await expect(player.about).toBeVisible();
});

test("a wrong clue gets a short list of slips, and one tap tries one", async ({ newPlayer }) => {
  const mistyped = withCell(LINE, 0, "1");
  const player = await (await newPlayer(PHONE)).open(`/paper/${mistyped}`);
  await player.button("Next").tap();
  await expect(step(player)).toContainText("1. Printed clues");
  await expect(slips(player).first()).toBeInViewport();
  const { slips: listed } = await (await player.page.request.post("/api/v1/analyse", { data: { puzzle: mistyped } })).json();
  const places = listed.map(({ row, col }) => new RegExp(`^Row ${row}, column ${col} `));
  await expect(slips(player).filter({ hasText: /^Row/ })).toHaveText(places);
  expect(await player.page.locator("[role=gridcell].focus").count()).toBeLessThanOrEqual(5);
  await expectLine(player, mistyped);
  await expectAccessible(player);

  const right = slips(player).filter({ hasText: "Row 1, column 1 may be 5, not 1." });
  await right.tap();
  await expectLine(player, LINE);
  await expect(player.page.getByRole("main").getByText("Row 1, column 1 is changed.")).toBeVisible();
  await player.button("Undo").tap();
  await expectLine(player, mistyped);
});

test("a clue that was left out is suggested only when the typing is over", async ({ player }) => {
  await player.open("/paper");
  const short = withCell(LINE, 20, ".");
  await player.page.keyboard.type(short.slice(0, 80));
  await expect(step(player)).toContainText("28 clues");
  await expect(slips(player)).toHaveCount(0);
  await player.press("9");
  await expect(slips(player).first()).toContainText("Row 3, column 3 may have a clue");
});
