// Reading a puzzle from a picture, and checking what was read.
import { expectAccessible, pick } from "../support/files.js";
import { test } from "../support/link.js";
import { choose, picture, printed, send } from "../support/pictures.js";
import { withCell } from "../support/plain-solver.js";
import { expect } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const { easy, hard } = PUZZLES;
const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
/** The easy puzzle with its first two rows played. */
const PLAYED = easy.solution.slice(0, 18) + easy.line.slice(18);
const SCANNER_BUDGET = 400_000;

const expectLine = (player, line) => expect.poll(() => player.line()).toBe(line);
const status = ({ page }) => page.locator(".status");
const link = ({ page }, name) => page.getByRole("main").getByRole("link", { name, exact: true });
const clues = ({ cells }) => cells.evaluateAll((all) => all.map((cell) => (cell.matches(".given") ? cell.dataset.value : ".")).join(""));

async function scan(player, file) {
  await player.page.goto("/scan");
  await choose(player, file);
  await expect(status(player)).toContainText("Check the reading");
  player.side = 9;
}

test("a picture leads from the paper page to a hint, with clues and entries apart, and is never sent", async ({ newPlayer, browser }) => {
  const player = await (await newPlayer(PHONE)).open("/paper");
  const { page } = player;
  const sent = [];
  page.on("request", (request) => sent.push(request.postDataBuffer()?.length ?? 0));
  await expect(page.getByLabel("Take a photo")).toHaveAttribute("capture", "environment");
  await choose(player, await picture(browser, `<div style="transform: rotate(172deg)">${printed(easy.line, PLAYED)}</div>`));
  await expectLine(player, PLAYED);
  expect(await clues(player)).toBe(easy.line);
  await expect(page.getByText("exactly one solution")).toBeVisible();
  await expect(page.locator(".lights")).toHaveCSS("background-image", /blob:/);
  await expectAccessible(player);

  await link(player, "Get a hint").click();
  await expect(player.hint).toContainText("Look at");
  await expectLine(player, PLAYED);
  expect(await clues(player)).toBe(easy.line);
  await page.goBack();
  await expect(page.locator(".lights")).toHaveCSS("background-image", /blob:/);
  expect(Math.max(...sent)).toBeLessThan(5000);
});

test("a digit is corrected, switched between clue and entry, undone, and kept by a reload", async ({ player, browser }) => {
  const { page } = player;
  await scan(player, await picture(browser, printed(hard.line)));
  await player.cell(1, 8).click();
  await player.button("Blank").click();
  await expect(page.getByText("have several solutions")).toBeVisible();
  await expect(link(player, "Find the slip")).toBeVisible();
  await player.button("Undo").click();
  await expectLine(player, hard.line);

  await player.cell(1, 1).click();
  await player.button("Yours").click();
  await player.press("5");
  await expect(status(player)).toContainText("1 of your digits");
  await player.button("Clue").click();
  await expect(player.cell(1, 1)).toHaveClass(/given/);
  await player.press("Space");
  await expect(player.cell(1, 1)).not.toHaveClass(/given/);

  await player.reload();
  await expectLine(player, withCell(hard.line, 0, "5"));
  await expect(page.getByText("The picture is not kept")).toBeVisible();
  await link(player, "Play").click();
  await expect(player.clock).toBeVisible();
  await expectLine(player, withCell(hard.line, 0, "5"));
  expect(await clues(player)).toBe(hard.line);
});

test("doubtful cells are marked, spoken of, and gone through one by one", async ({ player }) => {
  await player.open(`/scan/${hard.line}?check=r1c8-r5c5`);
  await expect(player.cell(1, 8)).toHaveAttribute("aria-selected", "true");
  await expect(player.cell(5, 5)).toHaveAccessibleName(/may be misread/);
  await player.button("It’s right").click();
  await expect(player.cell(5, 5)).toHaveAttribute("aria-selected", "true");
  await expect(player.page.locator(".doubtful")).toHaveCount(1);
  await player.button("4").click();
  await expect(player.page.locator(".doubtful")).toHaveCount(0);
});

