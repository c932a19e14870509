// The main journey in Firefox and in WebKit, with Chromium as the player's second device.
import { writeFile } from "node:fs/promises";
import { PNG } from "pngjs";
import { By, until } from "selenium-webdriver";
import { enter } from "../support/devices.js";
import { Paper } from "../support/paper.js";
import { expect, test as base } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";
import { ENGINES, Session, missingPrograms } from "../support/webdriver.js";

const { easy } = PUZZLES;
const WAIT_MS = 30_000;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern.
  session: async ({}, use) => {
    const session = new Session();
    await use(session);
    await session.end();
  },
});

/** A person at a browser that WebDriver drives. */
class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  find(locator) {
    return this.driver.wait(until.elementLocated(locator), WAIT_MS);
  }

  async press(name) {
    // The page ignores a second press on the same spot for a moment.
    await this.find(By.css("html:not(.tapped)"));
    await this.find(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`)).click();
  }

  cell(row, col) {
    return this.find(By.css(`[role=row]:nth-child(${row}) > [role=gridcell]:nth-child(${col})`));
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  text(selector) {
    return this.driver.executeScript((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  expectText(selector, pattern) {
    return expect.poll(() => this.text(selector), { timeout: WAIT_MS }).toMatch(pattern);
  }

  expectLine(line) {
    const read = () => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.value || ".").join("");
    return expect.poll(() => this.driver.executeScript(read), { timeout: WAIT_MS }).toBe(line);
  }

  /** Keeps a picture of the window among the results, and returns it. */
  async photograph(name) {
    const bytes = Buffer.from(await this.driver.takeScreenshot(), "base64");
    await writeFile(test.info().outputPath(`${name}.png`), bytes);
    return PNG.sync.read(bytes);
  }
}

/** How many dark lines a row of pixels crosses, just inside the top of the board. */
function linesAcross(picture, { x, y, width }) {
  const isDark = (column) => picture.data[4 * (Math.round(y + 6) * picture.width + column)] < 215;
  const columns = Array.from({ length: Math.round(width) + 8 }, (_, offset) => Math.round(x) - 4 + offset);
  return columns.filter((column) => isDark(column) && !isDark(column - 1)).length;
}

/** A missing program skips the journey, or fails it where every browser is required. */
async function startOrSkip(engine, session) {
  const missing = missingPrograms(engine);
  const isRequired = process.env.CI || process.env.NONET_REQUIRE_BROWSERS;
  test.skip(missing.length > 0 && !isRequired, `needs ${missing.join(" and ")}`);
  test.setTimeout(120_000);
  expect(missing, "programs that are not installed").toEqual([]);
  await engine.start(session);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays, takes a hint, reloads and syncs`, async ({ session, server, player: other }) => {
    await startOrSkip(engine, session);
    const { driver } = session;
    const visitor = new Visitor(driver);
    let line = easy.line;
    const place = (row, col, digit) => (line = [...line].with((row - 1) * 9 + col - 1, digit).join(""));

    await test.step("the board is drawn", async () => {
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      await driver.get(`${server.url}/p/${easy.line}`);
      await visitor.expectLine(easy.line);
      await visitor.expectText(".level", /Easy/);
      // The system's theme is not known, and the lines are counted as dark on light.
      await driver.executeScript(() => (document.documentElement.dataset.theme = "light"));
      const board = await visitor.find(By.css("[role=grid]")).getRect();
      expect(board.width).toBeGreaterThan(400);
      expect(board.height).toBe(board.width);
      expect(linesAcross(await visitor.photograph("board"), board)).toBe(10);
    });

    await test.step("digits come from the keyboard and the keypad", async () => {
      await visitor.cell(1, 2).click();
      await visitor.type("3");
      await visitor.expectLine(place(1, 2, "3"));
      await visitor.cell(1, 3).click();
      await visitor.press("5");
      await visitor.expectLine(place(1, 3, "5"));
    });

    await test.step("a hint gives its reason, and places the right digit", async () => {
      for (const button of ["Hint", "Which technique?", "Show why"]) await visitor.press(button);
      const conclusion = /r(\d)c(\d) is (\d)/;
      await visitor.expectText("#spoken", conclusion);
      await visitor.expectText("[aria-label=Hint]", /The ringed/);
      await visitor.photograph("hint");
      const [, row, col] = conclusion.exec(await visitor.text("#spoken")).map(Number);
      await visitor.press("Apply");
      await visitor.expectLine(place(row, col, easy.solution[(row - 1) * 9 + col - 1]));
    });

    await test.step("the game is there after a reload", async () => {
      await expect.poll(() => visitor.find(By.css(".saved")).getAttribute("textContent")).toBe("Synced");
      await driver.navigate().refresh();
      await visitor.expectLine(line);
    });

    await test.step("moves pass both ways to a linked device", async () => {
      await visitor.press("Menu");
      await visitor.press("Link a device");
      await visitor.expectText("dialog .code", /\w/);
      await expect(visitor.find(By.css("dialog")).getCssValue("background-color")).resolves.toMatch(/^rgb\(|, 1\)$/);
      await visitor.photograph("dialog");
      await enter(other, await visitor.text("dialog .code"));
      await expect.poll(() => other.line()).toBe(line);
      await visitor.expectText("dialog", /^$/);

      const [first, last] = [line.indexOf("."), line.lastIndexOf(".")].map((at) => [Math.floor(at / 9) + 1, (at % 9) + 1, easy.solution[at]]);
      await other.type(...first);
      await visitor.expectLine(place(...first));
      await visitor.cell(last[0], last[1]).click();
      await visitor.type(last[2]);
      await expect.poll(() => other.line()).toBe(place(...last));
    });

    await test.step("a screenshot of the first board is read", async () => {
      await driver.get(`${server.url}/scan`);
      await visitor.find(By.css("input[accept]:not([capture])")).sendKeys(test.info().outputPath("board.png"));
      await visitor.expectLine(easy.line);
      await visitor.photograph("reading");
    });
  });
}

test("Firefox prints each sheet of a worksheet on a page of its own", async ({ session, server }) => {
  await startOrSkip(ENGINES.Firefox, session);
  const { driver } = session;
  await driver.get(`${server.url}/print?recipe=8+easy&seed=1&per-page=4&paper=a4`);
  await expect.poll(async () => (await driver.findElements(By.css(".pages > svg"))).length, { timeout: 60_000 }).toBe(3);
  const paper = await Paper.of(Buffer.from(await driver.printPage({ width: 21, height: 29.7, top: 0, bottom: 0, left: 0, right: 0 }), "base64"));
  const numbersOn = async (page) => [...(await paper.text(page)).matchAll(/Puzzle (\d)/g)].map((found) => found[1]).join("");
  expect(await Promise.all(Array.from({ length: paper.count }, (_, index) => numbersOn(index + 1)))).toEqual(["1234", "5678", "12345678"]);
});
