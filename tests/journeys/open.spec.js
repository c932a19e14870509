// Opening whatever a player has: pasted, dropped or picked.
import { readFileSync } from "node:fs";
import { DATA, WITHOUT_DATA } from "../support/data.js";
import { download, drop, expectAccessible, marks, paste, pick } from "../support/files.js";
import { expect, test } from "../support/player.js";
import { CLASHING, FIVE_SOLUTIONS, PUZZLES } from "../support/puzzles.js";

const SAMPLES = `${DATA}/files/`;
const [EASY, HARD] = [PUZZLES.easy.line, PUZZLES.hard.line];

const heading = ({ page }) => page.locator("#found");
const rows = ({ page }) => page.locator(".games li");
const link = ({ page }, name) => page.getByRole("main").getByRole("link", { name, exact: true });

/** The first puzzle's givens and the player's digits, as lines, read off its picture. */
function pictured({ page }, side) {
  return page.locator(".found .grid-picture").first().evaluate((picture, side) => {
    const line = (selector) => {
      const cells = Array(side * side).fill(".");
      const index = (place) => Math.floor((Number(place) * side) / picture.viewBox.baseVal.width);
      for (const text of picture.querySelectorAll(selector)) {
        const row = index(text.getAttribute("y") - 10);
        text.getAttribute("x").split(" ").forEach((x, n) => (cells[row * side + index(x)] = text.textContent[n]));
      }
      return cells.join("");
    };
    return { givens: line(":scope > g > g > text"), placed: line(":scope > g > text") };
  }, side);
}

test("every sample of another program is previewed as its list of answers says", async ({ player }) => {
  test.skip(...WITHOUT_DATA);
  const table = (name) => readFileSync(SAMPLES + name, "utf8").trim().split("\n").slice(1).map((row) => row.split("\t"));
  const placed = Object.fromEntries(table("placed.tsv"));
  await player.page.goto("/open");
  const expected = table("expected.tsv");
  expect(expected.length).toBeGreaterThanOrEqual(60);
  for (const [file, count, side, givens] of expected) {
    await pick(player, SAMPLES + file);
    await expect(heading(player)).toHaveText(`${count} puzzle${count === "1" ? "" : "s"} in ${file}`);
    expect(await pictured(player, Number(side)), file).toMatchObject({ givens, ...(placed[file] && { placed: placed[file] }) });
  }
  await pick(player, SAMPLES + "refuse/url_fpuzzles_variant.txt");
  await expect(player.page.locator(".found")).toContainText("Thermo");
});

test("a paste on the board leads to a preview, and its digits start a new game as one edit", async ({ player }) => {
  await player.play(EASY);
  await player.type(1, 2, "3");
  const rowsOf = (line) => line.match(/.{9}/g).join("\n");
  const state = `9.587.6.2${EASY.slice(9)}`;
  const title = "<img src=x onerror=alert(1)> & <b>co</b>";
  await paste(player, `#D ${title}\n[Puzzle]\n${rowsOf(EASY)}\n[State]\n${rowsOf(state)}\n`);

  const preview = player.page.locator(".preview");
  await expect(heading(player)).toBeFocused();
  for (const fact of [title, "9×9 · 30 clues", "2 digits entered", "One solution · Easy"]) await expect(preview).toContainText(fact);
  await expect(preview.locator("img")).toHaveCount(0);
  await expectAccessible(player);

  await link(player, "Play on").click();
  await expect.poll(() => player.line()).toBe(state);
  await expect(player.cell(1, 3)).not.toHaveAttribute("aria-readonly");
  await player.button("Undo").click();
  expect(await player.line()).toBe(EASY);
  await player.go("My games");
  await expect(rows(player)).toHaveCount(2);
});

test("a puzzle that needs its candidates opens with them on show", async ({ player }) => {
  test.skip(...WITHOUT_DATA);
  await player.page.goto("/open");
  await pick(player, SAMPLES + "pm_explainer.txt");
  await link(player, "Play").click();
  const groups = readFileSync(SAMPLES + "pm_explainer.txt", "utf8").match(/\d+/g);
  await expect.poll(async () => (await player.cells.allTextContents()).map((text) => text.replace(/\s/g, ""))).toEqual(groups);
});

test("a file that is opened again resumes the game that it made", async ({ player }) => {
  const open = async () => {
    await player.page.goto("/open");
    await pick(player, { name: "position.txt", content: `:0000:x:9+3${EASY.slice(2)}:691::` });
    await link(player, "Play on").click();
    await expect(player.cells.nth(1)).toHaveAttribute("data-value", "3");
  };
  await open();
  await player.cells.nth(2).click();
  await player.press("5");
  await open();
  expect(await player.line()).toBe(`935${EASY.slice(3)}`);
  await player.go("My games");
  await expect(rows(player)).toHaveCount(1);
});

test("typing is read as it goes, and a paste in another text field stays there", async ({ player }) => {
  await player.page.goto("/open");
  const field = player.page.getByLabel("Paste a puzzle or a link");
  await field.fill("see you at eight");
  await expect(player.page.getByRole("alert")).toContainText("is not a puzzle");
  await field.fill(FIVE_SOLUTIONS);
  await expect(player.page.getByRole("alert")).toContainText("more than one solution");
  await expect(field).toBeFocused();

  await player.page.goto("/link");
  await player.page.getByRole("textbox").focus();
  await paste(player, "ABCD");
  await expect(player.page.getByRole("textbox")).toHaveValue("ABCD");
});

