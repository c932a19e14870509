// Asking for a puzzle in the New game dialog, and getting exactly that.
import { expectAccessible } from "../support/files.js";
import { clues, redundant, solutions, SYMMETRIES, symmetries } from "../support/plain-solver.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const LEVELS = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Master", "Extreme"];
/** No search finds one of these in the time that it is given. */
const OUT_OF_REACH = { Level: "Any", Symmetry: "Diagonal", "Most clues": "17" };

const group = (player, name) => player.dialog.getByRole("group", { name, exact: true });
const list = (player, name) => player.dialog.getByRole("combobox", { name });
const offered = (player, name) => list(player, name).getByRole("option").allTextContents();

async function api(player, route, data) {
  const response = await player.page.request.post(`/api/v1/${route}`, { data });
  await expect(response).toBeOK();
  return response.json();
}

/** Fills in the open dialog. The keys are its labels. */
async function choose(player, wishes) {
  for (const [name, value] of Object.entries(wishes)) {
    if (name === "Seed") await player.dialog.getByLabel(name).fill(value);
    else if (name === "Minimal") await player.dialog.getByRole("switch").setChecked(value);
    else if (/clues|Technique/.test(name)) await list(player, name).selectOption(value);
    else await group(player, name).getByRole("radio", { name: value, exact: true }).check();
  }
}

async function ask(player, wishes) {
  await player.button("New game").click();
  await player.dialog.getByText("More options").click();
  await choose(player, wishes);
}

/** Presses the button, and gives the line of the game that opens. */
async function accept(player, button = "Start") {
  const before = await player.line();
  await player.button(button).click();
  await expect(player.dialog).toBeHidden({ timeout: 60_000 });
  await expect.poll(() => player.line()).not.toMatch(new RegExp(`^(${before.replaceAll(".", "\\.")})?$`));
  return player.line();
}

const order = (player, wishes) => ask(player, wishes).then(() => accept(player));

test.beforeEach(({ player }) => player.play(PUZZLES[4].line));

test("one tap starts a game, at the level that was last chosen", async ({ player }) => {
  await player.button("New game").click();
  await expect(list(player, "Technique")).toBeHidden();
  await expect(player.button("Start")).toBeFocused();
  await choose(player, { Level: "Beginner" });
  const first = await accept(player);
  await player.button("New game").click();
  for (const line of [first, await accept(player)]) {
    expect(await api(player, "analyse", { puzzle: line })).toMatchObject({ size: 9, level: "beginner" });
    expect(clues(line).length).toBeGreaterThanOrEqual(36);
  }
});

test("level, size and symmetry show at once, and New game, Next puzzle and Another level remember them", async ({ player }) => {
  const chosen = () => player.dialog.locator("label:has(input:checked)");
  await player.button("New game").click();
  await choose(player, { Size: "6×6", Level: "Easy", Symmetry: "Both diagonals" });
  await accept(player);
  await player.reload();
  await player.button("New game").click();
  await expect(chosen()).toHaveText(["Classic", "Easy", "6×6", "Both diagonals"]);
  await player.press("Escape");

  for (let games = 0; games < 2; games++) {
    const facts = await api(player, "analyse", { puzzle: await player.line() });
    expect(facts).toMatchObject({ size: 6, level: "easy", symmetry: expect.arrayContaining(["both-diagonals"]) });
    await player.fill(facts.solution);
    if (games === 0) await accept(player, "Next puzzle");
  }
  await player.button("Another level").click();
  await expect(chosen()).toHaveText(["Classic", "Easy", "6×6", "Both diagonals"]);
});

test("Medium has 28 to 32 clues, unless a seed is typed", async ({ player }) => {
  for (let games = 0; games < 3; games++) {
    const count = clues(await order(player, { Level: "Medium" })).length;
    expect(count >= 28 && count <= 32, String(count)).toBe(true);
  }
  const native = await api(player, "generate", { level: "medium", symmetry: "rotate-180", seed: 5 });
  expect(await order(player, { Seed: "5" })).toBe(native.puzzle);
});

test("each level and each symmetry gives what was asked for", async ({ player }) => {
  for (const [index, symmetry] of Object.keys(SYMMETRIES).entries()) {
    const level = LEVELS.at(-1 - (index % LEVELS.length));
    const line = await order(player, { Level: level, Symmetry: symmetry, Seed: String(index) });
    expect(symmetries(line)).toContain(symmetry);
    expect(solutions(line)).toHaveLength(1);
    expect((await api(player, "analyse", { puzzle: line })).level).toBe(level.toLowerCase());
  }
});

