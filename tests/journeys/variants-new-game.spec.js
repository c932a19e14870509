// Asking for a killer, jigsaw, diagonal or windoku puzzle, and hints in one.
import { expect, test } from "../support/player.js";

const kind = (player, name) => player.dialog.getByRole("checkbox", { name, exact: true });
const choice = (player, name) => player.dialog.getByRole("radio", { name, exact: true });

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
  expect(citedCages).toBeGreaterThan(0);

  const address = player.page.url();
  await player.button("Next puzzle").click();
  await expect(player.page).not.toHaveURL(address);
  await expect(player.page.locator(".level")).toHaveText(/Medium\s+Killer/);
  await player.reload();
  await player.button("New game").click();
  await expect(kind(player, "Killer")).toBeChecked();
});
