// How soon a move shows on a linked device, what linking many games takes, and what a long upload does.
import { enter, link } from "../support/devices.js";
import { PUZZLES } from "../support/puzzles.js";
import { report, withBrowser } from "./support.js";

const MOVES = 40;
const GAMES = 3000;
const GAME_EVENTS = 60;
const LONG_GAME_EVENTS = 47_000;

function notes(count) {
  const note = (on) => ({ notes: { cell: { row: 1, col: 2 }, layer: "corner", digits: [3], on } });
  return Array.from({ length: count }, (_, n) => ({ id: `${n + 1}-00000000000000aa`, at: 1.7e12 + n, played: 1000, action: { edit: { changes: [note(n % 2 === 0)] } } }));
}

async function put(player, ids, events) {
  const games = ids.map((id) => ({ id: String(id).padStart(32, "0"), puzzle: PUZZLES.easy.line, events, digest: "0".repeat(16) }));
  const answer = await player.page.request.post("/api/v1/games/batch/sync", { data: { games }, timeout: 0 });
  if (!answer.ok()) throw new Error(await answer.text());
}

/** Counts the API's requests from now on, and the bytes of their bodies before compression. */
function watchTraffic({ page }) {
  const traffic = { requests: 0, sent: 0, received: 0 };
  page.on("requestfinished", async (request) => {
    if (!request.url().includes("/api/")) return;
    traffic.requests++;
    traffic.sent += request.postDataBuffer()?.length ?? 0;
    const body = await (await request.response()).body().catch(() => "");
    traffic.received += body.length;
  });
  return () => `${traffic.requests} requests, ${(traffic.sent / 1e6).toFixed(2)} MB sent, ${(traffic.received / 1e6).toFixed(2)} MB received`;
}

const synced = (player) => player.saved.filter({ hasText: /^Synced$/ }).waitFor({ timeout: 0 });

await withBrowser(async ({ newPlayer }) => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.play(PUZZLES.easy.line);
  await first.type(1, 2, "3");
  await link(first, second);
  await first.cell(1, 2).click();
  await first.page.evaluate(() => addEventListener("keydown", () => (window.pressedAt = Date.now()), true));
  await second.cell(1, 2).evaluate((cell) => new MutationObserver(() => (window.shownAt = Date.now())).observe(cell, { attributeFilter: ["data-value"] }));
  const times = [];
  for (let move = 0; move < MOVES; move++) {
    const digit = String((move % 2) + 1);
    await first.press(digit);
    await second.cell(1, 2).and(second.page.locator(`[data-value="${digit}"]`)).waitFor();
    times.push((await second.page.evaluate(() => window.shownAt)) - (await first.page.evaluate(() => window.pressedAt)));
  }
  report("a move shows on a linked device", times);
});

await withBrowser(async ({ newPlayer }) => {
  const [first, second] = [await newPlayer(), await newPlayer()];
  await first.page.request.get("/games");
  for (let id = 0; id < GAMES; id += 200) await put(first, Array.from({ length: 200 }, (_, n) => id + n), notes(GAME_EVENTS));
  const { code } = await (await first.page.request.post("/api/v1/pairing")).json();
  const traffic = watchTraffic(second);
  let start;
  second.page.on("request", (request) => request.url().endsWith("/claim") && (start = Date.now()));
  await enter(second, code);
  const shown = Date.now() - start;
  await synced(second);
  console.log(`linking ${GAMES} games: the first shows in ${shown} ms, all in ${Date.now() - start} ms; ${traffic()}`);
});

await withBrowser(async ({ server, newPlayer }) => {
  const player = await newPlayer();
  await put(player, [1], notes(1));
  server.backUp();
  await put(player, [1], notes(LONG_GAME_EVENTS));
  await player.play(PUZZLES.easy.line);
  await synced(player);
  await player.page.goto("about:blank");
  await server.restore();
  const traffic = watchTraffic(player);
  await player.page.goto("/games");
  await synced(player);
  console.log(`uploading ${LONG_GAME_EVENTS} events again: ${traffic()}`);
});