test("a dropped list keeps its good entries, and says what is wrong with the others", async ({ player }) => {
  await player.page.goto("/games");
  await drop(player, "mixed.txt", [EASY, HARD.slice(1), CLASHING, FIVE_SOLUTIONS, HARD + "1"].join("\n"));
  await expect(heading(player)).toHaveText("3 puzzles in mixed.txt");
  await expect(player.page.locator(".faults li")).toHaveText([/^Line 2: .*80/, /^Line 5: .*82/]);
  await expect(rows(player)).toContainText(["One solution", "No solution", "Several solutions"]);
  await expectAccessible(player);
});

test("a file of 50,000 puzzles is paged, and going back finds the same page", async ({ player }) => {
  await player.page.goto("/open");
  await pick(player, { name: "many.sdm", content: `${EASY}\n`.repeat(49_999) + HARD });
  await expect(heading(player)).toHaveText("50,000 puzzles in many.sdm");
  await player.button("Next page").click();
  await expect(rows(player).first()).toContainText("Puzzle 25");
  await player.page.getByRole("textbox", { name: "Page" }).fill("99999");
  await player.press("Enter");
  await rows(player).getByText("Puzzle 50,000").click();
  await expect.poll(() => player.line()).toBe(HARD);
  await player.page.goBack();
  await expect(rows(player).last()).toContainText("Line 50,000");
});

test("a file past the stated limit is refused without being read", async ({ player }) => {
  await player.page.goto("/open");
  await expect(player.page.getByText("up to 16 MB")).toBeVisible();
  await player.page.getByLabel("Choose a file").evaluate((picker) => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new Error("it was read"));
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(2 ** 24 + 1)], "huge.txt"));
    picker.files = data.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(player.page.getByRole("alert")).toHaveText(/17 MB in huge.txt.*at most 16 MB/);
});

test("a save file brings a game to another browser with its notes, colours, time and history", async ({ player, newPlayer }) => {
  await player.play(EASY);
  await player.type(1, 2, "3");
  await player.type(2, 1, "x", "4", "c", "1", "2", "v", "5");
  await expect.poll(() => player.seconds()).toBeGreaterThanOrEqual(2);
  await player.button("Share").click();
  await player.dialog.getByText("Save as…").click();
  await player.dialog.getByLabel("Format").selectOption("save");
  const file = await download(player, "Download");

  const other = await newPlayer();
  await other.page.goto("/open");
  await pick(other, file);
  await expect(other.page.locator(".preview")).toContainText(/Played for 0:(0[2-9]|[1-5]\d)/);
  await other.button("Restore this game").click();
  await expect(other.page.getByText("The game is restored.")).toBeVisible();
  await expect.poll(() => marks(other)).toEqual(await marks(player));
  expect((await marks(other))[9]).toMatch(/corner notes 4, centre notes 1 2, green/);
  expect(await other.seconds()).toBeGreaterThanOrEqual(2);
  for (let edit = 0; edit < 4; edit++) await other.button("Undo").click();
  expect(await marks(other)).toEqual(expect.arrayContaining(["Row 1, column 2: 3", "Row 2, column 1: empty"]));
});

test("all games are saved in one file, and restoring them says what it did", async ({ player, newPlayer }) => {
  for (const line of [EASY, HARD]) {
    await player.play(line);
    await player.type(1, 2, "1");
  }
  await player.go("My games");
  const first = await download(player, "Save all games");
  await rows(player).first().getByRole("link").click();
  await player.type(1, 3, "6");
  await player.go("My games");
  const second = await download(player, "Save all games");

  const other = await newPlayer();
  const restore = async (file, report) => {
    await other.tool("Open a puzzle");
    await pick(other, file);
    await expect(heading(other)).toHaveText(`2 saved games in ${file.name}`);
    await other.button("Restore all games").click();
    await expect(other.page.getByText(report)).toBeVisible();
    await link(other, "See my games").click();
    await expect(rows(other)).toContainText(["filled", "filled"]);
  };
  await other.page.goto("/games");
  await restore(first, "2 games restored.");
  await restore(second, "1 game brought up to date, 1 game already here.");
  await rows(other).first().getByRole("button").click();
  await expect(rows(other)).toHaveCount(1);
  await restore(first, "1 game restored, 1 game already here.");
  await expect(rows(other).first()).toContainText("2 of");
});

test("a setter's link is previewed with its credits as text, played, and shared whole", async ({ player }) => {
  const cells = [...EASY].map((digit) => (digit === "." ? {} : { value: Number(digit), given: true }));
  const grid = Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));
  const given = [...EASY].findIndex((digit) => Number(digit) % 2 === 1);
  const odd = [{ cell: `R${Math.floor(given / 9) + 1}C${(given % 9) + 1}` }];
  const puzzle = { size: 9, grid, odd, title: "<i>Odd</i>", author: "Zoë", ruleset: "数".repeat(3000) };
  const { page } = player;
  await page.goto("/open");

  await paste(player, JSON.stringify({ ...puzzle, lockout: [{ lines: [["R1C1", "R1C2", "R1C3"]] }] }));
  await expect(page.getByRole("alert")).toContainText("lockout lines");

  await paste(player, JSON.stringify(puzzle));
  await expect(page.locator(".preview")).toContainText("<i>Odd</i>By Zoë");
  await link(player, "Play").click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await page.reload();
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("QR code", { exact: true }).click();
  await expect(page.getByText("This link is too long for a QR code.")).toBeVisible();
  const shared = await page.locator("#share-link").inputValue();

  await page.goto("/open");
  await paste(player, shared);
  await expect(page.locator(".preview")).toContainText("<i>Odd</i>By Zoë");
});
