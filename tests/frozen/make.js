// Freezes what this version stores: `node frozen/make.js VERSION` makes the folder `frozen/VERSION`.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { withBrowser } from "../bench/support.js";
import { download } from "../support/files.js";
import { wordsOf } from "../support/languages.js";
import { expect } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";
import { VARIANTS } from "../support/variant-puzzles.js";
import { readStore } from "./browser-store.js";
import { chooseGerman, tellOfVariants } from "./second-story.js";
import { drill, tell } from "./story.js";

const version = process.argv[2] ?? "";
if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error("give the version, such as 0.2.0");
const file = (name) => fileURLToPath(new URL(`${version}/${name}`, import.meta.url));
const writeJson = (name, value) => writeFileSync(file(name), `${JSON.stringify(value, null, 1)}\n`);

async function shareLink(player, choice) {
  await player.button("Share").click();
  const field = player.dialog.getByRole("textbox", { name: "Link" });
  if (choice) await player.dialog.getByLabel(choice).check();
  await expect(field).toHaveValue(choice ? /\?at=/ : /\/p\//);
  const { pathname, search } = new URL(await field.inputValue());
  await player.press("Escape");
  return pathname + search;
}

async function cookieOf({ page }) {
  const { name, value } = (await page.context().cookies()).find((cookie) => cookie.name === "nonet_device");
  return { name, value };
}

// A folder that exists is a release, and is never made again.
mkdirSync(file(""));
await withBrowser(async ({ server, newPlayer }) => {
  const player = await newPlayer({ serviceWorkers: "block" });
  await tell(player);
  const position = await shareLink(player, "My position");
  await drill(player);

  await player.page.goto("/daily");
  await expect(player.page.getByRole("link", { name: /^Extreme/ })).toBeVisible({ timeout: 60_000 });
  const { days } = await (await player.page.request.get("/api/v1/daily")).json();
  await player.statistics();
  await expect(player.page.getByText("Full house").first()).toBeVisible();
  await player.tool("Devices and data");
  await player.button("Make a recovery key").click();
  const recoveryKey = await player.page.locator(".code").textContent();
  await player.go("My games");
  writeFileSync(file("save.json"), (await download(player, "Save all games")).content);
  await expect(player.saved).toHaveText("Synced");
  writeJson("browser.json", await readStore(player));

  const second = await newPlayer({ serviceWorkers: "block" });
  await tellOfVariants(second);
  const killerPosition = await shareLink(second, "My position");
  await chooseGerman(second);
  await second.page.goto("/devices");
  writeFileSync(file("second-export.json"), (await download(second, wordsOf("de")("devices_export"))).content);
  await expect.poll(async () => (await second.page.request.get("/api/v1/export?rules=2")).text()).toContain('"de"');
  writeJson("second-browser.json", await readStore(second));

  copyFileSync(server.backUp(), file("database.sqlite"));
  writeJson("access.json", { cookie: await cookieOf(player), recoveryKey, days, secondCookie: await cookieOf(second) });

  const [visitor, puzzles] = [await newPlayer({ serviceWorkers: "block" }), {}];
  for (const { line } of [4, 6, 8, "easy", 12, 16, 25].map((kind) => PUZZLES[kind])) {
    puzzles[await shareLink(await visitor.play(line))] = line;
  }
  for (const { line } of Object.values(VARIANTS)) puzzles[await shareLink(await visitor.play(line))] = await visitor.line();
  writeJson("links.json", { position, killerPosition, puzzles });
});
