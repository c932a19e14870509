// The time from a key press on one device until the digit is on the board of a linked one.
import { link } from "../support/devices.js";
import { PUZZLES } from "../support/puzzles.js";
import { report, withBrowser } from "./support.js";

const MOVES = 40;

await withBrowser(async ({ newPlayer }) => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.play(PUZZLES.easy.line);
  await first.type(1, 2, "3");
  await link(first, second);
  await first.cell(1, 2).click();
  await first.page.evaluate(() => addEventListener("keydown", () => (window.pressedAt = Date.now()), true));
  await second.cell(1, 2).evaluate((cell) => new MutationObserver(() => (window.shownAt = Date.now())).observe(cell, { attributeFilter: ["data-value"] }));
  const times = [];
  for (let move = 0; move < MOVES; move++) {
    const digit = String((move % 2) + 1);
    await first.press(digit);
    await second.cell(1, 2).and(second.page.locator(`[data-value="${digit}"]`)).waitFor();
    times.push((await second.page.evaluate(() => window.shownAt)) - (await first.page.evaluate(() => window.pressedAt)));
  }
  report("a move shows on a linked device", times);
});
