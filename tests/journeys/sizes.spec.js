// A sweep of window sizes, from the smallest phones up, and the zoom of large boards.
import { layoutFaults } from "../support/layout.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { hard, master, 16: large } = PUZZLES;

/** Its next step is about candidates, and stays within one box. */
const NEEDS_POINTING = "...A.BDF7...63....B...6.9.D.E.A2.7.6.A.3..8F....9.384E1CAG265.7B2..1....6....C.......D....9..2566354F2E.C..A.7.D7..B.........1E.C4.2.F...D..3GB.3..DC124..F.796...697G3E48C21ADFF1E7B5AD36G9284CG693E.7A.C.5DB.....5D9.......EG...7F..B..9EG.6.4..4EG.F.....95..";

const grid = (widths, heights) => widths.flatMap((width) => heights.map((height) => [width, height]));
const ALL_SIZES = [
  ...grid([320, 360, 375, 412, 480, 600, 768, 1024], [480, 533, 553, 600, 640, 664, 740, 844, 1024]),
  ...grid([568, 640, 667, 720, 844, 1280], [280, 320, 360, 412, 480, 540, 600, 800]),
  ...[360, 390, 411, 450, 500, 700, 900].map((side) => [side, side]),
  [1920, 1080],
];
/** The least of each shape, and those at which screens have failed. */
const TIGHT_SIZES = [[320, 480], [320, 533], [375, 553], [360, 360], [411, 411], [568, 280], [568, 320], [640, 280], [720, 540], [844, 412], [844, 540]];
// Seven shares no factor with the lengths of the rows above, so the sample has every width and height.
const SIZES = process.env.NONET_FULL_TESTS ? ALL_SIZES : [...TIGHT_SIZES, ...ALL_SIZES.filter((_, index) => index % 7 === 0)];

const settle = ({ page }) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Resizes the screen as it stands through every size, and lists each fault with its sizes. */
async function sweep(player, leastCell) {
  const found = {};
  for (const [width, height] of SIZES) {
    await player.page.setViewportSize({ width, height });
    await settle(player);
    const faults = await layoutFaults(player.page);
    if ((await player.cells.first().boundingBox()).width < leastCell) faults.push("the cells are too small");
    for (const fault of faults) found[fault] = `${found[fault] ?? ""} ${width}×${height}`;
  }
  return found;
}

for (const [name, puzzle, leastCell] of [["9×9", hard, 24], ["16×16", large, 13]]) {
  test(`${name} has no overlap, no clipping and cells large enough, at any size`, async ({ newPlayer }) => {
    test.slow();
    const player = await newPlayer({ reducedMotion: "reduce" });
    const check = async (state) => expect.soft(await sweep(player, leastCell), state).toEqual({});
    await player.prefer({ show_sync: true });
    await player.play(puzzle.line);
    await expect(player.about).toBeVisible();
    await check("at rest");

    // With the upload held up, the sign has its longest words.
    await player.page.route("**/api/v1/games/**", () => {});
    await player.type(1, 1, "x", puzzle.solution[0].toLowerCase(), "Delete");
    await check("writing notes");
    await player.press("z", "h");
    for (const stage of ["Which technique?", "Show why"]) await player.button(stage).click();
    await check("a hint");

    await player.press("Escape");
    await player.fill(puzzle.solution, 3);
    await expect(player.button("Finish for me")).toBeVisible();
    await check("the offer to finish");
    await player.press("y");
    await expect(player.result).toContainText("Best");
    await check("the result");
    await player.open(`/p/${puzzle.line}?again`);
    await expect(player.about).toContainText("streak");
    await check("at rest, for a player who has come back");
  });
}

