// The coach: why not, review, learn and drills.
import { execFileSync } from "node:child_process";
import { expectAccessible } from "../support/files.js";
import { expect, Player, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";
import { CLI } from "../support/server.js";

const { easy, master } = PUZZLES;
const region = ({ page }, name) => page.getByRole("region", { name, exact: true });
const link = ({ page }, name) => page.getByRole("link", { name });

test("a wrong digit of one's own is disproved, walked and erased", async ({ player }) => {
  await player.play(master.line);
  await player.type(1, 1, "2");
  await player.menu("Why not?");
  await player.button("Why not 2?").click();
  const answer = region(player, "Answer");
  await expect(answer).toContainText("r1c1 cannot be 2");
  await expect(player.cell(1, 1)).toHaveAccessibleName(/\b2 (is|would)/);
  await player.press("n");
  await player.button("Next evidence").click();
  await expect(answer).toContainText(/[12] of \d+/);
  await expectAccessible(player);

  await player.button("Erase it").click();
  await expect(player.button("Undo")).toBeVisible();
  await expect.poll(() => player.line()).toBe(master.line);
});

test("a right digit only cannot be ruled out, and asking counts as a hint", async ({ player }) => {
  const { line, solution } = PUZZLES[4];
  await player.play(line);
  await player.menu("Why not?");
  const answer = region(player, "Answer");
  await expect(answer).toContainText("Choose a cell");
  await player.type(1, 1, "4");
  await expect(answer).toContainText("r1c1 is a given.");
  await player.type(1, 2, "2");
  await expect(answer).toHaveText("Why not 2 in r1c2?2 in r1c2 cannot be ruled out.");
  await player.press("4");
  await expect(answer).toContainText("already has its 4, at r1c1");
  await player.reload();
  await player.type(1, 2, "4");
  await expect(answer).toContainText("already has its 4, at r1c1");
  await link(player, "Back to the game").click();
  await expect(player.button("Undo")).toBeVisible();
  await player.fill(solution);
  await expect(region(player, "Result")).toContainText("2 hints");
});

test("an easy puzzle's answer says first what it will show, and is dropped when another tab moves", async ({ player }) => {
  await player.play(easy.line);
  await player.type(2, 1, "5");
  await player.type(1, 2, "1");
  await player.menu("Why not?");
  await player.button("Why not 1?").click();
  const answer = region(player, "Answer");
  await expect(answer).toContainText(/r1c2 cannot be 1, because (it must be 3|the 1 must go in r\dc\d)\. One of your digits in another cell is wrong/);
  await expect(player.page.locator("[role=grid] .place")).toHaveCount(1);
  await player.button("Show why").click();
  await expect(answer.getByRole("link")).toHaveText(/single|Full house/);
  await player.expectShown(1, 2, "1");

  const other = await new Player(await player.page.context().newPage()).play(easy.line);
  await other.type(1, 2, "3");
  await expect(answer).toContainText("The game has changed meanwhile");
  await expect(player.button("Erase it")).toBeHidden();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
});

test("a second tap on a cell writes nothing in a drill of singles", async ({ player }) => {
  await player.open("/drill/hidden-single");
  await expect(player.button("Check")).toBeVisible();
  const empty = player.cells.nth((await player.line()).indexOf("."));
  await empty.click();
  await player.page.waitForTimeout(500);
  await empty.click();
  await player.button("Check").click();
  await expect(player.page.locator("[role=grid] .place")).toHaveCount(0);
  await expect(player.page.getByText("0 of 5 in a row")).toBeVisible();
});

test("the arrows reach the board of a question or a drill without a click", async ({ player }) => {
  await player.play(PUZZLES[4].line);
  await player.type(1, 1);
  await player.menu("Why not?");
  await expect(region(player, "Answer")).toBeVisible();
  await player.press("ArrowRight", "4");
  await expect(region(player, "Answer")).toContainText("Why not 4 in r1c2?");
  await expect(player.cell(1, 2)).toBeFocused();

  await player.open("/drill/pointing");
  await expect(player.button("Check")).toBeVisible();
  await player.press("ArrowDown");
  await expect(player.cell(1, 1)).toBeFocused();
});

test("on a phone, the menu leads to the rules and back to the game", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 360, height: 640 } });
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.go("Learn");
  await player.page.getByRole("link", { name: /^How to play/ }).click();
  await expect(region(player, "Lesson")).toBeVisible();
  await player.go("Play");
  await expect.poll(() => player.line()).toBe(`93${easy.line.slice(2)}`);
});

