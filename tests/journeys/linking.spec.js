// What linking brings along, what it opens, and what linked devices tell each other.
import { enter, eventsOnServer, link, upload } from "../support/devices.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, medium, hard } = PUZZLES;

const expectDigit = (player, row, col, digit) => expect(player.cell(row, col)).toHaveAttribute("data-value", digit);

async function begin(player, puzzle, row, col, digit) {
  await player.play(puzzle.line);
  await player.type(row, col, digit);
  await expect.poll(() => eventsOnServer(player)).toBeGreaterThan(0);
}

/** A has a key and a linked B, and has C's code typed in. */
async function aboutToJoinAThird(a, newPlayer) {
  const [b, c] = [await newPlayer(), await newPlayer()];
  await begin(a, easy, 1, 2, "3");
  await link(a, b);
  const { key } = await (await a.page.request.post("/api/v1/recovery")).json();
  await begin(c, hard, 1, 1, "5");
  await c.menu("Link a device");
  await a.page.goto(`/link/${await c.dialog.locator(".code").textContent()}`);
  await expect(a.page.getByText("already linked to others, and has a recovery key")).toBeVisible();
  return { b, key };
}

test("a device brings its other devices and its key along to a third", async ({ player, newPlayer }) => {
  const { b, key } = await aboutToJoinAThird(player, newPlayer);
  await player.button("Link this device").click();
  await expectDigit(player, 1, 1, "5");
  await expect(b.page.getByRole("status")).toContainText("brought this one along");
  await player.play(easy.line);
  await player.type(1, 9, "2");
  await expectDigit(b, 1, 9, "2");
  const later = await newPlayer();
  await enter(later, key);
  await expectDigit(later, 1, 9, "2");
});

test("a device that goes alone is told what stays behind, and so is the other", async ({ player, newPlayer }) => {
  const { b } = await aboutToJoinAThird(player, newPlayer);
  await player.page.getByRole("switch", { name: "Bring my other devices and my key along" }).uncheck();
  await expect(player.page.getByText("deleting your data here will not delete them")).toBeVisible();
  await player.button("Link this device").click();
  await expect(b.page.getByRole("status")).toContainText("no longer linked");
});

test("the phone opens the game that the other device has open, from a pasted address", async ({ player, newPlayer, server }) => {
  const phone = await newPlayer();
  await begin(player, easy, 1, 2, "3");
  await player.play(medium.line);
  await player.menu("Link a device");
  const code = await player.dialog.locator(".code").textContent();
  await begin(phone, hard, 1, 1, "5");
  await enter(phone, `${server.url}/link/${code}`);
  await expect.poll(() => phone.line()).toBe(medium.line);
  await phone.type(1, 2, "3");
  await expectDigit(player, 1, 2, "3");
});

test("one puzzle begun offline on two linked devices is one game", async ({ player, newPlayer }) => {
  const phone = await newPlayer();
  await begin(player, hard, 1, 1, "5");
  await link(player, phone);
  for (const each of [player, phone]) {
    await each.page.route("**/api/**", (route) => route.abort());
    await each.play(easy.line);
  }
  await player.type(1, 2, "3");
  await phone.type(1, 9, "2");
  for (const each of [player, phone]) await each.page.unrouteAll();
  await expectDigit(phone, 1, 2, "3");
  await expectDigit(player, 1, 9, "2");
  await player.go("My games");
  await expect(player.page.getByRole("listitem")).toHaveCount(2);
});

test("a second game of the open puzzle is offered when it arrives", async ({ player, newPlayer }) => {
  const phone = await newPlayer();
  await begin(player, easy, 1, 2, "3");
  await link(player, phone);
  await phone.open(`/p/${easy.line}?again`);
  await phone.type(1, 9, "2");
  await player.button("Open the other").click();
  await expectDigit(player, 1, 9, "2");
  await expectDigit(player, 1, 2, "");
});

test("a game deleted on one device leaves the other's screen, and can be brought back", async ({ player, newPlayer }) => {
  const phone = await newPlayer();
  await begin(player, easy, 1, 2, "3");
  await link(player, phone);
  await player.go("My games");
  await player.page.getByRole("button", { name: "Delete" }).click();
  await expect(phone.page.getByText("Deleted elsewhere")).toBeVisible();
  await phone.press("p");
  expect(await phone.line()).toBe(".".repeat(81));
  await phone.button("Bring it back").click();
  await expectDigit(phone, 1, 2, "3");
  await expect(player.page.getByRole("listitem")).toHaveCount(1);
});

test("3,000 games arrive in under 100 requests, behind the open game and with progress", async ({ player, newPlayer }) => {
  test.slow();
  const GAMES = 3000;
  await player.page.request.get("/games");
  for (let first = 0; first < GAMES; first += 200) {
    const events = [{ id: "1-00000000000000aa", at: 1, played: 0, action: "hint" }];
    const games = Array.from({ length: 200 }, (_, index) => ({ id: String(first + index).padStart(32, "f"), puzzle: hard.line, events, digest: "0".repeat(16) }));
    expect((await player.page.request.post("/api/v1/games/batch/sync", { data: { games } })).ok()).toBe(true);
  }
  await upload(player, 1, easy.line, [["1-00000000000000aa", 2, "hint"]]);
  const { code } = await (await player.page.request.post("/api/v1/pairing")).json();

  const phone = await newPlayer();
  const answers = [];
  phone.page.on("response", (answer) => answer.url().includes("/api/") && answers.push(answer));
  let release;
  const shown = new Promise((resolve) => (release = resolve));
  await phone.page.route("**/api/v1/games/*/sync", async (route) => {
    if (route.request().postDataJSON().games.length > 10) await shown;
    await route.continue();
  });
  await enter(phone, code);
  expect(await phone.line()).toBe(easy.line);
  await expect(phone.page.getByText(`Syncing your games: 10 of ${GAMES + 1}`)).toBeVisible();
  release();
  await expect(phone.saved).toHaveText("Synced", { timeout: 180_000 });
  expect(answers.length).toBeLessThan(100);
  // The stream opened meanwhile, and the comparison that follows needs no second list.
  const lists = () => answers.filter((answer) => new URL(answer.url()).pathname.endsWith("/games")).map((answer) => answer.status());
  await expect.poll(lists).toContain(304);
  expect(lists().filter((status) => status === 200)).toHaveLength(1);
});

test("a link whose answer was lost is found to have worked", async ({ player, newPlayer }) => {
  const phone = await newPlayer();
  await begin(player, easy, 1, 2, "3");
  await player.menu("Link a device");
  await phone.page.goto(`/link/${await player.dialog.locator(".code").textContent()}`);
  await phone.page.route("**/claim", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await phone.button("Link this device").click();
  await expect(phone.page.getByRole("alert")).toContainText("cannot be reached");
  await phone.page.reload();
  await expect(phone.page.getByRole("switch")).toBeVisible();
  await phone.button("Link this device").click();
  await expect.poll(() => phone.line()).toBe(`93${easy.line.slice(2)}`);
});

test("Link a device says so when the server hangs", async ({ player }) => {
  await player.page.route("**/api/v1/pairing*", () => {});
  await player.open();
  await player.menu("Link a device");
  await expect(player.dialog).toContainText("cannot be reached", { timeout: 20_000 });
});
