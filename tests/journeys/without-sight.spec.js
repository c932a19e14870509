// Playing by keyboard and screen reader.
import { violations } from "../support/axe.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { beginner, easy, master } = PUZZLES;

/** What a screen reader gets: Chromium's accessibility tree, and nothing of the DOM. */
async function screenReader(page) {
  const session = await page.context().newCDPSession(page);
  const nodes = async () => (await session.send("Accessibility.getFullAXTree")).nodes;
  const has = (node, property) => node.properties?.some(({ name, value }) => name === property && value.value);
  const textOf = (all, node) =>
    node.role.value === "StaticText"
      ? node.name.value
      : node.childIds.flatMap((id) => all.filter((n) => n.nodeId === id)).map((n) => textOf(all, n)).join("");
  return {
    focus: async () => (await nodes()).find((n) => has(n, "focused") && n.role.value !== "RootWebArea")?.name.value ?? "",
    live: async () => (await nodes().then((all) => all.filter((n) => has(n, "live")).map((n) => textOf(all, n)))).join(" "),
  };
}

test("a puzzle is finished by keyboard from the accessibility tree alone", async ({ player }) => {
  await player.play(PUZZLES[4].line);
  const reader = await screenReader(player.page);
  while (!(await reader.focus()).startsWith("Row")) await player.press("Tab");

  // Round the grid, writing a digit wherever its row, column and box all lack just that one.
  for (let visit = 0; visit < 64 && !(await reader.live()).includes("Solved in"); visit++) {
    const [row, col] = [(visit >> 2) % 4 + 1, visit % 4 + 1];
    await expect.poll(reader.focus).toContain(`Row ${row}, column ${col}`);
    if ((await reader.focus()).includes("empty")) {
      let possible = [..."1234"];
      for (const [key, house] of [["r", "Row"], ["t", "Column"], ["s", "Box"]]) {
        await player.press(key);
        await expect.poll(reader.live).toMatch(new RegExp(`${house} \\d:`));
        const missing = /Missing ([\d ]+)/.exec(await reader.live())[1];
        possible = possible.filter((digit) => missing.includes(digit));
      }
      if (possible.length === 1) {
        await player.press(possible[0]);
        await expect.poll(reader.live).toContain(`Row ${row}, column ${col}: ${possible[0]}.`);
      }
    }
    await player.press(...(col === 4 ? ["ArrowRight", "ArrowDown"] : ["ArrowRight"]));
  }
  expect(await reader.live()).toContain("Solved in");
});

test("moves, clashes, questions and a hint's evidence are spoken", async ({ player }) => {
  await player.play(beginner.line);
  await player.type(1, 2, "9");
  await expect(player.spoken).toHaveText("Row 1, column 2: 9. It clashes with row 1, column 1.");
  await player.press("Control+z", "r");
  await expect(player.spoken).toHaveText("Row 1: 9, empty, empty, 8, 7, empty, 6, empty, empty. Missing 1 2 3 4 5.");
  await player.press("w", "9");
  await expect(player.page.getByRole("status")).toHaveText("9 can go in row 8, column 4; row 9, column 2; row 9, column 4.");

  await player.press("h");
  await expect(player.spoken).toContainText("Look at");
  await player.press("h", "h", "n");
  await expect(player.spoken).toContainText("already holds");
  const [, row, col] = /r(\d)c(\d)/.exec(await player.spoken.textContent());
  await expect(player.cell(+row, +col)).toBeFocused();
  await expect(player.cell(+row, +col)).toHaveAccessibleName(/is evidence/);
});

for (const [theme, colorScheme] of [["light", "dark"], ["dark", "light"], ["contrast", "light"], ["contrast", "dark"]]) {
  test(`axe finds nothing in the ${theme} theme on a ${colorScheme} system`, async ({ newPlayer }) => {
    test.slow();
    const viewport = colorScheme === "dark" ? { width: 360, height: 640 } : { width: 1280, height: 800 };
    const player = await newPlayer({ colorScheme, viewport, reducedMotion: "reduce" });
    const check = async (screen) => expect.soft(await violations(player.page), screen).toEqual([]);
    await player.prefer({ theme });
    await player.play(easy.line);
    await player.type(1, 3, "Shift+Digit2", "Control+Digit5", "Control+Shift+Digit4");
    await player.type(1, 2, "9", "x");
    await check("play");
    await player.press("Control+z", "h");
    await player.button("No, only some").click();
    await player.button("Which technique?").click();
    await player.press("h", "v");
    await check("hint");
    await player.button("Candidates").click();
    await check("candidates");

    for (const name of ["New game", "Share", "Menu"]) {
      await player.button(name).click();
      await expect(player.dialog).toBeVisible();
      if (name === "New game") await player.button("More options").click();
      for (const fold of await player.dialog.locator("summary").all()) await fold.click();
      await check(name);
      await player.press("Escape");
    }
    for (const item of ["Checkpoints", "Link a device", "Settings", "Keys"]) {
      await (item === "Keys" ? player.press("?") : player.menu(item));
      await expect(player.dialog.getByRole("heading", { name: item })).toBeVisible();
      await check(item);
      await player.press("Escape");
    }
    await player.press("p");
    await check("paused");

    await player.play(PUZZLES[4].line);
    await player.fill(PUZZLES[4].solution);
    await check("finish");
    await player.button("Share result").click();
    await check("result to share");
    await player.open(`/watch/${master.line}`);
    await player.page.getByRole("option", { name: /chain/i }).first().click();
    await check("watch");
    for (const path of ["/games", "/tools", "/devices", "/link", "/p/12", "/nowhere"]) {
      await player.page.goto(path);
      await expect(player.button("New game")).toBeVisible();
      await check(path);
    }
  });
}

test("a game's last move is not left on the next page", async ({ player }) => {
  await player.play(PUZZLES[4].line);
  const reader = await screenReader(player.page);
  await player.type(1, 1, "r");
  await expect.poll(reader.live).toContain("Row 1:");
  await player.go("Learn");
  await expect.poll(reader.live).not.toContain("Row 1:");
});
