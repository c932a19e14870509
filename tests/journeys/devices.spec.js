// The player's say over devices and data.
import { readFileSync } from "node:fs";
import { enter, eventsOnServer, link } from "../support/devices.js";
import { download, pick } from "../support/files.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard } = PUZZLES;
const ANDROID = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0";

async function begin(player) {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await expect.poll(() => eventsOnServer(player)).toBe(1);
}

async function expectNoGames(player) {
  await player.page.goto("/games");
  await expect(player.page.getByText("A game is saved here from its first move.")).toBeVisible();
  expect(await eventsOnServer(player)).toBe(0);
}

test("an unlinked device stops syncing, and can keep its games as a new player", async ({ player, newPlayer }) => {
  await begin(player);
  const phone = await newPlayer({ userAgent: ANDROID });
  await link(player, phone);
  await player.tool("Devices and data");
  await expect(player.page.getByRole("listitem")).toHaveCount(2);
  await player.page.getByRole("button", { name: "Unlink Firefox on Android" }).dblclick();
  await player.button("Keep it linked").click();
  await expect(player.page.getByRole("listitem")).toHaveCount(2);
  await player.page.getByRole("button", { name: "Unlink Firefox on Android" }).click();
  await player.button("Unlink it").click();
  await expect(player.page.getByRole("listitem")).toHaveCount(1);

  await phone.button("Keep them as a new player").click();
  await expect(phone.dialog).toBeHidden();
  const before = await eventsOnServer(player);
  await phone.type(1, 9, "2");
  await expect.poll(() => eventsOnServer(phone)).toBeGreaterThan(before);
  expect(await eventsOnServer(player)).toBe(before);
});

test("a recovery key brings the games and settings to a new browser", async ({ player, newPlayer }) => {
  await begin(player);
  await player.button("Candidates").click();
  await player.tool("Devices and data");
  await player.button("Make a recovery key").click();
  const key = await player.page.locator(".code").textContent();
  await expect(player.button("Make a new recovery key")).toBeVisible();
  const later = await newPlayer();
  await enter(later, key);
  await expect(later.cell(1, 2)).toHaveAttribute("data-value", "3");
  await expect(later.button("Candidates")).toHaveAttribute("aria-pressed", "true");
});

test("all the data is exported, deleted everywhere, and opened again from the export", async ({ player, newPlayer }) => {
  await begin(player);
  const phone = await newPlayer();
  await link(player, phone);
  await player.play(hard.line);
  await player.type(1, 1, "5");
  await player.tool("Devices and data");
  const downloading = player.page.waitForEvent("download");
  await player.button("Export all my data").click();
  const file = await (await downloading).path();
  expect(JSON.parse(readFileSync(file, "utf8")).devices).toHaveLength(2);

  await player.button("Delete all my data").click();
  await player.button("Delete for good").click();
  await expect(player.page.getByText("Your data is deleted, from the server and from this browser.")).toBeVisible();
  await expect(player.cells.first()).toBeVisible();
  await expectNoGames(player);
  const restarted = phone.page.waitForEvent("load");
  await phone.button("Erase them").click();
  await phone.button("Erase for good").click();
  await restarted;
  await expectNoGames(phone);

  await player.page.goto("/open");
  await player.page.getByLabel("Choose a file").setInputFiles(file);
  await player.page.getByRole("button", { name: "Restore all games" }).click();
  await expect.poll(() => eventsOnServer(player)).toBeGreaterThan(0);
  await player.play(easy.line);
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
});

test("an export too large to open as one file comes in parts that open", async ({ player }) => {
  await begin(player);
  const exported = await (await player.page.request.get("/api/v1/export")).json();
  const [game] = exported.games;
  const filler = { ...game.events[0], action: { doodle: "x".repeat(1 << 20) } };
  exported.games = Array.from({ length: 18 }, (_, index) => ({ ...game, id: String(index).padStart(32, "0"), events: [filler] }));
  await player.page.route("**/api/v1/export", (route) => route.fulfill({ json: exported }));
  await player.tool("Devices and data");
  const downloads = [];
  player.page.on("download", (download) => downloads.push(download));
  await player.button("Export all my data").click();
  await expect(player.page.getByText("The export is in 2 files.")).toBeVisible();
  await expect.poll(() => downloads.length).toBe(2);

  for (const [part, games] of Object.entries({ "-part-1.": 15, "-part-2.": 3 })) {
    const download = downloads.find((each) => each.suggestedFilename().includes(part));
    await player.page.goto("/open");
    await player.page.getByLabel("Choose a file").setInputFiles(await download.path());
    await expect(player.page.getByText(`${games} saved games`)).toBeVisible();
  }
});

