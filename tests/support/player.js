// A person at a page, and the fixtures that give each journey its own server.
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

export class Player {
  constructor(page) {
    this.page = page;
    this.cells = page.getByRole("gridcell");
    this.hint = page.getByRole("region", { name: "Hint" });
    this.result = page.getByRole("region", { name: "Result" });
    this.about = page.getByRole("region", { name: "About this game" });
    this.toast = page.locator(".toast");
    this.dialog = page.getByRole("dialog");
    this.spoken = page.locator("#spoken");
    this.saved = page.locator(".saved");
    this.clock = page.getByRole("timer");
  }

  async open(path = "/") {
    await this.page.goto(path);
    await expect(this.cells.first()).toBeVisible();
    this.side = Math.sqrt(await this.cells.count());
    return this;
  }

  play(line) {
    return this.open(`/p/${line}`);
  }

  reload() {
    return this.page.reload().then(() => expect(this.cells.first()).toBeVisible());
  }

  /** Rows and columns count from 1. */
  cell(row, col) {
    return this.cells.nth((row - 1) * this.side + col - 1);
  }

  /** The digits that a cell shows, without the spaces that keep them in their places. */
  async expectShown(row, col, digits) {
    await expect(this.cell(row, col)).toHaveText(new RegExp(`^\\s*${[...digits].join("\\s*")}\\s*$`));
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(row, col, ...keys) {
    await this.cell(row, col).click();
    await this.press(...keys);
  }

  /** The values on the board, as a line. */
  line() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.value || ".").join(""));
  }

  /** Types the solution into the empty cells, but for the last `leave` of them. */
  async fill(solution, leave = 0) {
    const empty = [...(await this.line())].flatMap((value, index) => (value === "." ? [index] : []));
    for (const index of empty.slice(0, empty.length - leave)) {
      await this.cells.nth(index).dispatchEvent("click");
      await this.press(solution[index].toLowerCase());
    }
  }

  /** Goes to one of the five places. */
  go(place) {
    return this.page.getByRole("navigation", { name: "Places" }).getByRole("link", { name: place }).click();
  }

  async tool(name) {
    await this.go("Tools");
    await this.page.getByRole("main").getByText(name, { exact: true }).click();
  }

  async statistics() {
    await this.go("My games");
    await this.page.getByRole("link", { name: "Statistics" }).click();
  }

  /** Two quick taps or clicks on one spot, whatever the first has put there. */
  async doubleTap(target) {
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
    await this.page.waitForTimeout(150);
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** Chooses from the game's menu. */
  async menu(item) {
    await this.button("Menu").click();
    await this.dialog.getByText(item, { exact: true }).click();
  }

  /** Stores settings as the dialog would, for the next page that is opened. */
  prefer(settings) {
    const stamped = ([name, value]) => [name, { value, counter: 1, actor: "00000000000000aa" }];
    const values = Object.fromEntries(Object.entries(settings).map(stamped));
    const stored = JSON.stringify({ version: 1, values });
    return this.page.addInitScript((text) => localStorage.setItem("nonet.settings", text), stored);
  }

  async seconds() {
    const [minutes, seconds] = (await this.clock.textContent()).split(":").map(Number);
    return minutes * 60 + seconds;
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern.
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },

  /** Makes a player in a browser of their own. A panic or a blocked request fails the journey. */
  newPlayer: async ({ browser, server, viewport }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, viewport, ...options });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => {
        if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
      });
      return new Player(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  player: async ({ newPlayer }, use) => use(await newPlayer()),
});
