// Sharing a puzzle or a position, and opening what was shared.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { link as linkDevices } from "../support/devices.js";
import { download, expectAccessible, marks, pick } from "../support/files.js";
import { expect, test } from "../support/player.js";
import { PUZZLES } from "../support/puzzles.js";

const EASY = PUZZLES.easy.line;

const linkField = ({ dialog }) => dialog.getByRole("textbox", { name: "Link" });
const unfold = ({ dialog }, title) => dialog.getByText(title, { exact: true }).click();

/** Plays a little, with a note that a peer's digit would hide, and shares the position. */
async function sharePosition(player) {
  await player.play(EASY);
  await player.type(1, 2, "3");
  await player.type(2, 1, "x", "3", "c", "1", "2", "v", "5");
  await player.button("Share").click();
  await expect(linkField(player)).toHaveValue(/\/p\/[^?/]{1,39}$/);
  await player.dialog.getByLabel("My position").check();
  await expect(linkField(player)).toHaveValue(/\?at=/);
  return linkField(player).inputValue();
}

async function scan({ dialog }) {
  const { data, width, height } = PNG.sync.read(await dialog.getByRole("img", { name: "QR code" }).screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

async function countGames({ page }) {
  await page.goto("/games");
  await expect(page.getByRole("heading", { name: "In progress" })).toBeVisible();
  return page.locator(".games li").count();
}

test("a position opens as a new game, once, and never hides one's own", async ({ player, newPlayer }) => {
  const link = await sharePosition(player);
  const friend = await newPlayer();
  await friend.play(EASY);
  await friend.type(9, 1, "5");
  const own = await friend.line();

  await friend.open(link);
  expect(await marks(friend)).toEqual(await marks(player));
  await expect(friend.page).not.toHaveURL(/at=/);
  await expect(friend.button("Open mine")).toBeVisible();
  await friend.reload();
  expect(await marks(friend)).toEqual(await marks(player));
  expect(await countGames(friend)).toBe(2);

  await friend.play(EASY);
  expect(await friend.line()).toBe(own);
  await friend.open(link);
  await friend.button("Open mine").click();
  await expect.poll(() => friend.line()).toBe(own);
  expect(await countGames(friend)).toBe(2);
});

test("a position that is opened again resumes its game, on a linked device too", async ({ player, newPlayer }) => {
  const link = await sharePosition(player);
  const [sent, friend, phone] = [await player.line(), await newPlayer(), await newPlayer()];
  await friend.open(link);
  await friend.type(9, 1, "5");
  const played = await friend.line();
  await linkDevices(friend, phone);
  for (const device of [friend, phone]) {
    await device.open(link);
    expect(await device.line()).toBe(played);
    await expect(device.page.getByText("You have opened this position before.")).toBeVisible();
  }
  expect(await countGames(friend)).toBe(1);

  await phone.button("Start again").click();
  await expect.poll(() => phone.line()).toBe(sent);
  expect(await countGames(phone)).toBe(2);
});

test("a position opened before the other device's game of it arrives gives way to that game", async ({ player, newPlayer }) => {
  const link = await sharePosition(player);
  const [friend, phone] = [await newPlayer(), await newPlayer()];
  await friend.play(PUZZLES.hard.line);
  await friend.type(1, 1, "5");
  await linkDevices(friend, phone);
  await phone.page.route("**/api/**", (route) => route.abort());
  await phone.reload();
  await friend.open(link);
  await friend.type(9, 1, "5");
  await phone.open(link);
  await phone.page.unroute("**/api/**");
  await expect.poll(() => phone.line()).toBe(await friend.line());
  expect(await countGames(phone)).toBe(2);
});

test("candidates arrive on show and struck ones stay gone, in that game alone", async ({ player, newPlayer }) => {
  await player.play(EASY);
  for (const col of [2, 3, 6]) await player.type(1, col, "Shift+Digit3");
  await player.button("Candidates").click();
  await player.type(9, 1, "Shift+Digit6");
  const seen = await marks(player);
  await player.button("Share").click();
  await player.dialog.getByLabel("My position").check();
  const link = await linkField(player).inputValue();
  await unfold(player, "Save as…");
  const save = await download(player, "Download");
  await player.dialog.getByLabel("Format").selectOption("sdk");
  const sdk = await download(player, "Download");

  const friend = await newPlayer();
  const candidates = friend.button("Candidates");
  await friend.open(link);
  await expect.poll(() => marks(friend)).toEqual(seen);
  await friend.reload();
  await expect.poll(() => marks(friend)).toEqual(seen);
  await friend.tool("Open a puzzle");
  await pick(friend, { name: "other.txt", content: PUZZLES.hard.line });
  await friend.page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
  await expect(candidates).toHaveAttribute("aria-pressed", "false");
  await friend.open(link);
  await expect(candidates).toHaveAttribute("aria-pressed", "true");
  await candidates.click();
  await friend.reload();
  await expect(friend.cell(9, 1)).toHaveAccessibleName("Row 9, column 1: empty");

  await friend.tool("Open a puzzle");
  await pick(friend, save);
  await friend.button("Restore this game").click();
  await expect.poll(() => marks(friend)).toEqual(seen);

  await friend.tool("Open a puzzle");
  await pick(friend, sdk);
  await expect(friend.page.locator(".preview")).toContainText("51 cells with marks");
  await friend.page.getByRole("link", { name: "Play on" }).click();
  await friend.expectShown(9, 1, "5");
  await candidates.click();
  await expect(friend.cell(9, 1)).toHaveAccessibleName(/candidates 5,/);
});

test("Save in the menu keeps the whole game, and each other format says what it leaves out", async ({ player }) => {
  await player.play(EASY);
  await player.type(1, 2, "3");
  await player.type(9, 1, "Shift+Digit6");
  await player.menu("Save");
  const [format, contents] = [player.dialog.getByLabel("Format"), player.dialog.getByLabel("Contents")];
  await expect(player.dialog).toContainText("The whole game");
  expect(JSON.parse((await download(player, "Download")).content).format).toBe("nonet-save");

  await format.selectOption("hodoku");
  await expect(contents).toHaveValue(`:0000:x:9+3${EASY.slice(2)}:::\n`);
  await expect(player.dialog).toContainText("Notes are left out");
  await expectAccessible(player);
  await player.dialog.getByLabel("Include my digits and marks").uncheck();
  await expect(contents).toHaveValue(`:0000:x:${EASY}:::\n`);
  await format.selectOption("csv");
  await expect(player.dialog.getByRole("alert")).toContainText("not your digits or marks");
});

test("a damaged position names the cause, and still offers the puzzle", async ({ player, newPlayer }) => {
  const link = await sharePosition(player);
  const friend = await newPlayer();
  await friend.page.goto(link.slice(0, -6));
  await expect(friend.page.getByRole("alert")).toContainText("cut short");
  await friend.page.getByRole("link", { name: "Play the puzzle" }).click();
  await expect.poll(() => friend.line()).toBe(EASY);
  expect(await countGames(friend)).toBe(0);
});

test("the QR code and the share sheet carry the link that is on show", async ({ player }) => {
  await player.page.addInitScript(() => (navigator.share = async ({ url }) => (window.sent = url)));
  const link = await sharePosition(player);
  await unfold(player, "QR code");
  expect(await scan(player)).toBe(link);
  await player.button("Send…").click();
  await expect.poll(() => player.page.evaluate(() => window.sent)).toBe(link);
  await player.dialog.getByLabel("The puzzle").check();
  expect(await scan(player)).toBe(link.split("?")[0]);
});

test("copying works without the APIs that plain HTTP lacks", async ({ player, newPlayer }) => {
  await player.page.addInitScript(() => ["clipboard", "share"].forEach((api) => delete Navigator.prototype[api]));
  const reader = await newPlayer({ permissions: ["clipboard-read"] });
  await reader.page.goto("/games");
  const clipboard = () => reader.page.evaluate(() => navigator.clipboard.readText());
  const link = await sharePosition(player);
  await expect(player.button("Send…")).toHaveCount(0);
  await player.button("Copy link").click();
  await expect(player.dialog.getByText("Copied.")).toBeVisible();
  expect(await clipboard()).toBe(link);
  await unfold(player, "Save as…");
  await player.dialog.getByLabel("Format").selectOption("line");
  await expect(player.dialog.getByText("holds the clues, but not your digits")).toBeVisible();
  await player.button("Copy").click();
  await expect.poll(clipboard).toBe(`${EASY}\n`);
  await expectAccessible(player);
});

test("what is saved in each format, and each link to another site, opens again", async ({ player, newPlayer }) => {
  const reader = await newPlayer();
  await reader.page.goto("/open");
  const expectReadBack = async (name, content) => {
    await pick(reader, { name, content });
    await expect(reader.page.locator("#found")).toContainText(`in ${name}`);
    await expect(reader.page.getByRole("link", { name: "Analyse or edit" }), name).toHaveAttribute("href", workbench);
  };
  // No cell of this one starts with a lone candidate, which a sukaku line cannot tell from a given.
  await player.play(PUZZLES.master.line);
  await player.button("Share").click();
  const workbench = new URL(await linkField(player).inputValue()).pathname.replace("/p/", "/workbench/");

  await unfold(player, "Open on another site");
  for (const name of ["SudokuPad", "SudokuWiki"]) {
    const address = await player.dialog.getByRole("link", { name }).getAttribute("href");
    expect(new URL(address).hostname).toContain(name.toLowerCase());
    await expectReadBack(name, address);
  }
  await unfold(player, "Save as…");
  const formats = await player.dialog.getByRole("option").evaluateAll((all) => all.map((option) => option.value));
  expect(formats).toEqual(expect.arrayContaining(["line", "csv", "sdk", "pencil-marks", "opensudoku", "svg", "save"]));
  for (const format of formats) {
    await player.dialog.getByLabel("Format").selectOption(format);
    const { name, content } = await download(player, "Download");
    if (format === "svg") expect([name, content]).toEqual([expect.stringMatching(/\.svg$/), expect.stringMatching(/^<svg/)]);
    else await expectReadBack(`${format}-${name}`, content);
  }
});
