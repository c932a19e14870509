// A collection of 10,000 on a phone whose processor is slowed four times, and a book of 400 in the page.
import { generated, keep, keepHere, rows } from "../support/collections.js";
import { rendererMemory, report, withBrowser } from "./support.js";

/** Runs in the page: the times between frames, while it scrolls by so many pixels in each. */
async function scroll(pixels) {
  const times = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 300; frame++) {
    scrollBy(0, pixels);
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

async function timed(name, work) {
  const start = performance.now();
  await work();
  console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

const lines = generated("--count 10000");

await withBrowser(async ({ browser, newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  const { page } = player;
  await page.goto("/open");
  await page.waitForTimeout(3000);
  const before = await rendererMemory(browser, "VmRSS");
  await timed("opening the file and keeping it", () => keepHere(player, "Long", lines));
  const slow = async (rate) => (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  await timed("every level", () => page.getByText("Finding ratings").waitFor({ timeout: 600_000 }));
  await timed("then every rating", () => page.getByText("Finding ratings").waitFor({ state: "hidden", timeout: 600_000 }));
  await slow(4);
  await page.getByRole("link", { name: "Collections" }).click();
  await timed("opening the collection, slowed", () => page.getByRole("link", { name: /Long/ }).click().then(() => rows(player).first().waitFor()));
  report("frames at 1,200 pixels a second, slowed", await page.evaluate(scroll, 20));
  report("frames at 6,000 pixels a second, slowed", await page.evaluate(scroll, 100));
  console.log(`the renderer's memory: ${before.toFixed(0)} MB before, and ${((await rendererMemory(browser, "VmHWM")) - before).toFixed(0)} MB more at the peak`);

  await slow(1);
  await keep(player, "Book", lines.slice(0, 400));
  await timed("a book of 400", () => page.getByRole("link", { name: "Print" }).click().then(() => page.getByText("pages, with cells").waitFor()));
});