test("a review shows a scripted game's stall, mistake and hint, and leads to a drill", async ({ player }) => {
  const { line, solution } = PUZZLES[4];
  await player.page.clock.install();
  await player.play(line);
  await player.type(1, 2, "3", "Backspace", "2");
  for (let second = 0; second < 90; second += 2) await player.page.clock.fastForward(2000);
  await player.press("h");
  await expect(player.hint).toContainText("Look at");
  await player.fill(solution);
  await link(player, "Review").click();

  const moment = region(player, "Moment");
  await expect(moment).toContainText("1 long stall, 1 mistake, 1 hint");
  await expect(region(player, "Moments").getByRole("button")).toContainText([/Wrong: 3 in r1c2/, /Stuck for 1:3\d/, /A hint/]);
  await player.button("Next moment").click();
  await expect(moment).toContainText("Column 2 already has its 3, at r4c2");
  await player.button("Next moment").click();
  await expect(moment).toContainText("The shortest way on");
  await expect(player.page.locator("[role=grid] .place")).toHaveCount(1);
  await expectAccessible(player);

  await player.button("Start").click();
  await player.page.getByRole("slider").press("ArrowRight");
  await expect(moment).toContainText("you wrote 3 in r1c2");
  await player.button("End").click();
  await expect.poll(() => player.line()).toBe(solution);
  await player.button("Play").click();
  await expect(moment).toContainText(/Move [1-5] of/);
  await player.button("Pause").click();
  await expect(player.button("Play")).toBeVisible();
  await region(player, "What to practise").getByRole("link").first().click();
  await expect(region(player, "Task")).toContainText("Find:");

  await player.go("My games");
  await link(player, /^Review/).click();
  await expect(moment).toContainText("1 long stall");
});

test("a review waits for the finish, and a wrong address says what is wrong", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.menu("Why not?");
  await expect(region(player, "Answer")).toBeVisible();
  const unfinished = player.page.url().replace("/why/", "/review/");
  for (const [path, cause] of [
    [unfinished, "once it is finished"],
    [`/review/${"0".repeat(32)}`, "not among your games"],
    ["/drill/<b>y-fish", "no technique called “<b>y-fish”"],
  ]) {
    await player.page.goto(path);
    await expect(player.page.getByRole("alert")).toContainText(cause);
  }
});

test("someone who has never seen a Sudoku solves one, and goes on to a 9×9", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 360, height: 640 } });
  await player.page.goto("/learn");
  await expect(link(player, "How to play")).toBeVisible();
  await expectAccessible(player);
  await link(player, "How to play").click();
  const lesson = region(player, "Lesson");
  for (const heading of ["Rows", "Columns", "Boxes"]) {
    await expect(lesson.getByRole("heading")).toHaveText(heading);
    await player.button("Next").click();
  }
  player.side = 4;
  await player.button("2").click();
  await expect(lesson).toContainText("That row already has a 2");
  await expectAccessible(player);
  for (const digit of "131") await player.button(digit).click();
  await player.type(4, 4, "1");
  await expect(lesson).toContainText("That row already has a 1");
  await player.type(3, 4, "1");
  await player.type(3, 2, "3");
  await expect(lesson).toContainText("dead end");
  await player.cell(1, 1).click();
  await player.fill(PUZZLES[4].solution);
  await player.button("Play a 9×9").click();
  await expect(player.cells).toHaveCount(81);
});

