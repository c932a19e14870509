// Nothing is lost: reloads, restarts, other browsers and other devices.
import { eventsOnServer, link } from "../support/devices.js";
import { expect, Player, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard, 4: tiny } = PUZZLES;

async function playALittle(player) {
  await player.page.clock.install();
  await player.play(easy.line);
  await player.type(1, 3, "Shift+Digit2", "Shift+Digit5");
  await player.type(1, 2, "3");
  await player.page.clock.fastForward("02:00");
  await expect(player.clock).toHaveText(/^2:/);
}

async function expectTheSameGame(player) {
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
  await player.expectShown(1, 3, "25");
  await expect(player.clock).toHaveText(/^2:/);
  await player.button("Undo").click();
  await player.button("Undo").click();
  await expect(player.cell(1, 3)).toHaveText("2");
  expect(await player.line()).toBe(easy.line);
}

test("a reload keeps digits, notes, time and undo history", async ({ player }) => {
  await playALittle(player);
  await player.reload();
  await expectTheSameGame(player);
});

test("a tab that is discarded just after a note has kept it", async ({ player }) => {
  await player.play(easy.line);
  await player.page.route("**/api/**", (route) => route.abort());
  await player.type(1, 3, "Shift+Digit2");
  await player.page.close();
  const again = await new Player(await player.page.context().newPage()).open();
  await expect(again.cell(1, 3)).toHaveText("2");
});

test("the server keeps a game through a restart, for a browser that lost its storage", async ({ player, newPlayer, server }) => {
  await playALittle(player);
  await player.press("p");
  await expect.poll(() => eventsOnServer(player)).toBe(4);
  await server.stop();
  await server.start();
  const wiped = await newPlayer({ storageState: { cookies: await player.page.context().cookies(), origins: [] } });
  await expectTheSameGame(await wiped.open());
});

test("a game that arrives late on a slow network takes the place of the blank one", async ({ player, newPlayer }) => {
  await playALittle(player);
  await expect.poll(() => eventsOnServer(player)).toBe(3);
  const slow = await newPlayer({ storageState: { cookies: await player.page.context().cookies(), origins: [] } });
  await slow.page.route(/\/api\/v1\/games\?/, (route) => setTimeout(() => route.continue(), 2000));
  await slow.play(easy.line);
  await expect(slow.cell(1, 2)).toHaveAttribute("data-value", "3");
});

test("moves made while the server is down go up when it returns", async ({ player, server }) => {
  await player.play(easy.line);
  await expect(player.page.locator(".level")).toContainText("Easy");
  await server.stop();
  await player.type(1, 2, "3");
  await expect(player.saved).toHaveText("Offline");
  await server.start();
  await expect.poll(() => eventsOnServer(player)).toBe(1);
  await expect(player.saved).toHaveText("Synced");
});

test("a shared link opens the puzzle, not the game, in another browser", async ({ player, newPlayer }) => {
  await playALittle(player);
  await player.button("Share").click();
  const friend = await newPlayer();
  await friend.open(await player.dialog.getByRole("textbox").first().inputValue());
  expect(await friend.line()).toBe(easy.line);
});

test("a second device is linked by a code, and the game goes on there and comes back", async ({ player, newPlayer }) => {
  const [phone, stranger] = [await newPlayer(), await newPlayer()];
  await phone.play(hard.line);
  await phone.type(1, 1, "5");
  await playALittle(player);
  const code = await link(player, phone);
  await expectTheSameGame(phone);
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "");
  await player.go("My games");
  await expect(player.page.getByRole("listitem")).toHaveCount(2);
  await expect(player.page.getByRole("link", { name: /Hard 9×9/ })).toBeVisible();

  await stranger.page.goto(`/link/${code}`);
  await stranger.button("Link this device").click();
  await expect(stranger.page.getByRole("alert")).toContainText("code");
});

test("two devices that disagree end with one board, and say so", async ({ player, newPlayer }) => {
  await playALittle(player);
  const phone = await newPlayer();
  await link(player, phone);
  await phone.page.context().setOffline(true);
  // The phone goes first, since going offline does not cut a stream that is already open.
  await phone.type(1, 9, "4");
  await phone.type(2, 1, "4");
  await player.type(1, 9, "2");
  await phone.page.context().setOffline(false);
  await expect(phone.page.getByRole("status")).toContainText("Two devices disagreed at row 1, column 9");
  await expect.poll(() => player.line()).toBe(await phone.line());
});

test("my games lists, resumes, and deletes with undo", async ({ player }) => {
  await player.play(tiny.line);
  await player.fill(tiny.solution);
  await playALittle(player);
  await player.go("My games");
  const games = player.page.getByRole("listitem");
  await expect(games).toContainText([/Easy 9×9\s*2:\d\d · 1 of 51 filled/, /Beginner 4×4\s*Solved in/]);

  await games.first().getByRole("button", { name: "Delete" }).click();
  await expect(games).toHaveCount(1);
  await player.button("Undo").click();
  await games.getByRole("link", { name: /Easy/ }).click();
  await expectTheSameGame(player);

  await player.go("My games");
  await games.first().getByRole("button", { name: "Delete" }).click();
  await expect(games).toHaveCount(1);
  await player.play(easy.line);
  await expect(player.cell(1, 3)).toHaveText("");
});

test("a finished game can be played again, and both are kept", async ({ player }) => {
  await player.play(tiny.line);
  await player.fill(tiny.solution);
  await player.menu("Play again");
  await expect.poll(() => player.line()).toBe(tiny.line);
  await player.type(1, 2, "2");
  await player.go("My games");
  await expect(player.page.getByRole("listitem")).toHaveCount(2);
});

test("a link resumes the newest unfinished game of its puzzle", async ({ player }) => {
  await player.play(easy.line);
  await player.type(1, 2, "3");
  await player.open(`/p/${easy.line}?again`);
  await player.type(1, 3, "5");
  await player.play(hard.line);
  await player.type(1, 1, "5");
  await player.play(easy.line);
  expect((await player.line()).slice(0, 3)).toBe("9.5");
});

test("with storage blocked, play goes on and the server keeps the game", async ({ player }) => {
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await player.play(easy.line);
  await expect(player.page.getByRole("status")).toContainText("blocks storage");
  await player.type(1, 2, "3");
  await expect.poll(() => eventsOnServer(player)).toBe(1);
  await player.reload();
  await expect(player.cell(1, 2)).toHaveAttribute("data-value", "3");
});
