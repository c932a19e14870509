// The weight of the first load, and how soon a slow phone on a slow link shows the grid and takes a move.
import { Link } from "../support/link.js";
import { PUZZLES } from "../support/puzzles.js";
import { BUDGET, weighFirstLoad } from "../support/weight.js";
import { report, withBrowser } from "./support.js";

const SLOW = { bitsPerSecond: 1_600_000, roundTrip: 150 };
const CPU_SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const VISITS = Number(process.argv[2] ?? 5);
const ADDRESSES = { "/": "/", "/p/…": `/p/${PUZZLES.hard.line}` };

/** Runs in the page: notes when the board, which takes input from then on, has been drawn. */
function watchForBoard() {
  window.boardDrawn = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=gridcell]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

/** Milliseconds from the start of the navigation, in a new tab. */
async function timeVisit(context, address) {
  const page = await context.newPage();
  await page.addInitScript(watchForBoard);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.goto(address, { waitUntil: "commit" });
  const input = await page.evaluate(() => window.boardDrawn);
  const solver = await page.locator(".level b:not(:empty)").waitFor().then(() => page.evaluate(() => performance.now()));
  const grid = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  return { page, grid, input, solver };
}

await withBrowser(async ({ server, newPlayer }) => {
  const link = await new Link().start(server);
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`.padStart(9);
  const name = (path) => path.replace(/^\/assets\/\w+\//, "").slice(0, 30);
  for (const [label, address] of Object.entries(ADDRESSES)) {
    const player = await newPlayer({ baseURL: link.url, serviceWorkers: "block" });
    const { files, toShow, toPlay } = await weighFirstLoad(player, link, address);
    await player.page.context().close();
    if (address === "/") for (const { path, bytes } of files) console.log(`${kB(bytes)}  ${name(path)}`);
    console.log(`${label}: ${kB(toShow)} of ${kB(BUDGET.toShow)} to show, ${kB(toPlay)} of ${kB(BUDGET.toPlay)} to play`);
  }

  // This also packs every file once, before any clock runs.
  const first = new Set(link.carried.map(({ path }) => path));
  Object.assign(link, { carried: [], breaks: () => false, packs: () => true });
  const { page: whole } = await (await newPlayer({ baseURL: link.url })).open();
  await whole.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  await whole.context().close();
  const later = link.carried.filter(({ path }) => path.startsWith("/assets/") && !first.has(path));
  for (const [path, bytes] of new Map(later.map(({ path, bytes }) => [path, bytes]))) console.log(`${kB(bytes)}  ${name(path)}, later`);

  link.speed = SLOW;
  for (const [label, address] of Object.entries(ADDRESSES)) {
    const [firsts, seconds] = [[], []];
    for (let visit = 0; visit < VISITS; visit++) {
      const player = await newPlayer({ baseURL: link.url, ...PHONE });
      const context = player.page.context();
      firsts.push(await timeVisit(context, address));
      const { page } = firsts.at(-1);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.locator("[role=gridcell]:not([aria-readonly=true])").first().tap();
      await page.keyboard.press("1");
      await page.waitForResponse(/\/sync$/);
      await page.close();
      seconds.push(await timeVisit(context, address));
      await context.close();
    }
    report(`${label} first visit: the grid shows`, firsts.map(({ grid }) => grid));
    report(`${label} first visit: takes input`, firsts.map(({ input }) => input));
    report(`${label} first visit: the solver answers`, firsts.map(({ solver }) => solver));
    report(`${label} second visit: first paint`, seconds.map(({ grid }) => grid));
    report(`${label} second visit: takes input`, seconds.map(({ input }) => input));
  }
  link.stop();
});