test("a recovery key can be copied, and is replaced only after a question", async ({ player, newPlayer }) => {
  await begin(player);
  await player.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.tool("Devices and data");
  await player.button("Make a recovery key").dblclick();
  await player.button("Copy").click();
  await expect(player.page.getByText("Copied.")).toBeVisible();
  const key = await player.page.evaluate(() => navigator.clipboard.readText());
  await expect(player.page.locator(".code")).toHaveText(key);

  await player.button("Make a new recovery key").click();
  await player.button("Keep my key").click();
  await enter(await newPlayer(), key);
  await player.button("Make a new recovery key").click();
  await player.button("Replace my key").click();
  await expect(player.page.locator(".code")).not.toHaveText(key);
});

test("an unlinked device does not claim to delete what the server has", async ({ player, newPlayer }) => {
  await begin(player);
  const phone = await newPlayer({ userAgent: ANDROID });
  await link(player, phone);
  await player.tool("Devices and data");
  await player.page.getByRole("button", { name: "Unlink Firefox on Android" }).click();
  await player.button("Unlink it").click();
  await expect(phone.dialog).toContainText("This device is unlinked");
  await phone.page.goto("/devices");
  await phone.button("Close").click();
  await phone.button("Delete all my data").click();
  await expect(phone.page.getByText("this erases only this browser's copy")).toBeVisible();
  await phone.button("Delete for good").click();
  await expect(phone.page.getByText("Nothing was deleted elsewhere.")).toBeVisible();
  expect(await eventsOnServer(player)).toBeGreaterThan(0);
});

test("the export has the moves that the server lacks, and no deleted game", async ({ player }) => {
  await player.play(hard.line);
  await player.type(1, 1, "5");
  await player.go("My games");
  await player.page.getByRole("button", { name: "Delete" }).click();
  await expect.poll(async () => (await player.page.request.get("/api/v1/export")).text()).toContain('"delete"');
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await expect(player.saved).toHaveText("Synced");
  const json = { error: { code: "disk-full", message: "The server's disk is full." } };
  await player.page.route("**/api/v1/games/*/sync", (route) => route.fulfill({ status: 503, json }));
  await player.type(1, 9, "2");
  await player.tool("Devices and data");
  const edits = async () => {
    const { games } = JSON.parse((await download(player, "Export all my data")).content);
    return games.map((game) => game.events.filter((event) => event.action.edit).length);
  };
  expect(await edits()).toEqual([2]);
  await player.page.route("**/api/**", (route) => route.abort());
  expect(await edits()).toEqual([2]);
  await expect(player.page.getByText("The export has only what is on this device.")).toBeVisible();
});

test("restoring a file that holds a deleted game leaves that game out", async ({ player, newPlayer }) => {
  await begin(player);
  await player.play(hard.line);
  await player.type(1, 1, "5");
  await player.go("My games");
  await player.page.getByRole("button", { name: "Delete Hard" }).click();
  const exported = async () => (await player.page.request.get("/api/v1/export")).text();
  await expect.poll(exported).toContain('"delete"');
  const later = await newPlayer();
  await later.page.goto("/open");
  await pick(later, { name: "export.json", content: await exported() });
  await later.button("Restore all games").click();
  await expect(later.page.getByText("1 game restored, 1 game left out as deleted.")).toBeVisible();
  await later.page.getByRole("link", { name: "See my games" }).click();
  await expect(later.page.getByRole("listitem")).toHaveText([/Easy/]);
});

test("a key whose replacement was lost on the way is not shown as good", async ({ player }) => {
  await begin(player);
  await player.tool("Devices and data");
  await player.button("Make a recovery key").click();
  await expect(player.page.locator(".code")).toBeVisible();
  await player.page.route("**/api/v1/recovery", (route) => route.fetch().then(() => route.abort()));
  await player.button("Make a new recovery key").click();
  await player.button("Replace my key").click();
  await expect(player.page.getByRole("alert")).toContainText("Your old key may have been cancelled");
  await expect(player.page.locator(".code")).toBeHidden();
});

test("deleting shows that it is under way, and gives up on a server that hangs", async ({ player }) => {
  await player.page.clock.install();
  await begin(player);
  await player.tool("Devices and data");
  await player.page.route("**/api/**", () => {});
  await player.button("Delete all my data").click();
  await player.button("Delete for good").click();
  await expect(player.page.getByText("Deleting…")).toBeVisible();
  await player.page.clock.fastForward("00:11");
  await expect(player.page.getByText("Nothing was deleted. The server cannot be reached.")).toBeVisible();
});