test("a number of clues, a minimal puzzle and a technique can be asked for", async ({ player }) => {
  const counted = await order(player, { Level: "Any", "Fewest clues": "23", "Most clues": "23" });
  expect(clues(counted)).toHaveLength(23);
  const minimal = await order(player, { Level: "Medium", Symmetry: "None", Minimal: true });
  expect(solutions(minimal)).toHaveLength(1);
  expect(redundant(minimal)).toEqual([]);
  await order(player, { Technique: "xy-wing", Seed: "1" });
  await player.menu("Analyse or edit");
  await expect(player.page.getByRole("list", { name: "Techniques needed" })).toContainText(/XY-Wing/i);
});

test("it offers only what can be had", async ({ player }) => {
  await ask(player, { Level: "Expert" });
  await expect(group(player, "Symmetry").locator("svg")).toHaveCount(10);
  expect((await offered(player, "Fewest clues")).slice(0, 3)).toEqual(["Any", "18", "19"]);
  await choose(player, { Symmetry: "Quarter turn" });
  expect((await offered(player, "Most clues")).slice(0, 5)).toEqual(["Any", "20", "21", "24", "25"]);
  await choose(player, { Technique: "x-wing", Size: "4×4" });
  await expect(group(player, "Level").locator("label")).toHaveText(["Beginner", "Any"]);
  expect(await offered(player, "Most clues")).toEqual(["Any", "4", "8", "12"]);
  expect((await offered(player, "Technique")).join()).not.toMatch(/wing|pair/i);
  const facts = await api(player, "analyse", { puzzle: await accept(player) });
  expect(facts).toMatchObject({ size: 4, level: "beginner" });
});

test("what is impossible is refused with the reason", async ({ player }) => {
  await ask(player, {});
  for (const [wishes, reason] of [
    [{ "Fewest clues": "30", "Most clues": "25" }, "30 is more than 25"],
    [{ "Fewest clues": "78", "Most clues": "80" }, "always at the beginner level"],
    [{ Size: "4×4", Symmetry: "Full", Minimal: true }, "No minimal 4×4 puzzle has full symmetry"],
    [{ Seed: "-1" }, "A seed is a whole number"],
  ]) {
    await choose(player, wishes);
    await player.button("Start").click();
    await expect(player.dialog.getByRole("alert")).toContainText(reason);
  }
});

test("a long search shows progress and can be cancelled, and all of it works offline", async ({ player }) => {
  await order(player, { Level: "Easy" });
  await player.page.context().setOffline(true);
  await ask(player, OUT_OF_REACH);
  await player.button("Start").click();
  const bar = player.dialog.getByRole("progressbar");
  await expect.poll(() => bar.evaluate((element) => element.value)).toBeGreaterThan(0);
  await player.button("Cancel").click();
  await expect(bar).toBeHidden();
  await choose(player, { "Most clues": "Any", Level: "Hard" });
  expect(solutions(await accept(player))).toHaveLength(1);
});

test("when the time runs out, the nearest is offered as such", async ({ player }) => {
  test.skip(!process.env.NONET_FULL_TESTS, "it waits for the whole search");
  test.setTimeout(400_000);
  await ask(player, { ...OUT_OF_REACH, Seed: "1" });
  await player.button("Start").click();
  const notice = player.dialog.getByRole("alert");
  await expect(notice).toContainText(/The nearest that it found has \d+ clues instead of at most 17\./, { timeout: 360_000 });
  const count = Number(/has (\d+)/.exec(await notice.textContent())[1]);
  const line = await accept(player, "Play the nearest instead");
  expect(clues(line)).toHaveLength(count);
  expect(await api(player, "analyse", { puzzle: line })).toMatchObject({ solutions: "unique" });
});

test("a seed gives the same puzzle in the page as on the server", async ({ player }) => {
  for (const [size, level, seed] of [
    [4, "Beginner", "0"],
    [6, "Medium", "1"],
    [8, "Hard", "4294967296"],
    [9, "Master", "18446744073709551615"],
    [12, "Medium", "2"],
    [16, "Easy", "3"],
    [25, "Beginner", "4"],
  ]) {
    const line = await order(player, { Size: `${size}×${size}`, Level: level, Seed: seed });
    const native = await api(player, "generate", { size, level: level.toLowerCase(), symmetry: "rotate-180", seed });
    expect(line).toBe(native.puzzle);
  }
});

test("it passes axe in every theme", async ({ player }) => {
  await ask(player, { Seed: "x" });
  await player.button("Start").click();
  await expect(player.dialog.getByRole("alert")).toBeVisible();
  await expectAccessible(player);
});
