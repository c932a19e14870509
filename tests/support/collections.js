// Making and keeping lists of puzzles.
import { execFileSync } from "node:child_process";
import { pick } from "./files.js";
import { expect } from "./player.js";
import { CLI } from "./server.js";

/** The lines of new puzzles. */
export const generated = (flags) => execFileSync(CLI, ["generate", "--seed", "1", ...flags.split(" ")], { encoding: "utf8" }).trim().split("\n");

/** Opens the lines as a file, and keeps them under the file's name. */
export async function keep(player, name, lines, base = "") {
  await player.page.goto(`${base}/open`);
  await keepHere(player, name, lines);
}

/** The same, on the Open page. */
export async function keepHere(player, name, lines) {
  await pick(player, { name: `${name}.txt`, content: lines.join("\n") });
  await player.button("Keep as a collection").click();
  await expect(player.page.getByRole("heading", { name, exact: true })).toBeVisible();
}

export const rows = ({ page }) => page.locator(".games.long li");
