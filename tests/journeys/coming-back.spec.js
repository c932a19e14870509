// The first visit, the next day's, the places, and the result that is shared.
import { playerAt, SOLUTION } from "../support/archive.js";
import { expect, Player, test } from "../support/player.js";
import { PUZZLES, shifted } from "../support/puzzles.js";

const { easy, 4: tiny } = PUZZLES;
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const level = ({ page }) => page.locator(".level");

test("a first visit names the app and offers the rules, and its clock waits for the player", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.clock.install();
  await player.open();
  await expect(level(player)).toHaveText("Easy Nonet");
  await expect(player.about).toContainText("Every row, column and box");
  await player.page.clock.fastForward("01:00");
  await expect(player.clock).toHaveText("0:00");
  await player.cell(1, 1).tap();
  await player.page.clock.fastForward("01:00");
  await expect(player.clock).toHaveText(/^1:/);

  const line = await player.line();
  await player.about.getByRole("link", { name: "How to play" }).tap();
  await expect(player.cells).toHaveCount(16);
  await player.go("Play");
  await expect.poll(() => player.line()).toBe(line);
});

test("the rating and a healthy sign of syncing are in the menu, and beside the board by a setting", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await expect(player.saved).toHaveText("Synced");
  await expect(player.saved).toBeHidden();
  await player.button("Menu").click();
  await expect(player.dialog).toContainText(/Easy SE \d\.\d 30 clues Synced/);
  await expect(level(player)).not.toContainText("SE");
  await player.button("Settings").click();
  for (const name of [/SE rating/, /sync sign/]) await player.dialog.getByRole("switch", { name }).check();
  await player.press("Escape");
  await expect(level(player)).toContainText("SE");
  await expect(player.saved).toBeVisible();
});

test("every place is one tap from every other, and says where one is", async ({ newPlayer }) => {
  const player = await (await newPlayer(PHONE)).play(easy.line);
  const here = player.page.locator(".places [aria-current]");
  for (const [place, title] of [["Today", "Daily puzzles"], ["Learn", "Learn"], ["My games", "My games"], ["Tools", "Tools"], ["Play", "Sudoku"]]) {
    await player.go(place);
    await expect(player.page.getByRole("heading", { level: 1 })).toContainText(title);
    await expect(here).toHaveText(place);
  }
  expect(await player.line()).toBe(easy.line);
});

test("a return leads with the game in progress, or else today's puzzle at the player's level", async ({ newPlayer }) => {
  const player = await playerAt(newPlayer, "2026-03-09T09:00Z", "Europe/London", PHONE);
  await player.page.goto("/daily");
  await player.page.getByRole("link", { name: /^Hard/ }).tap();
  await expect(player.about).toContainText("Solve it to start a streak");
  await player.fill(SOLUTION);
  await expect(player.result).toContainText(/Streak\s*1 day/);
  // The made-up puzzles are all for beginners, whatever they are listed under.

  await player.page.clock.setFixedTime("2026-03-10T09:00Z");
  await player.open();
  await expect(level(player)).toHaveText("Beginner Nonet Daily");
  await expect(player.about).toContainText("Solve it to add to your 1-day streak");
  expect((await player.line()).indexOf(".")).toBe(13);

  // A tab that stays open leaves an untouched puzzle for the next day's.
  await player.page.clock.setFixedTime("2026-03-11T09:00Z");
  await player.go("Tools");
  await expect(player.page.locator(".places a").first()).toHaveAttribute("href", "/");
  await player.page.clock.setFixedTime("2026-03-10T09:00Z");

  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.open();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
  await expect(player.about).toContainText("Streak: 1 day");
});

async function solveIn(player, seconds, { line, solution }) {
  await player.open(`/p/${line}?again`);
  await expect(player.about).toBeVisible();
  await player.page.clock.fastForward(seconds * 1000);
  await player.fill(solution);
}

test("the result sets the time against the best and the usual, and challenges a friend", async ({ player, newPlayer }) => {
  await player.page.clock.install();
  await solveIn(player, 300, shifted(tiny, 1));
  await expect(player.result).toContainText(/Best\s*5:0\d\s*Usual\s*–/);
  await solveIn(player, 420, shifted(tiny, 2));
  await expect(player.result).toContainText(/Solved in 7:0\d.*Best\s*5:0\d\s*Usual\s*6:0\d/);
  await expect(player.result).not.toContainText("new best");
  await solveIn(player, 60, shifted(tiny, 2));
  await expect(player.result).toContainText(/solved this one before.*Best\s*5:0\d\s*Usual\s*6:0\d/);
  await solveIn(player, 180, tiny);
  await expect(player.result).toContainText(/A new best!\s*Best\s*3:0\d\s*Usual\s*5:0\d/);

  await player.button("Share result").click();
  const text = await player.dialog.getByLabel("Your result").inputValue();
  expect(text).toMatch(/^Nonet, 4×4\nBeginner in 3:0\d, no help\nCan you beat it\?\nhttp\S+\?beat=18\d$/);

  const friend = await newPlayer();
  await friend.page.clock.install();
  await friend.open(text.split("\n").at(-1));
  await expect(friend.about).toContainText(/Can you beat 3:0\d\?/);
  await expect(friend.page).not.toHaveURL(/beat/);
  expect(await friend.line()).toBe(tiny.line);
  await solveIn(friend, 60, tiny);
  await expect(friend.result).toContainText(/You beat 3:0\d by [12]:\d\d!/);

  await friend.open(`/p/${easy.line}?beat=<b>`);
  await expect(friend.about).toContainText("New puzzles every day");
});

test("a second tab follows a challenge, the offer to finish, the result and a fresh clock", async ({ player }) => {
  await player.open(`/p/${easy.line}?beat=3000`);
  await expect(player.about).toContainText("Can you beat 50:00?");
  await player.fill(easy.solution, 40);
  const other = await new Player(await player.page.context().newPage()).play(easy.line);
  await expect(other.about).toContainText("Can you beat 50:00?");

  await other.menu("Restart");
  await other.button("Fresh clock").click();
  await expect(player.page.getByText("Deleted elsewhere")).toBeVisible();
  await other.button("Bring it back").click();
  await other.button("Undo").click();
  await expect.poll(() => player.line()).toBe(await other.line());

  await other.fill(easy.solution, 10);
  await expect(player.page.locator(".offer")).toContainText("in 10 cells");
  await other.button("Finish for me").click();
  for (const tab of [player, other]) {
    await expect(tab.result).toContainText("You beat 50:00");
    await expect(tab.button("Finish for me")).toBeHidden();
  }
  await player.go("My games");
  await expect(player.page.getByRole("main").getByRole("listitem")).toHaveCount(1);
});
