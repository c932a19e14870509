// Nonet on someone else's page: in a frame, and through the manual's own examples.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "../support/other-site.js";
import { solutions } from "../support/plain-solver.js";
import { expect, Player } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy } = PUZZLES;
const MANUAL = readFileSync(new URL("../../docs/programming.md", import.meta.url), "utf8");

/** The manual's first example in a language, for this server. */
const example = (language, server) => MANUAL.split(`\`\`\`${language}\n`)[1].split("```")[0].replaceAll("http://127.0.0.1:3000", server.url);

async function snippet(player, ...choices) {
  await player.button("Share").click();
  await player.dialog.getByText("On your own site").click();
  for (const name of choices) await player.dialog.getByRole("radio", { name, exact: true }).check();
  return player.dialog.getByLabel("HTML for your page").inputValue();
}

/** Opens the site in a new tab, and returns it with a player of the frame on it. */
async function visit(player, site) {
  const page = await player.page.context().newPage();
  await page.goto(site.url);
  const guest = new Player(page.frameLocator("iframe"));
  await expect(guest.cells.first()).toBeVisible();
  guest.side = Math.sqrt(await guest.cells.count());
  guest.press = (key) => page.keyboard.press(key);
  return { page, guest };
}

const stored = ({ page }) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).filter(([key]) => !/daily|clocks/.test(key)).sort()));

test("an embedded puzzle has hints, touches nothing of the player's, and carries on in Nonet", async ({ newPlayer, site }) => {
  // The site is on the same host, so the browser would give the frame the player's cookie and storage.
  const player = await newPlayer({ serviceWorkers: "allow" });
  await player.play(easy.line);
  const empty = easy.line.indexOf(".");
  await player.cells.nth(empty).click();
  await player.press(easy.solution[empty]);
  await expect.poll(async () => (await player.page.request.get("/api/v1/games")).status()).toBe(200);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.html = await snippet(player);
  await player.page.goto("/games");
  await expect(player.page.locator(".games li")).toHaveCount(1);
  const before = await stored(player);

  const { page, guest } = await visit(player, site);
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  expect(await guest.line()).toBe(easy.line);
  const last = easy.line.lastIndexOf(".");
  await guest.cells.nth(last).click();
  await guest.press(easy.solution[last]);
  await guest.button("Hint").click();
  await expect(guest.hint).toBeVisible();
  await guest.press("Escape");
  await expect(guest.button("Menu")).toBeHidden();
  await player.page.reload();
  await expect(player.page.locator(".games li")).toHaveCount(1);
  expect([calls, await stored(player)]).toEqual([[], before]);

  const [opened] = await Promise.all([page.context().waitForEvent("page"), guest.page.getByRole("link", { name: "Carry on in Nonet" }).click()]);
  await expect.poll(() => new Player(opened).line()).toBe(await guest.line());
});

test("the embedded daily is today's, can be finished, and leaves no cookie", async ({ newPlayer, site }) => {
  const [owner, visitor] = [await newPlayer(), await newPlayer({ timezoneId: "UTC" })];
  site.html = await snippet(await owner.play(easy.line), "Each day’s puzzle", "Beginner");
  const { days } = await (await owner.page.request.get("/api/v1/daily")).json();
  await owner.open(`/p/${days[0].puzzles.find(({ level }) => level === "beginner").code}`);

  const { page, guest } = await visit(visitor, site);
  expect(await guest.line()).toBe(await owner.line());
  await guest.cells.first().click();
  await guest.fill(solutions(await guest.line())[0]);
  await expect(guest.result).toContainText("Solved in");
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

test("Share offers no snippet where embedding is off", async ({ player, server }) => {
  await server.stop();
  server.flags = ["--no-embedding"];
  await server.start();
  await player.open(`/embed/${easy.line}`);
  await expect(player.page).toHaveURL(/\/p\//);
  await player.button("Share").click();
  await expect(player.dialog.getByText("Copy link")).toBeVisible();
  await expect(player.dialog.getByText("On your own site")).toBeHidden();
});

test("the manual's examples run, in a shell and on another site's page", async ({ player, server, site }) => {
  const made = JSON.parse(execFileSync("sh", ["-c", example("sh", server)], { encoding: "utf8" }));
  expect([made.level, solutions(made.puzzle).length]).toEqual(["hard", 1]);

  await server.stop();
  server.flags = ["--allow-origin", site.url];
  await server.start();
  site.html = example("html", server);
  await player.page.goto(site.url);
  await expect(player.page.locator("#hint")).toContainText(/\d/);
});
