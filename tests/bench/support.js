// What the browser benchmarks share: a real server, real Chromium, and percentiles.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { Player } from "../support/player.js";
import { Server } from "../support/server.js";

export async function withBrowser(run) {
  const server = await new Server().start();
  const browser = await chromium.launch(config.use.launchOptions);
  const newPlayer = async (options = {}) => {
    const context = await browser.newContext({ baseURL: server.url, viewport: config.use.viewport, ...options });
    return new Player(await context.newPage());
  };
  try {
    await run({ browser, server, newPlayer });
  } finally {
    await browser.close();
    await server.remove();
  }
}

/** Prints a row, and returns the time within which 95% came. */
export function report(name, milliseconds) {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1).padStart(8);
  console.log(`${name.padEnd(52)} n=${String(sorted.length).padEnd(5)} median${at(0.5)}  95%${at(0.95)}  worst${at(1)} ms`);
  return Number(at(0.95));
}

export function seeded(seed) {
  return (bound) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * bound);
}

/** A field of Linux's account of each of the browser's renderers, in MB, added up. */
export async function rendererMemory(browser, field) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kilobytes = ({ id }) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, process) => sum + kilobytes(process) / 1024, 0);
}
