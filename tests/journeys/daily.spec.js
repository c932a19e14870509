// The daily page: playing, sharing, the streak in two time zones, the archive, and no network.
import { playerAt, SOLUTION as solution } from "../support/archive.js";
import { link } from "../support/devices.js";
import { expectAccessible } from "../support/files.js";
import { expect, test } from "../support/player.js";

const puzzle = ({ page }, level) => page.getByRole("link", { name: new RegExp(`^${level}`) });
const streak = ({ page }) => page.getByRole("region", { name: "Streak" });

async function solve(player, level) {
  await puzzle(player, level).click();
  await expect(player.cells.first()).toBeVisible();
  await player.fill(solution);
  await player.page.getByRole("link", { name: "Daily result" }).click();
}

test("the streak follows the player's own dates, on a device in another time zone too", async ({ newPlayer }) => {
  // It is already the 1st of March in Auckland.
  const home = await playerAt(newPlayer, "2026-02-28T12:00Z", "Pacific/Auckland");
  await home.page.goto("/daily");
  await expect(home.page.getByRole("heading", { name: "Today, 1 March 2026" })).toBeVisible();
  await expect(streak(home)).toContainText("No streak");
  await solve(home, "Easy");
  await expect(streak(home)).toContainText("Streak: 1 day");

  await home.page.getByRole("link", { name: "Previous month" }).click();
  await solve(home, "Hard");
  await expect(home.page.getByRole("link", { name: "28 February 2026, 1 solved later" })).toBeVisible();
  await expect(streak(home)).toContainText("Streak: 1 day");

  await home.page.clock.setFixedTime("2026-03-02T10:00Z");
  await home.page.goto("/daily");
  await solve(home, "Master");
  const result = await home.page.getByLabel("Your result").inputValue();
  expect(result).toMatch(/^Nonet daily, 2 March 2026\nMaster in 0:\d\d, no help\nStreak: 2 days\nhttp:\S+\/daily\/2026-03-02$/);
  await home.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await home.button("Copy result").click();
  await expect(home.page.getByText("Copied.")).toBeVisible();
  expect(await home.page.evaluate(() => navigator.clipboard.readText())).toBe(result);
  await expectAccessible(home);

  const away = await playerAt(newPlayer, "2026-03-02T10:05Z", "Pacific/Pago_Pago");
  await link(home, away);
  await away.go("Today");
  await expect(away.page.getByRole("heading", { name: "Today, 1 March 2026" })).toBeVisible();
  await expect(puzzle(away, "Easy")).toContainText("Solved in");
  await expect(streak(away)).toContainText("Streak: 2 days");

  await home.page.clock.setFixedTime("2026-03-03T11:01Z");
  await home.page.goto("/daily");
  await expect(streak(home)).toContainText(/No streak.*Your longest was 2 days/);
});

test("any visit keeps the coming week for offline play, and other dates say why they are missing", async ({ newPlayer }) => {
  const player = await playerAt(newPlayer, "2026-03-09T09:00Z", "Europe/London", { serviceWorkers: "allow" });
  const { page } = await player.open();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("nonet.daily.v1"))).toContain("2026-03-16");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  player.isOffline = true;
  await page.context().setOffline(true);
  await page.clock.setFixedTime("2026-03-16T09:00Z");
  await page.goto("/daily");
  await solve(player, "Extreme");
  await expect(streak(player)).toContainText("Streak: 1 day");
  await player.statistics();
  await expect(page.getByRole("list", { name: "Techniques mastered" })).toContainText("1 puzzle");
  await player.tool("Worksheets");
  await expect(player.button("Download PDF")).toBeEnabled();
  await player.go("Today");

  await page.getByRole("link", { name: "2 March 2026", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("not on this device, and you are offline");
  player.isOffline = false;
  await page.context().setOffline(false);
  await expect(puzzle(player, "Beginner")).toBeVisible();

  for (const [date, says] of [
    ["2026-03-17", "come out on the day"],
    ["2026-01-01", "The archive begins on 25 February 2026"],
    ["2026-02-30", "holds no date"],
  ]) {
    await page.goto(`/daily/${date}`);
    await expect(page.getByText(says)).toBeVisible();
    await expect(puzzle(player, "Easy")).toBeHidden();
  }
});

test("a server that hangs keeps nobody waiting for long", async ({ player }) => {
  await player.page.goto("/games");
  await player.page.route("**/api/v1/daily?*", () => {});
  await player.open();
  await player.go("Today");
  await expect(player.page.getByRole("alert")).toContainText("not on this device");
  await expect(player.button("Try again")).toBeVisible();
});

test("two strangers get the same puzzle from a real server, at the level that it is listed under", async ({ newPlayer }) => {
  const [lines, today] = [[], new Date().toLocaleDateString("sv")];
  for (const player of [await newPlayer(), await newPlayer()]) {
    await player.page.goto(`/daily/${today}`);
    await puzzle(player, "Medium").click();
    await expect(player.page.locator(".level")).toHaveText("Medium Nonet Daily");
    lines.push(await player.line());
  }
  expect(lines[0]).toBe(lines[1]);
  expect(lines[0].replaceAll(".", "").length).toBeGreaterThanOrEqual(28);
});
