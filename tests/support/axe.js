// Checks what is on the page with axe-core.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** In each theme in turn. */
export async function expectAccessible(page) {
  for (const theme of ["light", "dark", "contrast"]) {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations, theme).toEqual([]);
  }
}
