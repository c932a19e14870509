// The board, the keypad and a hint fit every screen.
import { expect, test } from "../support/player.js";
import { FIVE_SOLUTIONS, PUZZLES } from "../support/puzzles.js";

const SCREENS = [[360, 640], [390, 844], [480, 800], [640, 360], [844, 390], [820, 1180], [1180, 820]];

const boxes = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function expectOnScreen(box, width, height) {
  expect(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, JSON.stringify(box)).toBe(true);
}

for (const [width, height] of SCREENS) {
  test(`everything fits ${width}×${height}, and a hint covers and moves nothing`, async ({ newPlayer }) => {
    const player = await newPlayer({ viewport: { width, height }, hasTouch: true, isMobile: true });
    for (const puzzle of [PUZZLES.hard, PUZZLES[4], PUZZLES[12], PUZZLES[25]]) {
      await player.play(puzzle.line);
      const fixed = player.page.locator(".frame, .keypad button, .tools button, nav button");
      const before = await boxes(fixed);
      before.forEach((box) => expectOnScreen(box, width, height));
      const [pause] = await boxes(player.button("Pause"));
      expect(before.filter((box) => overlap(box, pause))).toEqual([]);
      const keys = await boxes(player.page.locator(".keypad button"));
      expect(Math.min(...keys.map((key) => key.height))).toBeGreaterThanOrEqual(44);

      await player.button("Hint").tap();
      await player.button("Which technique?").tap();
      await player.button("Show why").tap();
      expect(await boxes(fixed)).toEqual(before);
      const [hint] = await boxes(player.hint);
      expectOnScreen(hint, width, height);
      expect(before.filter((box) => overlap(box, hint))).toEqual([]);
      expect(await player.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
    }
  });
}

test("pinch zoom is not blocked", async ({ player }) => {
  await player.play(PUZZLES.easy.line);
  await expect(player.page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum-scale/);
  await expect(player.page.getByRole("grid")).toHaveCSS("touch-action", "pinch-zoom");
});

test("a cell full of notes keeps them inside", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 360, height: 640 } });
  for (const [size, digits] of [[9, "123456789"], [25, "123456789abcdefghijklmnop"]]) {
    await player.play(".".repeat(size * size));
    await player.type(1, 1, "x", ...digits, "Alt+c", ...digits);
    const [cell] = await boxes(player.cell(1, 1));
    const marks = await boxes(player.cell(1, 1).locator("[data-digit]"));
    expect(marks).toHaveLength(2 * size);
    const spills = (mark) => mark.left < cell.left || mark.right > cell.right || mark.top < cell.top || mark.bottom > cell.bottom;
    expect(marks.filter(spills)).toEqual([]);
  }
});

test("the finish does not move when motion is to be reduced", async ({ newPlayer }) => {
  const player = await newPlayer({ reducedMotion: "reduce" });
  await player.play(PUZZLES[4].line);
  await player.fill(PUZZLES[4].solution);
  await expect(player.page.getByRole("region", { name: "Result" })).toHaveCSS("animation-name", "none");
});

test("the workbench's keypad takes two rows on a tall phone, and its verdict is whole", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 390, height: 844 } });
  await player.open(`/workbench/${FIVE_SOLUTIONS}`);
  const keys = await boxes(player.page.locator(".keypad button"));
  expect(new Set(keys.map((key) => key.top)).size).toBe(2);
  const verdict = player.page.locator(".status b");
  await expect(verdict).toHaveText("Several solutions");
  expect(await verdict.evaluate((text) => text.scrollWidth <= text.clientWidth)).toBe(true);
});

test("a long dialog keeps Close in view, and the next one starts at its top", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 360, height: 480 } });
  await player.play(PUZZLES.easy.line);
  await player.tool("Keys");
  await expect(player.dialog.getByText("Write", { exact: true })).toBeInViewport();
  await player.dialog.getByText("On a Mac").scrollIntoViewIfNeeded();
  await expect(player.button("Close")).toBeInViewport({ ratio: 1 });
});
