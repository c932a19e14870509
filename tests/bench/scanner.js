// Reading pictures in the page: the time from the choice to the reading, and the memory that it takes.
import { readFileSync } from "node:fs";
import { DATA } from "../support/data.js";
import { choose } from "../support/pictures.js";
import { rendererMemory, report, withBrowser } from "./support.js";

const LARGEST = "kubiesa/02_17_honor_view_10_1.jpg";
const rows = readFileSync(`${DATA}/pictures/expected.tsv`, "utf8").trim().split("\n").slice(1).map((row) => row.split("\t"));

/** Runs in the page: `window.took` gives the time from the next choice of a file to its worker's answer. */
function timeNextPicture() {
  window.took = new Promise((resolve) => {
    let start;
    addEventListener("change", () => (start = performance.now()), true);
    window.Worker = class extends Worker {
      constructor(script, options) {
        super(script, options);
        if (script.includes("scanner")) this.addEventListener("message", () => resolve(performance.now() - start));
      }
    };
  });
}

async function read(player, name) {
  await player.page.evaluate(timeNextPicture);
  await choose(player, `${DATA}/pictures/${name}`);
  const took = await player.page.evaluate(() => window.took);
  await player.page.locator("[role=grid], main [role=alert]").waitFor();
  return took;
}

await withBrowser(async ({ browser, newPlayer }) => {
  const player = await newPlayer({ serviceWorkers: "block" });
  await player.page.goto("/scan");
  await player.page.waitForTimeout(3000);
  const before = await rendererMemory(browser, "VmRSS");
  const took = await read(player, LARGEST);
  const more = (await rendererMemory(browser, "VmHWM")) - before;
  console.log(`16 megapixels, the first picture: ${took.toFixed(0)} ms with decoding, and ${more.toFixed(0)} MB more at the peak`);

  const times = [];
  let right = 0;
  for (const [name, digits] of rows) {
    await player.page.goto("/scan");
    times.push(await read(player, name));
    right += Number((await player.line()) === digits);
  }
  report(`with decoding; ${right} of ${rows.length} right`, times);
});
