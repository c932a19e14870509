// Statistics, from scripted games that reach the page as another device's would.
import { execFileSync } from "node:child_process";
import { link } from "../support/devices.js";
import { expectAccessible } from "../support/files.js";
import { expect, test } from "../support/player.js";
import { PUZZLES, shifted } from "../support/puzzles.js";
import { CLI } from "../support/server.js";

/** Each game is a puzzle's name, its seconds, and perhaps an action before its finish. Only "again" repeats a puzzle. */
async function upload({ page }, games) {
  for (const [index, [name, seconds, help = "time"]] of games.entries()) {
    const { line, solution } = name === "again" ? PUZZLES.easy : shifted(PUZZLES[name], index);
    const finish = { board: solution, time: seconds * 1000, date: `2026-03-${10 + index}` };
    const at = Date.parse(finish.date);
    const events = [help, { finish }].map((action, n) => ({ id: `${n + 1}-00000000000000aa`, at, played: 0, action }));
    const data = { puzzle: line, events, digest: "0".repeat(16) };
    const answer = await page.request.post(`/api/v1/games/${String(index + 1).padStart(32, "0")}/sync`, { data });
    expect(answer.ok()).toBe(true);
  }
}

async function expectTable({ page }, name, ...rows) {
  await expect(page.getByRole("table", { name }).locator("tbody").locator("th, td")).toHaveText(rows.flat());
}

test("times are shown by level, with helped games apart, and clean games count towards techniques", async ({ player }) => {
  const { page } = player;
  await page.goto("/stats");
  await expect(page.getByText("Finish a game, and your times appear here.")).toBeVisible();
  await upload(player, [
    ["easy", 300], ["easy", 100], ["easy", 20, "hint"], ["easy", 900], ["easy", 200],
    ["medium", 600], ["expert", 4000, "check"], [6, 45], ["again", 30],
  ]);
  await page.reload();
  const none = ["0", "–", "–"];
  await expectTable(player, "Without help", ["Easy", "4", "1:40", "4:10"], ["Medium", "1", "10:00", "10:00"], ["Expert", ...none]);
  await expectTable(player, "With help", ["Easy", "1", "0:20", "0:20"], ["Medium", ...none], ["Expert", "1", "1:06:40", "1:06:40"]);

  // The longest game, 15:00, makes the axis 20:00 high, and the plot is 1,000 units each way.
  const plot = page.getByRole("img", { name: "Easy: the times of 5 games" });
  await expect(plot.locator(".dots")).toHaveAttribute("d", "M100 750h0M300 917h0M700 250h0M900 834h0");
  const mastered = page.getByRole("list", { name: "Techniques mastered" });
  await expect(mastered).toContainText("Hidden single 6 puzzles");
  await expect(mastered).not.toContainText(/Wing|fish|rectangle|kite|Skyscraper/);
  await expectAccessible(player);

  await page.getByRole("radio", { name: "6×6" }).check();
  await expect(page.getByRole("table", { name: "Without help" })).toContainText("0:45");
});

test("a game played here counts at once, and so does one whose card an earlier version wrote", async ({ player }) => {
  const { page } = await player.play(PUZZLES[4].line);
  await player.button("Hint").click();
  await expect(player.hint).toContainText("Look at");
  await player.fill(PUZZLES[4].solution);
  await player.statistics();
  const row = ["Beginner", "1", /^0:\d\d$/, /^0:\d\d$/];
  await expectTable(player, "With help", row);

  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const cards = (await done(indexedDB.open("nonet"))).transaction("cards", "readwrite").objectStore("cards");
    const card = JSON.parse((await done(cards.getAll()))[0]);
    await done(cards.put(JSON.stringify({ ...card, solved: undefined }), card.id));
  });
  await page.reload();
  await expectTable(player, "With help", row);
});

test("a position that comes finished, or nearly so, is no solve, no daily and no streak", async ({ player }) => {
  const { page } = player;
  const { line, solution } = PUZZLES.easy;
  const linkWith = (digits) => {
    const cells = [...line].map((given, cell) => (given === "." && cell < digits ? `+${solution[cell]}` : given));
    return execFileSync(CLI, ["convert", "--to", "link"], { input: `:0000:x:${cells.join("")}:::`, encoding: "utf8" }).trim();
  };
  const days = [{ date: "2026-03-09", puzzles: [{ level: "easy", code: linkWith(0).slice("/p/".length) }] }];
  await page.clock.setFixedTime("2026-03-09T12:00");
  await page.context().route("**/api/v1/daily?*", (route) => route.fulfill({ json: { first: "2026-03-09", days } }));
  const [result, streak] = ["Result", "Streak"].map((name) => page.getByRole("region", { name }));

  for (const digits of [78, 81]) {
    await player.open(linkWith(digits));
    await player.fill(solution);
    await expect(result).toContainText("does not count as your solve");
  }
  await player.go("My games");
  await expect(page.getByText("Opened already solved").first()).toBeVisible();
  await expect(page.getByText("Solved in")).toHaveCount(0);

  // A small head start is only help.
  await page.clock.setFixedTime("2026-03-09T13:00");
  await player.open(linkWith(10));
  await player.fill(solution);
  await expect(result).toContainText(/Solved in.*no mistakes, a head start/);
  await player.page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText(/Finished in .*, with a head start/)).toBeVisible();
  await player.statistics();
  await expectTable(player, "With help", ["Easy", "1", /^\d+:\d\d$/, /^\d+:\d\d$/]);
  await player.go("Today");
  await expect(streak).toContainText("Streak: 1 day");
  await player.go("My games");
  await page.locator(".games li").first().getByRole("button", { name: "Delete" }).click();
  await expect.poll(async () => (await page.request.get("/api/v1/export")).text()).toContain('"delete"');

  await player.open(linkWith(81));
  await player.go("Today");
  await page.getByRole("link", { name: /^Easy\s*Not started/ }).waitFor();
  await expect(streak).toContainText("No streak");
  await page.getByRole("link", { name: /^Easy/ }).click();
  await expect.poll(() => player.line()).toBe(line);
});

test("a technique mastered in drills on another device joins the list while it is open", async ({ newPlayer }) => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.play(PUZZLES.easy.line);
  await first.type(1, 2, "3");
  await link(first, second);
  await second.statistics();
  await expect(second.page.getByText("Next to learn: Full house")).toBeVisible();

  const record = { value: { tried: 5, latest: Array(5).fill(true) }, counter: 1, actor: "00000000000000aa" };
  const data = { settings: { "drill.v1.x-wing": record } };
  const answer = await first.page.request.post("/api/v1/settings/sync", { data });
  expect(answer.ok()).toBe(true);
  await expect(second.page.getByRole("list", { name: "Techniques mastered" })).toHaveText("X-Wing drills");
});
