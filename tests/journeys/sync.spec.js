// Several devices and tabs, with a network, a server and a browser that fail.
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { eventsOnServer, link } from "../support/devices.js";
import { expect, Player, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard } = PUZZLES;

const expectDigit = (player, row, col, digit) => expect(player.cell(row, col)).toHaveAttribute("data-value", digit);

async function begin(player) {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await expect.poll(() => player.saved.textContent()).toBe("Synced");
}

async function linkedPair(player, newPlayer) {
  await begin(player);
  const phone = await newPlayer();
  await link(player, phone);
  await expectDigit(phone, 1, 2, "3");
  return phone;
}

test("a move and a setting reach the other device on its stream, without its asking", async ({ player, newPlayer }) => {
  const phone = await linkedPair(player, newPlayer);
  await expect(phone.saved).toHaveText("Synced");
  await phone.page.route(/\/api\/v1\/(games|settings)/, (route) => route.abort());
  await player.type(1, 9, "2");
  await expectDigit(phone, 1, 9, "2");
  await player.menu("Settings");
  await player.dialog.getByRole("radio", { name: "Dark" }).check();
  await expect(phone.page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("both devices play offline, and have every move when they reconnect", async ({ player, newPlayer }) => {
  const phone = await linkedPair(player, newPlayer);
  const both = [player, phone];
  for (const each of both) await each.page.context().setOffline(true);
  await player.type(1, 9, "2");
  await player.button("Candidates").click();
  await phone.type(2, 1, "4");
  await phone.type(1, 3, "5");
  await phone.button("Undo").click();
  for (const each of both) await expect(each.saved).toHaveText("Offline");
  for (const each of both) await each.page.context().setOffline(false);
  for (const each of both) {
    await expectDigit(each, 1, 9, "2");
    await expectDigit(each, 2, 1, "4");
    await expectDigit(each, 1, 3, "");
    await expect(each.button("Candidates")).toHaveAttribute("aria-pressed", "true");
    await expect(each.saved).toHaveText("Synced");
  }
});

test("two tabs agree with no server", async ({ player }) => {
  await player.page.context().route("**/api/**", (route) => route.abort());
  const other = await new Player(await player.page.context().newPage()).play(easy.line);
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await expectDigit(other, 1, 2, "3");
  await other.type(1, 9, "2");
  await other.button("Candidates").click();
  await expectDigit(player, 1, 9, "2");
  await expect(player.button("Candidates")).toHaveAttribute("aria-pressed", "true");
});

test("a tab whose process is killed just after a move has kept it, and sends it later", async ({ player }) => {
  await begin(player);
  const context = player.page.context();
  const session = await context.newCDPSession(player.page);
  await player.page.route("**/api/**", (route) => route.abort());
  await player.type(1, 9, "2");
  const crashed = player.page.waitForEvent("crash");
  session.send("Page.crash").catch(() => "It dies before it can answer.");
  await crashed;
  const again = await new Player(await context.newPage()).open();
  await expectDigit(again, 1, 9, "2");
  await expect.poll(() => eventsOnServer(again)).toBe(2);
});

test("the devices repair a server that is restored from an old backup", async ({ player, newPlayer, server }) => {
  const phone = await linkedPair(player, newPlayer);
  server.backUp();
  await phone.type(1, 9, "2");
  await expectDigit(player, 1, 9, "2");
  await player.play(hard.line);
  await player.type(1, 1, "5");
  await expect.poll(async () => (await (await player.page.request.get("/api/v1/games")).json()).games.length).toBe(2);
  const events = await eventsOnServer(player);
  await server.restore();
  await expect.poll(() => eventsOnServer(player)).toBeGreaterThanOrEqual(events);

  const fresh = await newPlayer({ storageState: { cookies: await phone.page.context().cookies(), origins: [] } });
  await fresh.play(easy.line);
  await expectDigit(fresh, 1, 9, "2");
  await fresh.play(hard.line);
  await expectDigit(fresh, 1, 1, "5");
});

test("after a restore from before the devices were known, they upload anew and say so", async ({ player, newPlayer, server }) => {
  server.backUp();
  const phone = await linkedPair(player, newPlayer);
  await server.restore();
  for (const each of [player, phone]) {
    await expect(each.page.getByRole("status")).toContainText("Link your devices again");
    await expect.poll(() => eventsOnServer(each)).toBeGreaterThanOrEqual(1);
  }
});

test("a server that cannot save is tried again, and the sign says why meanwhile", async ({ player }) => {
  await begin(player);
  const json = { error: { code: "disk-full", message: "The server's disk is full." } };
  await player.page.route("**/api/v1/games/*/sync", (route) => route.fulfill({ status: 503, json }));
  await player.type(1, 9, "2");
  await expect(player.saved).toHaveText("Not synced");
  await expect(player.page.getByRole("alert")).toContainText("The server's disk is full.");
  await player.page.unrouteAll();
  await expect(player.saved).toHaveText("Synced");
  expect(await eventsOnServer(player)).toBe(2);
});

test("full storage is reported, and catches up when there is room again", async ({ player }) => {
  await begin(player);
  await player.page.context().route("**/api/**", (route) => route.abort());
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await player.type(1, 9, "2");
  await expect(player.saved).toHaveText("Not saved");
  await expect(player.page.getByRole("alert")).toContainText("storage is full");
  await player.page.evaluate(() => window.makeRoom());
  await player.type(2, 1, "4");
  await expect(player.saved).toHaveText("Offline");
  await player.reload();
  await expectDigit(player, 1, 9, "2");
});

test("linking and live moves work over plain HTTP, as on a home network", async ({ server }) => {
  // Browsers trust loopback as they do HTTPS, but not under another name.
  const browser = await chromium.launch({ ...config.use.launchOptions, args: ["--host-resolver-rules=MAP nonet.test 127.0.0.1", "--no-proxy-server"] });
  const newPlayer = async () => new Player(await browser.newPage({ baseURL: server.url.replace("127.0.0.1", "nonet.test") }));
  try {
    const player = await newPlayer();
    const phone = await linkedPair(player, newPlayer);
    expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
    await phone.type(1, 9, "2");
    await expectDigit(player, 1, 9, "2");
  } finally {
    await browser.close();
  }
});
