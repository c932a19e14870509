// Linking devices, and looking at what the server holds.
import { expect } from "./player.js";

export async function eventsOnServer(player) {
  const answer = await player.page.request.get("/api/v1/games");
  return answer.ok() ? (await answer.json()).games.reduce((sum, game) => sum + game.events, 0) : 0;
}

/** Enters a pairing code or a recovery key, and waits for the game that opens. */
export async function enter(player, secret) {
  await player.page.goto("/link");
  await player.page.getByLabel("Code").fill(secret.toLowerCase());
  await expect(player.page.getByText("will be able to read and delete them")).toBeVisible();
  await player.button("Link this device").click();
  await expect(player.cells.first()).toBeVisible();
  player.side = 9;
}

export async function link(first, second) {
  await ((await first.cells.count()) > 0 ? first.menu("Link a device") : first.tool("Link a device"));
  const code = await first.dialog.locator(".code").textContent();
  await enter(second, code);
  await expect(first.dialog).toBeHidden();
  return code;
}

/** Puts a game on the server as another program would. Each event is an id, a time and an action. */
export async function upload({ page }, number, puzzle, events) {
  const data = { puzzle, events: events.map(([id, at, action]) => ({ id, at, played: 0, action })), digest: "0".repeat(16) };
  const answer = await page.request.post(`/api/v1/games/${String(number).padStart(32, "0")}/sync`, { data });
  expect(answer.ok()).toBe(true);
}
