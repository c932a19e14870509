// The released server is replaced by today's, under a tab that still runs the released page.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { writeStore } from "../frozen/browser-store.js";
import { expectTheGames, expectTheSettings } from "../frozen/story.js";
import { keep } from "../support/collections.js";
import { eventsOnServer } from "../support/devices.js";
import { expect, Player, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";
import { VARIANTS } from "../support/variant-puzzles.js";

const RELEASED = process.env.NONET_RELEASED_SERVER_BIN;
const frozen = (name) => fileURLToPath(new URL(`../frozen/0.1.0/${name}`, import.meta.url));
const json = (name) => JSON.parse(readFileSync(frozen(name), "utf8"));

test("a tab of 0.1.0 plays on through an upgrade, beside a tab of today with a killer", async ({ server, newPlayer }) => {
  test.skip(!RELEASED, "`cargo xtask test --full upgrade` builds the released server");
  const old = await newPlayer({ serviceWorkers: "allow" });
  const [{ hard }, { killer }, today, context] = [PUZZLES, VARIANTS, server.program, old.page.context()];
  const empty = [...hard.line].flatMap((value, index) => (value === "." ? [index] : []));
  const enter = async (player, nth) => {
    await player.cells.nth(empty[nth]).click();
    await player.press(hard.solution[empty[nth]]);
  };
  const expectEntered = (player, nth) => expect(player.cells.nth(empty[nth])).toHaveAttribute("data-value", hard.solution[empty[nth]]);

  server.program = RELEASED;
  await server.restore(frozen("database.sqlite"));
  await context.addCookies([{ ...json("access.json").cookie, url: server.url }]);
  await writeStore(old, json("browser.json"));
  await old.play(hard.line);
  await old.page.waitForFunction(() => navigator.serviceWorker.controller);
  await old.reload();
  await enter(old, 0);
  await expect(old.saved).toHaveText("Synced");
  const [assets, before] = [await old.page.evaluate(() => document.querySelector("script[type=module]").src), await eventsOnServer(old)];

  await server.stop();
  await enter(old, 1);
  server.program = today;
  await server.start();
  expect((await fetch(assets)).status).toBe(404);
  await enter(old, 2);
  await expect.poll(() => eventsOnServer(old), { timeout: 40_000 }).toBeGreaterThanOrEqual(before + 2);
  await old.press("h");
  await expect(old.hint).toContainText(/Look/);
  await old.press("Escape");
  await old.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(old.toast).toContainText(/new version/i, { timeout: 60_000 });

  const tab = await new Player(await context.newPage()).play(killer.line);
  await tab.type(1, 2, "6");
  await keep(tab, "New", [PUZZLES.easy.line, killer.line]);
  await tab.play(hard.line);
  await expectEntered(tab, 2);
  await enter(tab, 3);
  await expectEntered(old, 3);
  await enter(old, 4);
  await expectEntered(tab, 4);
  await expect(old.saved).toHaveText("Synced");
  await tab.page.close();

  await old.reload();
  await expect(old.page.getByRole("navigation", { name: "Places" })).toBeVisible();
  for (let nth = 0; nth < 5; nth++) await expectEntered(old, nth);
  await expect((await old.play(killer.line)).cell(1, 2)).toHaveAttribute("data-value", "6");
  await old.go("My games");
  for (const newer of [/Killer/, /Hard 9×9/]) {
    await old.page.getByRole("listitem").filter({ hasText: newer }).getByRole("button", { name: "Delete" }).click();
    await old.page.waitForTimeout(600);
  }
  await expectTheGames(old);
  await expectTheSettings(old);
});
