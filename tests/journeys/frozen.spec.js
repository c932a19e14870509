// What each release stored, in tests/frozen, opens whole today. Those files never change.
import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { writeStore } from "../frozen/browser-store.js";
import { expectGerman, expectTheVariants } from "../frozen/second-story.js";
import { expectTheDrill, expectTheGames, expectTheMarks, expectTheSettings } from "../frozen/story.js";
import { enter } from "../support/devices.js";
import { download, pick } from "../support/files.js";
import { expect, test } from "../support/player.js";

const FROZEN = new URL("../frozen/", import.meta.url);
const byId = (games) => Object.fromEntries(games.map(({ id, events }) => [id, events]));

const VERSIONS = readdirSync(FROZEN).filter((name) => /^\d/.test(name));
expect(VERSIONS).toEqual(expect.arrayContaining(["0.1.0", "0.2.0"]));

for (const version of VERSIONS) {
  const file = (name) => fileURLToPath(new URL(`${version}/${name}`, FROZEN));
  const json = (name) => JSON.parse(readFileSync(file(name), "utf8"));
  const saved = byId(json("save.json").games);

  /** Saving again gives every event that was frozen, unchanged. */
  const expectEveryEvent = async (player) => {
    await player.page.goto("/games");
    await expect(player.page.getByRole("listitem")).toHaveCount(4);
    expect(byId(JSON.parse((await download(player, "Save all games")).content).games)).toEqual(saved);
  };

  test(`the browser's store of ${version} opens whole, with no help from a server`, async ({ player }) => {
    await player.page.route("**/api/**", (route) => route.abort());
    await writeStore(player, json("browser.json"));
    await expectEveryEvent(player);
    await expectTheGames(player);
    await expectTheSettings(player);
    await expectTheDrill(player);
    const [{ date, puzzles }] = json("access.json").days;
    await player.page.clock.setFixedTime(`${date}T12:00`);
    await player.page.goto("/daily");
    await expect(player.page.getByRole("link", { name: /^Beginner/ })).toHaveAttribute("href", new RegExp(puzzles[0].code));
  });

  test(`the database of ${version} opens whole, to its cookie and to its recovery key`, async ({ server, player, newPlayer }) => {
    const { cookie, recoveryKey, days } = json("access.json");
    await server.restore(file("database.sqlite"));
    await player.page.context().addCookies([{ ...cookie, url: server.url }]);
    const get = async (path) => (await player.page.request.get(`/api/v1/${path}`)).json();
    expect((await get("games")).games).toHaveLength(5);
    expect((await get(`daily?from=${days[0].date}&to=${days.at(-1).date}`)).days).toEqual(days);
    await expectEveryEvent(player);

    const later = await newPlayer();
    await enter(later, recoveryKey);
    await expectTheGames(later);
    await expectTheSettings(later);
    await expectTheDrill(later);
  });

  test(`the save file of ${version} opens whole`, async ({ player }) => {
    await player.page.goto("/open");
    await pick(player, file("save.json"));
    await player.button("Restore all games").click();
    await expect(player.page.getByRole("link", { name: "See my games" })).toBeVisible();
    await expectEveryEvent(player);
    await expectTheGames(player);
  });

  test(`the links of ${version} open their puzzles and their position`, async ({ player }) => {
    const { position, puzzles } = json("links.json");
    for (const [link, line] of Object.entries(puzzles)) expect(await (await player.open(link)).line()).toBe(line);
    await expectTheMarks(await player.open(position));
  });

  if (version === "0.1.0") continue;

  test(`the browser's variants, collection and language of ${version} open whole, with no help from a server`, async ({ player }) => {
    await player.page.route("**/api/**", (route) => route.abort());
    await writeStore(player, json("second-browser.json"));
    await expectGerman(player);
    await expectTheVariants(player);
  });

  test(`the database's variants, collection and language of ${version} open whole`, async ({ server, player }) => {
    await server.restore(file("database.sqlite"));
    await player.page.context().addCookies([{ ...json("access.json").secondCookie, url: server.url }]);
    await expectGerman(player);
    await expectTheVariants(player);
  });

  test(`the export and the variant's position of ${version} open whole`, async ({ player }) => {
    await player.page.goto("/open");
    await pick(player, file("second-export.json"));
    await player.button("Restore games and collections").click();
    await expect(player.page.getByRole("link", { name: "See my games" })).toBeVisible();
    await expectTheVariants(player);
    await player.open(json("links.json").killerPosition);
    await expect.poll(() => player.line()).toBe(".6".padEnd(36, "."));
  });
}