test("a hint links to its technique, whose example is new each time", async ({ player }) => {
  await player.play(easy.line);
  await player.press("h");
  await player.button("Which technique?").click();
  await link(player, "Learn this technique").click();
  await expect(player.page).toHaveURL(/\/learn\/hidden-single$/);
  await expect(region(player, "Example")).toContainText(/needs its \d/);
  await expect(player.page.getByText("Every row, column and box needs each digit somewhere")).toBeVisible();
  await expectAccessible(player);
  const first = await player.line();
  await player.button("Another").click();
  await expect.poll(() => player.line()).not.toBe(first);
  await link(player, "Back to the game").click();
  await expect.poll(() => player.line()).toBe(easy.line);
});

/** Waits for a drill, and asks the terminal program for every instance in its position. */
async function instances(player, technique) {
  await expect(player.button("Check")).toBeVisible();
  const labels = await player.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.value || cell.ariaLabel));
  const marks = (label) => /candidates ([\d ]+)/.exec(label)?.[1] ?? label;
  const sukaku = labels.map((label) => [..."123456789"].map((digit) => (marks(label).includes(digit) ? digit : ".")).join(""));
  const input = technique === "full-house" ? await player.line() : sukaku.join("");
  return JSON.parse(execFileSync(CLI, ["steps", "--all", "--technique", technique, "--json"], { input })).steps;
}

async function mark(player, candidates) {
  for (const { row, col, digit } of candidates) {
    await player.cell(row, col).dispatchEvent("click");
    await player.press(String(digit));
  }
}

test("a drill takes any instance, and a slip ends the run", async ({ player }) => {
  await player.open("/drill/remote-pair");
  const task = region(player, "Task");
  await mark(player, (await instances(player, "remote-pair")).at(-1).remove);
  await expectAccessible(player);
  await player.button("Check").click();
  await expect(task.getByRole("heading")).toHaveText("Right");
  await expect(player.page.getByText("1 of 5 in a row")).toBeVisible();

  await player.button("Next").click();
  const [next] = await instances(player, "remote-pair");
  const { row, col } = next.candidates[0].item;
  await mark(player, next.candidates.map(({ item }) => item).filter((item) => item.row === row && item.col === col));
  await player.button("Check").click();
  await expect(task).toContainText("cannot be ruled out");
  await expect(player.page.getByText("0 of 5 in a row")).toBeVisible();
  await player.button("Show me").click();
  await expect(task.getByRole("heading")).toHaveText("One answer");
});

test("five drills in a row master a technique for good, with the server gone", async ({ player, server }) => {
  await player.open("/drill/full-house");
  await expect(player.button("Check")).toBeVisible();
  await server.stop();
  for (let done = 0; done < 5; done++) {
    await mark(player, (await instances(player, "full-house")).at(-1).place);
    await player.button("Check").click();
    await player.button("Next").click();
  }
  await server.start();
  await player.page.goto("/learn");
  await expect(link(player, "Mastered")).toHaveText(/^Full house/);
});

test("every page of the coach opens offline, though none was seen before", async ({ newPlayer, server }) => {
  const player = await newPlayer({ serviceWorkers: "allow" });
  await player.play(PUZZLES[4].line);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await player.reload();
  await player.menu("Why not?");
  await expect(region(player, "Answer")).toBeVisible();
  await player.type(2, 1, "1");
  await expect(region(player, "Answer")).toContainText(/r2c1 (cannot be 1|is 3)/);
  await link(player, "Back to the game").click();
  await expect(player.button("Undo")).toBeVisible();
  await player.fill(PUZZLES[4].solution);
  await link(player, "Review").click();
  await expect(region(player, "Moment")).toContainText("1 hint");
  await player.open("/learn/hidden-quad");
  await expect(player.button("Next evidence")).toBeVisible();
  await player.open("/drill");
  await expect(player.button("Check")).toBeVisible();
  await server.start();
});
