// The oldest browsers that Nonet runs in, and what MDN's data says that they lack.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = require("@mdn/browser-compat-data");

/** Versions, by MDN's name of the browser. @type {Record<string, string>} */
const OLDEST = require("../../frontend/browsers.json");

/** How the README and the page name them. */
export const IN_WORDS = `Safari ${OLDEST.safari} (iOS ${OLDEST.safari_ios}), Chrome ${OLDEST.chrome} or Firefox ${OLDEST.firefox}`;

/**
 * The oldest browsers that lack a feature, each with its version.
 * @param {import("@mdn/browser-compat-data").Identifier} feature
 * @param {string[]} prefixes the vendor prefixes with which it is also written
 * @returns {string[]}
 */
export function lackedBy(feature, prefixes = []) {
  const has = (browser) =>
    [feature.__compat.support[browser]].flat().some((support) => {
      const isPlain = !support.flags && !support.alternative_name && (!support.prefix || prefixes.includes(support.prefix));
      return isPlain && isReached(support.version_added, browser) && !isReached(support.version_removed, browser);
    });
  const lacking = Object.keys(OLDEST).filter((browser) => !has(browser));
  return lacking.map((browser) => `${data.browsers[browser].name} ${OLDEST[browser]}`);
}

/**
 * @param {string | false | undefined} version such as "16.4", "≤37" or "preview"
 * @param {string} browser
 */
function isReached(version, browser) {
  const number = String(version).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(OLDEST[browser], "en", { numeric: true }) <= 0;
}
