// The whole site under /sudoku, behind nginx.
import { keep, rows } from "../support/collections.js";
import { downloadedPath } from "../support/files.js";
import { HAS_NGINX, Nginx } from "../support/nginx.js";
import { test as base, expect } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard } = PUZZLES;

const test = base.extend({
  nginx: async ({ server }, use) => {
    const nginx = await new Nginx().start(server);
    await server.stop();
    server.flags = ["--public-url", `${nginx.url}/sudoku`];
    await server.start();
    await use(nginx);
    await nginx.stop();
  },
});

test.skip(!HAS_NGINX && !process.env.NONET_REQUIRE_BROWSERS, "needs nginx");

test("every page, link and request stays under the path, and it all works offline", async ({ newPlayer, nginx }) => {
  const [player, other] = [await newPlayer({ baseURL: nginx.url, serviceWorkers: "allow" }), await newPlayer()];
  const { page } = player;
  const site = `${nginx.url}/sudoku/`;
  const strays = [];
  const note = (url) => url.startsWith(nginx.url) && !url.startsWith(site) && strays.push(url);
  const noteLinks = async () => (await page.locator("a[href], link[href]").evaluateAll((all) => all.map((it) => it.href))).forEach(note);
  await player.open("/sudoku");
  page.context().on("request", (request) => note(request.url()));
  await keep(player, "Two", [easy.line, hard.line], "/sudoku");
  await rows(player).first().getByRole("link").click();
  await player.type(1, 2, "3");
  const line = await player.line();
  await player.button("Share").click();
  await expect(page.locator("#share-link")).toHaveValue(new RegExp(`^${site}p/\\w`));
  await player.button("Close").click();

  await player.menu("Link a device");
  await other.page.goto(`${site}link/${await player.dialog.locator(".code").textContent()}`);
  await other.button("Link this device").click();
  await expect.poll(() => other.line()).toBe(line);
  await expect(player.dialog).toBeHidden();
  for (const place of ["Today", "Learn", "My games", "Tools"]) {
    await player.go(place);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await noteLinks();
  }
  await page.goto(`${site}open`);
  await page.locator("#open-text").fill(hard.line);
  await expect(page.getByText("One solution")).toBeVisible();
  await noteLinks();
  const manifest = await (await page.request.get(`${site}manifest.webmanifest`)).json();
  [manifest.start_url, manifest.scope, ...manifest.icons.map(({ src }) => src)].forEach((url) => note(new URL(url, site).href));

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await nginx.stop();
  await player.open("/sudoku/");
  expect(await player.line()).toBe(line);
  await player.button("Hint").click();
  await expect(player.hint.getByRole("heading")).not.toBeEmpty();
  await page.goto("/sudoku/collections");
  await page.getByRole("link", { name: /Two/ }).click();
  await page.getByRole("link", { name: "Print" }).click();
  await downloadedPath(player, "Download PDF");
  expect(strays).toEqual([]);
});
