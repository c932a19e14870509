// Someone's own site, on a port of its own, with one page.
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base } from "./player.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the dependencies from this pattern.
  site: async ({}, use) => {
    const site = { html: "", url: "" };
    const server = createServer((_, response) => response.setHeader("content-type", "text/html; charset=utf-8").end(site.html));
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${server.address().port}`;
    await use(site);
    server.closeAllConnections();
    server.close();
  },
});