test("dragging the corners chooses the other of two grids", async ({ player, browser }) => {
  const { page } = player;
  await scan(player, await picture(browser, printed(easy.line, easy.line, 540) + printed(hard.line, hard.line, 360), [1000, 600]));
  await expectLine(player, easy.line);
  await player.type(1, 1, "Backspace");
  const corrected = await player.line();
  await player.doubleTap(player.button("Corners"));
  const frame = await page.getByAltText("Your picture").boundingBox();
  for (const [index, [x, y]] of [[620, 120], [980, 120], [980, 480], [620, 480]].entries()) {
    await page.getByRole("button", { name: `Corner ${index + 1}` }).hover();
    await page.mouse.down();
    await page.mouse.move(frame.x + (x / 1000) * frame.width, frame.y + (y / 600) * frame.height);
    await page.mouse.up();
  }
  await expectAccessible(player);
  await player.button("Read this grid").click();
  await expect(player.dialog).toBeHidden();
  await expectLine(player, hard.line);
  await player.button("Undo").click();
  await expectLine(player, corrected);
  await expect(page.locator(".lights")).toHaveCSS("background-image", /blob:/);
});

test("a picture is taken from the Open page, a paste in the workbench, and a drop on a game", async ({ player, browser }) => {
  const [first, second] = [await picture(browser, printed(easy.line)), await picture(browser, printed(hard.line))];
  await player.page.goto("/open");
  await player.page.getByLabel("Choose a file").setInputFiles([first, second]);
  await expectLine(player, easy.line);
  await expect(player.toast).toContainText("one at a time");
  await send(player, "paste", second);
  await expectLine(player, hard.line);
  for (const [address, kind] of [["/workbench", "paste"], [`/p/${easy.line}`, "drop"]]) {
    await player.open(address);
    await send(player, kind, second);
    await expect(status(player)).toContainText("Check the reading");
    await expectLine(player, hard.line);
  }
});

test("what cannot be read gets a message that says why", async ({ player, browser }) => {
  const { page } = player;
  const alert = page.getByRole("alert");
  await page.goto("/open");
  await pick(player, { name: "IMG_1.HEIC", content: "\0\0\0\x18ftypheic\0\0\0\0mif1heic" });
  await expect(alert).toContainText("HEIC");
  const whole = await picture(browser, printed(easy.line));
  await choose(player, { ...whole, buffer: whole.buffer.subarray(0, 20) });
  await expect(alert).toContainText("damaged");
  await choose(player, await picture(browser, printed(PUZZLES[6].line)));
  await expect(alert).toContainText("6×6");
  await choose(player, await picture(browser, "<h1>Shopping list</h1>"));
  await expect(alert).toContainText("No Sudoku grid");
  await expect(player.button("Mark the grid’s corners")).toBeVisible();

  const small = await browser.newPage({ viewport: { width: 16, height: 16 } });
  const buffer = await small.screenshot({ type: "jpeg" });
  const size = buffer.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  for (const place of [size, size + 2]) buffer.writeUInt16BE(9000, place);
  await small.close();
  await choose(player, { name: "huge.jpg", mimeType: "image/jpeg", buffer });
  await expect(alert).toContainText("81 megapixels");
});

test("the reader is fetched when first needed, is within its budget, and then works offline, in the next version too", async ({ newPlayer, link, browser }) => {
  const player = await newPlayer({ baseURL: link.url, serviceWorkers: "allow" });
  const { page } = player;
  const file = await picture(browser, printed(hard.line));
  const scannerFiles = () => link.carried.filter(({ path, bytes }) => path.includes("scanner") && bytes > 0);
  const isKept = () => page.evaluate(async (version) => Boolean(await caches.match(`/assets/${version}/scanner_bg.wasm`)), link.version);
  await player.play(easy.line);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(scannerFiles()).toEqual([]);

  link.breaks = () => true;
  await page.goto("/scan");
  await choose(player, file);
  await expect(page.getByRole("alert")).toContainText("needs a network the first time");
  link.breaks = () => false;
  link.packs = (path) => path.includes("scanner");
  await player.button("Try again").click();
  await expectLine(player, hard.line);
  await expect.poll(isKept).toBe(true);
  const sizes = new Map(scannerFiles().map(({ path, bytes }) => [path, bytes]));
  expect([...sizes.values()].reduce((sum, bytes) => sum + bytes)).toBeLessThan(SCANNER_BUDGET);

  link.packs = () => false;
  link.upgrade();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(player.toast).toContainText("A new version");
  link.breaks = () => true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await scan(player, file);
  await expectLine(player, hard.line);
});
