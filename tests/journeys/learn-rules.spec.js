// Learn's pages for the variants' rules.
import { expectAccessible } from "../support/files.js";
import { test as base } from "../support/link.js";
import { expect } from "../support/player.js";

const test = base.extend({
  player: async ({ newPlayer, link }, use) => use(await newPlayer({ baseURL: link.url, serviceWorkers: "allow" })),
});

const link = ({ page }, name) => page.getByRole("link", { name });
const example = ({ page }) => page.getByRole("region", { name: "Example" });

test("a rule's page shows the rule at work, and leads to a puzzle that can be solved", async ({ player }) => {
  const { page } = player;
  await page.goto("/learn");
  await link(player, /^Variant rules/).click();
  await expectAccessible(player);
  await link(player, /^Thermo/).click();
  await expect(page).toHaveURL(/\/learn\/rules-of-thermo$/);
  await expect(example(player)).toContainText("the bulb is at most 3");
  await player.reload();
  await expect(player.cells.nth(5 * 9 + 2)).toHaveText(/^\s*1\s*2\s*3\s*$/);
  await expectAccessible(player);

  await link(player, "Try a small puzzle").click();
  await expect(player.cells).toHaveCount(36);
  await player.button("Rules").click();
  await link(player, "Learn how to use this rule").click();
  await expect(example(player)).toContainText("thermometer");
  await expect(player.dialog).toHaveCount(0);
  await page.goBack();
  await expect(player.cells).toHaveCount(36);
  await player.fill("365142412563154326623451241635536214");
  await expect(player.result).toContainText("Solved");
});

test("every rule has a page, which opens with no network", async ({ player, link: network }) => {
  const { page } = player;
  await player.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  network.breaks = () => true;
  await page.goto("/learn/rules");
  const entries = page.locator(".syllabus b");
  await expect(entries).toHaveCount(25);
  const names = await entries.allTextContents();
  await entries.first().click();
  for (const name of names) {
    await expect(page.getByRole("heading", { name, exact: true, level: 2 })).toBeVisible();
    await expect(link(player, "Try a small puzzle")).toHaveAttribute("href", /^\/p\//);
    await expect(player.cells.first()).toBeVisible();
    if (name !== names.at(-1)) await link(player, /^Next/).click();
  }
});

test("a rule's page and its techniques lead to each other", async ({ player }) => {
  await player.open("/learn/rules-of-killer");
  await link(player, /^Single innie$/).click();
  await expect(player.page).toHaveURL(/\/learn\/single-innie$/);
  await link(player, /^Killer$/).click();
  await expect(player.page).toHaveURL(/\/learn\/rules-of-killer$/);
});
