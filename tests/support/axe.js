// What axe finds wrong with a page's accessibility.
import axe from "axe-core";

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<string[]>}
 */
export async function violations(page) {
  await page.evaluate(axe.source);
  const rules = { "label-content-name-mismatch": { enabled: true } };
  const found = await page.evaluate(async (rules) => (await window.axe.run({ rules })).violations, rules);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
