// The expert's ways to select, write and highlight.
import { marks } from "../support/files.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy } = PUZZLES;
const selected = (player) => player.page.getByRole("gridcell", { selected: true });

async function centre(cell) {
  const box = await cell.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The cells that have this kind of light under them, at this share of their width and height. */
function lit({ cells }, kind, share = 0.5) {
  return cells.evaluateAll((all, [kind, share]) => {
    const shape = document.querySelector(`.lights .${kind}`);
    const isLit = ({ x, y, width }) => shape.isPointInFill(new DOMPoint(x + width * share, y + width * share).matrixTransform(shape.getScreenCTM().inverse()));
    return all.filter((cell) => isLit(cell.getBoundingClientRect())).map((cell) => cell.ariaLabel);
  }, [kind, share]);
}

test("Z, X, C, V and Space choose the mode, and modifiers write marks directly", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "x", "1", "c", "4", "v", "5");
  await expect(player.cell(1, 2)).toHaveAccessibleName(/empty, corner notes 1, centre notes 4, green$/);
  await player.press(" ");
  await expect(player.button("Digit")).toHaveAttribute("aria-pressed", "true");
  await player.press("Shift+Digit3", "Control+Digit3", "Shift+Digit1");
  await expect(player.cell(1, 2)).toHaveAccessibleName(/corner notes 3, centre notes 3 4, green$/);
  await player.press("x", "z", "Numpad3");
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
});

test("AZERTY enters a digit with or without Shift", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2);
  await player.cell(1, 2).dispatchEvent("keydown", { code: "Digit3", key: "3", shiftKey: true });
  await player.type(1, 3);
  await player.cell(1, 3).dispatchEvent("keydown", { code: "Digit5", key: "(" });
  await expect.poll(() => player.line()).toBe(`935${easy.line.slice(3)}`);
});

test("many cells are selected by drag, Ctrl+click, Shift+arrows, Ctrl+A and double click", async ({ player }) => {
  await player.play(easy.line);
  const [from, to] = [await centre(player.cell(2, 1)), await centre(player.cell(2, 3))];
  await player.page.mouse.move(from.x, from.y);
  await player.page.mouse.down();
  await player.page.mouse.move(to.x, to.y, { steps: 8 });
  await player.page.mouse.up();
  await player.cell(3, 1).click({ modifiers: ["Control"] });
  await player.press("Shift+ArrowRight", "Shift+Digit4");
  await expect(selected(player)).toHaveText(["4", "4", "4", "4", "4"]);
  await player.press("Control+z");
  await expect(selected(player)).toHaveText(["", "", "", "", ""]);

  await player.press("Control+a");
  await expect(selected(player)).toHaveCount(81);
  await player.cell(1, 1).dblclick();
  await expect(selected(player)).toHaveText(easy.line.match(/9/g));
});

test("a finger selects by dragging, and selects a digit everywhere by a long press", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await player.play(easy.line);
  const session = await player.page.context().newCDPSession(player.page);
  const touch = async (type, cell) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: cell ? [await centre(cell)] : [] });
  await touch("touchStart", player.cell(1, 1));
  await expect(selected(player)).toHaveText(easy.line.match(/9/g));
  await touch("touchEnd");

  await touch("touchStart", player.cell(2, 1));
  await touch("touchMove", player.cell(3, 1));
  await expect(selected(player)).toHaveCount(2);
  await touch("touchMove", player.cell(4, 1));
  await expect(selected(player)).toHaveCount(3);
  await touch("touchEnd");
});

test("with digit first, each tap writes the digit in hand", async ({ player }) => {
  await player.prefer({ digit_first: true });
  await player.play(easy.line);
  await player.button("3").click();
  await player.cell(1, 2).click();
  await player.cell(2, 9).click();
  await expect(player.page.locator("[data-value='3']")).toHaveCount(3);
  await player.cell(1, 2).click();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "");
});

test("houses, a digit, its candidates and pairs are lit, and one candidate takes a colour", async ({ player }) => {
  await player.prefer({ show_candidates: true, light_pairs: true });
  await player.play(easy.line);
  await player.type(1, 1);
  const said = await marks(player);
  const saying = (pattern) => said.filter((label) => pattern.test(label));
  await expect.poll(() => lit(player, "peer")).toEqual(saying(/^Row (1, column [2-9]|[2-9], column 1|[23], column [23])/));
  expect(await lit(player, "same")).toEqual(saying(/: 9, given/));
  expect(await lit(player, "pair")).toEqual(saying(/candidates \d \d$/));
  // A 9 has its place at the bottom right of its cell.
  expect(await lit(player, "lit", 0.8)).toEqual(saying(/candidates.* 9$/));
  expect(await lit(player, "lit")).toEqual([]);

  await player.cell(1, 3).click({ modifiers: ["Alt"], position: { x: 38, y: 14 } });
  await player.press("v", "2", "q", "5", "7");
  await expect(player.cell(1, 3)).toHaveAccessibleName(/candidates 1 2 3 5, 2 red, 5 blue$/);
});

for (const size of [4, 6, 8, 12, 16, 25]) {
  test(`${size}×${size} can be finished, with a key for each digit`, async ({ player }) => {
    const { line, solution } = PUZZLES[size];
    const last = line.lastIndexOf(".");
    const nearlyDone = [...solution].map((digit, index) => (index > last - 40 ? line[index] : digit)).join("");
    await player.play(nearlyDone);
    const keypad = player.page.getByRole("group", { name: "Keypad" });
    await expect(keypad.getByRole("button")).toHaveCount(size);
    await player.fill(solution, 1);
    await player.cells.nth(last).click();
    await player.button(solution[last], keypad).click();
    await expect(player.page.getByRole("region", { name: "Result" })).toBeVisible();
  });
}

test("numbers above 9 are typed as two numerals, and a large board zooms and follows the cursor", async ({ player }) => {
  await player.prefer({ symbols: "numbers" });
  await player.play(PUZZLES[16].line);
  await player.type(1, 1, "1", "2", "ArrowRight", "1", "ArrowRight");
  await expect(player.cell(1, 1)).toHaveAttribute("data-value", "12");
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "1");

  await player.button("Zoom in").click();
  await expect(player.cell(16, 16)).not.toBeInViewport();
  await player.press("End", "ArrowUp");
  await expect(player.cell(16, 16)).toBeInViewport();
});