test("a toast leaves the header and the places free, and New game keeps its buttons apart", async ({ player }) => {
  test.slow();
  await player.play(hard.line);
  await player.type(1, 1, "5");
  // The toast must outlast the sweep.
  await player.page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (then, wait) => setTimeout(then, wait === 15_000 ? 600_000 : wait);
  });
  await player.menu("Restart");
  expect(await sweep(player, 24)).toEqual({});
  await expect(player.toast).toBeVisible();

  await player.button("New game").click();
  await expect(player.dialog).toBeVisible();
  expect(await sweep(player, 24)).toEqual({});
  await player.page.setViewportSize({ width: 640, height: 280 });
  await player.button("More options").click();
  await expect(player.dialog.getByRole("combobox").first()).toBeInViewport();
});

test("the other pages with a board fit every size but the smallest squares, where they scroll", async ({ player }) => {
  test.slow();
  for (const address of ["/drill/x-wing", `/watch/${master.line}`, `/ways/${"1".repeat(32)}?puzzle=${hard.line}`, `/workbench/${hard.line}`, `/paper/${hard.line}?digits`, `/scan/${hard.line}?check=r1c1`]) {
    await player.open(address);
    const { "the page scrolls": scrolling = "", ...faults } = await sweep(player, 24);
    expect.soft(faults, address).toEqual({});
    expect.soft(scrolling.match(/\d+$|\d+(?= )/g)?.filter((height) => height >= 480) ?? [], address).toEqual([]);
  }
});

test.describe("a large board on a small phone", () => {
  const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
  const cellWidth = async (player) => (await player.cells.first().boundingBox()).width;

  test("it takes most of the width, and a hint brings its evidence into view at a size that can be read", async ({ newPlayer }) => {
    const player = await newPlayer(PHONE);
    await player.prefer({ show_candidates: true });
    await player.play(large.line);
    const fitted = await cellWidth(player);
    expect(fitted * 16).toBeGreaterThan(0.85 * 375);
    const expectReadable = async (selector) => {
      for (const stage of ["Hint", "Which technique?", "Show why"]) await player.button(stage).tap();
      const digits = player.page.locator(`[role=gridcell] ${selector}`);
      await expect(digits.nth(1)).toBeAttached();
      for (const digit of await digits.all()) {
        await expect(digit).toBeInViewport({ ratio: 0.9 });
        expect(await digit.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(9);
      }
    };
    await expectReadable(":is(.place, .evidence)");

    await player.play(NEEDS_POINTING);
    await expectReadable(".evidence");
    await player.button("Next evidence").tap();
    await expect(player.page.locator("[role=gridcell].focus")).toBeInViewport({ ratio: 0.9 });
    await player.button("Close").tap();
    await expect.poll(() => cellWidth(player)).toBe(fitted);
  });

  test("the buttons and a pinch zoom during a hint and after the finish", async ({ newPlayer }) => {
    const player = await (await newPlayer(PHONE)).play(large.line);
    const session = await player.page.context().newCDPSession(player.page);
    const pinch = async (from, to) => {
      const touch = (type, half) => session.send("Input.dispatchTouchEvent", { type, touchPoints: half ? [-1, 1].map((way) => ({ x: 187 + way * half, y: 200 })) : [] });
      await touch("touchStart", from);
      for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", from + (to - from) * share);
      await touch("touchEnd");
    };
    const expectZoom = async () => {
      const before = await cellWidth(player);
      await player.button("Zoom in").tap();
      await expect.poll(() => cellWidth(player)).toBeGreaterThan(1.4 * before);
      await pinch(120, 20);
      await expect.poll(() => cellWidth(player)).toBe(before);
      await pinch(40, 80);
      await expect.poll(() => cellWidth(player)).toBeGreaterThan(1.8 * before);
      expect(await player.page.evaluate(() => visualViewport.scale)).toBe(1);
      for (let steps = 0; steps < 2; steps++) await player.button("Zoom out").tap();
      await expect.poll(() => cellWidth(player)).toBe(before);
    };
    await player.button("Hint").tap();
    await expect(player.hint).toContainText("Look at");
    await expectZoom();
    await player.fill(large.solution);
    await expect(player.result).toBeVisible();
    await expectZoom();
  });
});
