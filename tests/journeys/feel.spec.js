// What a move feels like, and the short cuts that players of other apps ask for.
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard, medium, 4: tiny } = PUZZLES;
const selected = ({ page }) => page.getByRole("gridcell", { selected: true });

/** Notes each light that runs over the board, each tone and each vibration. */
function watchFeedback({ page }) {
  return page.addInitScript(() => {
    window.felt = [];
    addEventListener("animationstart", ({ target }) => target.matches(".flash > :first-child") && window.felt.push(`${target.parentNode.className} ${target.parentNode.children.length}`));
    navigator.vibrate = () => window.felt.push("vibration") > 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.felt.push("tone");
      start.call(this, when);
    };
  });
}

const felt = ({ page }) => expect.poll(() => page.evaluate(() => window.felt));

test("a completed row and the finish each get a light, and no sound unless it is asked for", async ({ player }) => {
  await watchFeedback(player);
  await player.play(tiny.line);
  await expect(player.about).toBeVisible();
  await player.type(1, 2, "2");
  await player.type(1, 4, "3");
  await felt(player).toEqual(["flash 4"]);
  await player.fill(tiny.solution);
  await felt(player).toContain("flash solved 16");
  await felt(player).not.toContain("tone");
  await expect(player.page.locator(".flash")).toHaveCount(0);
});

test("with reduced motion nothing moves, and sound and vibration come by their settings", async ({ newPlayer }) => {
  const player = await newPlayer({ reducedMotion: "reduce" });
  await watchFeedback(player);
  await player.prefer({ sound: true, vibration: true });
  await player.play(tiny.line);
  await expect(player.about).toBeVisible();
  await player.type(1, 2, "2");
  await player.type(1, 4, "3");
  await felt(player).toEqual(["tone", "tone", "vibration"]);
  await expect(player.page.locator(".flash > *").first()).toHaveCSS("opacity", "0");
});

test("digits and notes are in the app's own typeface", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.type(1, 3, "Shift+Digit1", "Shift+Digit5");
  await player.page.evaluate(() => document.fonts.ready);
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  for (const selector of ["[data-cell='0']", "[data-cell='1']", "[data-cell='2']", ".keypad button > span"]) {
    const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts.map((font) => font.isCustomFont), selector).toEqual([true]);
  }
});

test("the trivial end is offered once only singles are left, and is no help", async ({ player }) => {
  const offer = player.button("Finish for me");
  await player.play(hard.line);
  await expect(player.about).toBeVisible();
  await expect(offer).toBeHidden();
  await player.fill(hard.solution, 18);
  await expect(offer).toBeHidden();
  await player.fill(hard.solution, 17);
  await expect(player.page.locator(".offer")).toContainText("in 17 cells");
  await player.type(9, 9, "6");
  await expect(offer).toBeHidden();
  await player.press("Delete");
  await expect(player.spoken).toContainText("Press Y");
  await player.doubleTap(offer);
  await expect(player.result).toContainText("No hints, 1 mistake.");
  expect(await player.line()).toBe(hard.solution);
});

test("Y finishes no game when it is pressed twice for Apply, or once the offer is dismissed", async ({ player }) => {
  const offer = player.button("Finish for me");
  const left = async () => (await player.line()).split(".").length - 1;
  await player.play(easy.line);
  await player.fill(easy.solution, 10);
  await player.press("h");
  for (const stage of ["Which technique?", "Show why"]) await player.button(stage).click();
  await player.press("y", "y");
  await expect(offer).toBeVisible();
  expect(await left()).toBe(9);

  await player.button("I will finish it myself").click();
  await expect(player.about).toBeVisible();
  await player.reload();
  await expect(player.about).toBeVisible();
  await player.press("y", "h");
  await expect(player.hint).toContainText("Look at");
  expect(await left()).toBe(9);
});

test("a tap places a lone note only by its setting", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "Shift+Digit3");
  await player.type(1, 3, "Shift+Digit2", "Shift+Digit5");
  await player.cell(1, 2).click();
  await player.menu("Settings");
  await player.dialog.getByRole("switch", { name: /lone note/ }).check();
  await player.press("Escape");
  expect(await player.line()).toBe(easy.line);
  await player.cell(1, 3).click();
  await player.cell(1, 2).click();
  await expect.poll(() => player.line()).toBe(`93${easy.line.slice(2)}`);
});

for (const [keys, [up, left, down, right]] of [["wasd", "wasd"], ["hjkl", "khjl"]]) {
  test(`${keys} move by a setting`, async ({ player }) => {
    await player.prefer({ move_keys: keys });
    await player.play(easy.line);
    await player.type(5, 5, up, up, left, down, right, right);
    await expect(selected(player)).toHaveAccessibleName(/^Row 4, column 6/);
    await player.press("Alt+h");
    await expect(player.hint).toContainText("Look at");
  });
}

test("a note that cannot be right is written, with a warning that names the digit in its way", async ({ player }) => {
  await player.play(easy.line);
  await expect(player.about).toBeVisible();
  await player.type(1, 2, "Shift+Digit3");
  await player.type(1, 3, "Shift+Digit7");
  await expect(player.toast).toHaveText("7 cannot go there: row 1, column 5 has it.");
  await player.expectShown(1, 3, "7");
});

test("Candidates, the notes question and Apply have keys, and a closed dialog gives the board the focus", async ({ player }) => {
  await player.play(medium.line);
  await player.type(1, 2, "Shift+Digit3", "m");
  await expect(player.button("Candidates")).toHaveAttribute("aria-pressed", "true");
  await player.press("m", "h");
  await expect(player.hint).toContainText("Are your notes complete?");
  await player.press("n");
  await expect(player.hint).toContainText("Look at");
  await player.press("y", "h", "h");
  await expect(player.button("Apply")).toBeVisible();
  expect(await player.line()).toBe(medium.line);
  await player.press("y");
  await expect.poll(() => player.line()).not.toBe(medium.line);

  await player.cell(2, 1).click();
  for (const name of ["Share", "Menu", "New game"]) {
    await player.button(name).click();
    await player.button("Close").click();
    await expect(player.cell(2, 1)).toBeFocused();
  }
});
