// Handing text and files to the page as a person would, and taking them back.
import { readFile } from "node:fs/promises";
import { violations } from "./axe.js";
import { expect } from "./player.js";

/** Picks files on "Open a puzzle". Each is a path, or a name with its content. */
export function pick({ page }, ...files) {
  const given = (file) => (file.name ? { name: file.name, mimeType: "", buffer: Buffer.from(file.content) } : file);
  return page.getByLabel("Choose a file").setInputFiles(files.map(given));
}

/** Pastes through the real clipboard, wherever the focus is. */
export async function paste({ page }, text) {
  // Nothing listens until the app has started.
  await expect(page.locator(".drop-veil")).toBeAttached();
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function drop({ page }, name, content) {
  const dataTransfer = await page.evaluateHandle((file) => {
    const data = new DataTransfer();
    data.items.add(new File([file.content], file.name));
    return data;
  }, { name, content });
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText("Drop it to open it")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** The file that pressing this button downloads. */
export async function download(player, button) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.button(button).click()]);
  return { name: file.suggestedFilename(), content: await readFile(await file.path(), "utf8") };
}

/** The same, as the path of the file. */
export async function downloadedPath(player, button) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.button(button).click()]);
  return file.path();
}

/** What a screen reader says of each cell: its digit, notes and colours. */
export function marks({ cells }) {
  return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
}

export async function expectAccessible({ page }) {
  for (const theme of ["light", "dark", "contrast"]) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    expect(await violations(page), theme).toEqual([]);
  }
}
