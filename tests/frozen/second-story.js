// What a second player does with all that is newer than 0.1.0, and what must come back from it.
import { keep, rows } from "../support/collections.js";
import { wordsOf } from "../support/languages.js";
import { expect } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";
import { VARIANTS } from "../support/variant-puzzles.js";

const { killer, jigsaw, marks } = VARIANTS;
const german = wordsOf("de");
const struck = ({ page }) => page.getByRole("region", { name: "Cage and sums" }).getByRole("button", { pressed: true });

/** Keeps a collection, solves its jigsaw, and begins a setter's puzzle and a killer. */
export async function tellOfVariants(player) {
  await keep(player, "Zoë's best", [PUZZLES.easy.line, PUZZLES.hard.line, jigsaw.line]);
  await expect(rows(player)).toContainText([/Easy/, /Hard/, /Jigsaw/]);
  await player.button("Remove puzzle 2").click();
  await rows(player).filter({ hasText: "Jigsaw" }).getByRole("link").click();
  await expect(player.cells).toHaveCount(36);
  await player.fill(jigsaw.solution);
  await expect(player.result).toContainText("1 of 2 solved");

  await player.play(marks.line);
  await player.type(1, 1, "2");

  await player.play(killer.line);
  await player.type(1, 2, "6");
  await player.cell(2, 1).click();
  await player.button("1 4").click();
  await expect(struck(player)).toHaveText(["1 4"]);
}

export async function chooseGerman(player) {
  await player.play(killer.line);
  await player.menu("Settings");
  await player.dialog.getByLabel("Language").selectOption({ label: "Deutsch" });
  await expect(player.dialog.getByLabel(german("settings_language"))).toBeVisible();
  await player.press("Escape");
}

/** It ends by choosing English, in which the rest is checked. */
export async function expectGerman(player) {
  await player.play(killer.line);
  await player.button(german("shell_menu")).click();
  await player.dialog.getByText(german("settings_title"), { exact: true }).click();
  await player.dialog.getByLabel(german("settings_language")).selectOption({ label: "English" });
  await expect(player.dialog.getByLabel("Language")).toBeVisible();
  await player.press("Escape");
}

export async function expectTheVariants(player) {
  const { page } = player;
  await page.goto("/games");
  await expect(page.getByRole("listitem")).toContainText([/Killer.*1 of 36 filled/s, /1 of 12 filled/, /Jigsaw.*Solved in/s]);
  await player.play(killer.line);
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "6");
  await player.cell(2, 1).click();
  await expect(struck(player)).toHaveText(["1 4"]);
  await player.play(marks.line);
  await expect(page).toHaveTitle(/Dawn.*Ada/);
  await expect(player.cell(1, 1)).toHaveAttribute("data-value", "2");

  await page.goto("/collections");
  await page.getByRole("link", { name: /Zoë's best.*1 of 2 solved/s }).click();
  await expect(rows(player)).toContainText([/Puzzle 1.*Easy/s, /Puzzle 3.*Jigsaw.*Solved in/s]);
}
