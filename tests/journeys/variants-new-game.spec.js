// Asking for a puzzle of some kind, and hints in one.
import { expect, test } from "../support/player.js";

const kind = (player, name) => player.dialog.getByRole("checkbox", { name, exact: true });
const choice = (player, name) => player.dialog.getByRole("radio", { name, exact: true });

/** Applies hints until the grid is full, and counts the cages that they cite. */
async function solveByHints(player) {
  let citedCages = 0;
  while ((await player.line()).includes(".")) {
    await expect(async () => {
      await player.press("h");
      await expect(player.hint.getByRole("button", { name: /^Apply/ })).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [0] });
    citedCages += await player.page.locator(".outline.cited").count();
    await player.press("y");
    await expect(player.hint).toBeHidden();
  }
  return citedCages;
}

test("kinds combine, and only what they have is offered", async ({ player }) => {
  await player.open();
  await player.button("New game").click();
  await kind(player, "Classic").click();
  await expect(kind(player, "Classic")).toBeChecked();
  await choice(player, "25×25").check();
  await kind(player, "Windoku").check();
  await expect(player.dialog.getByRole("group", { name: "Size" }).locator("label")).toHaveText(["4×4", "6×6", "9×9", "16×16"]);
  await expect(choice(player, "9×9")).toBeChecked();

  await kind(player, "Killer").check();
  await expect(player.dialog.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await player.button("More options").click();
  await expect(player.dialog.getByLabel("Most clues")).toBeVisible();
  await choice(player, "Medium").check();
  await expect(player.dialog.getByLabel("Most clues")).toBeHidden();
  await kind(player, "Classic").check();
  await expect(player.dialog.getByRole("checkbox", { checked: true })).toHaveCount(1);
});

test("hints solve a new killer, and the next puzzle and New game keep its kind", async ({ player }) => {
  await player.open();
  await player.button("New game").click();
  await kind(player, "Killer").check();
  for (const name of ["6×6", "Medium"]) await choice(player, name).check();
  await player.button("Start").click();
  await expect(player.page.locator(".level")).toHaveText(/Medium\s+Killer/);
  expect(await player.line()).toBe(".".repeat(36));

  expect(await solveByHints(player)).toBeGreaterThan(0);

  const address = player.page.url();
  await player.button("Next puzzle").click();
  await expect(player.page).not.toHaveURL(address);
  await expect(player.page.locator(".level")).toHaveText(/Medium\s+Killer/);
  await player.reload();
  await player.button("New game").click();
  await expect(kind(player, "Killer")).toBeChecked();
});

test("the other kinds are behind one button, and all of them fit a small phone", async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 533 });
  await player.open();
  await player.button("New game").click();
  await expect(kind(player, "Thermo")).toBeHidden();
  await expect(player.button("Start")).toBeInViewport({ ratio: 1 });
  await player.button("More kinds").click();
  const more = player.dialog.getByRole("group", { name: "More kinds" });
  await expect(more.locator("label svg")).toHaveCount(10);
  await expect(more.locator("label").last()).toBeInViewport({ ratio: 1 });

  await kind(player, "Non-consecutive").check();
  await expect(more).toContainText("do not hold consecutive digits");
  await expect(kind(player, "Windoku")).toBeDisabled();
  await player.button("Done").click();
  await expect(player.button("More kinds")).toBeFocused();
  await expect(choice(player, "Easy")).toBeChecked();
  await expect(choice(player, "Beginner")).toHaveCount(0);
  await expect(choice(player, "4×4")).toHaveCount(0);
});

test("a new thermo is remembered, and is followed by another", async ({ player }) => {
  await player.open();
  await player.button("New game").click();
  for (const name of ["4×4", "Beginner"]) await choice(player, name).check();
  await player.button("More kinds").click();
  await kind(player, "Thermo").check();
  await player.button("Start").click();
  await expect(player.page.locator(".level")).toHaveText(/Easy\s+Thermo/);
  await solveByHints(player);

  const address = player.page.url();
  await player.button("Next puzzle").click();
  await expect(player.page).not.toHaveURL(address);
  await expect(player.page.locator(".level")).toHaveText(/Easy\s+Thermo/);
  await player.reload();
  await player.button("New game").click();
  await expect(player.dialog.getByText(/^Thermo\. The digits/).last()).toBeVisible();
  await player.button("More kinds").click();
  await expect(kind(player, "Thermo")).toBeChecked();
});
