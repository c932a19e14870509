// Firefox and WebKit, as the system has them. Playwright drives only its own builds of those, so
// these go through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const START_LIMIT_MS = 30_000;

/** geckodriver turns off updates and most reporting. These are the rest. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,",
  "toolkit.telemetry.enabled": false,
};

/**
 * @typedef {object} Engine
 * @property {string[]} programs what must be on the path
 * @property {(session: Session) => Promise<void>} start
 */

/** @type {Record<string, Engine>} */
export const ENGINES = {
  Firefox: {
    // geckodriver finds the browser on the path.
    programs: ["firefox", "geckodriver"],
    start: (session) =>
      session.connect("geckodriver", {
        browserName: "firefox",
        "moz:firefoxOptions": { args: ["-headless"], prefs: QUIET_FIREFOX, env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" } },
      }),
  },
  WebKit: {
    // WebKitGTK has no headless mode.
    programs: ["WebKitWebDriver", "Xvfb"],
    start: async (session) => session.connect("WebKitWebDriver", { browserName: "MiniBrowser" }, await session.startDisplay()),
  },
};

/** @param {Engine} engine */
export function missingPrograms({ programs }) {
  const folders = process.env.PATH.split(delimiter);
  return programs.filter((name) => !folders.some((folder) => existsSync(join(folder, name))));
}

/** One browser, with the programs that serve it. */
export class Session {
  /** @type {import("selenium-webdriver").WebDriver | undefined} */
  driver;
  /** @type {import("node:child_process").ChildProcess[]} */
  #processes = [];

  /** Starts an X server, and returns the environment of a program that is to draw on it. */
  async startDisplay() {
    const flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"];
    const server = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
    this.#processes.push(server);
    const [number] = await once(server.stdout, "data", { signal: AbortSignal.timeout(START_LIMIT_MS) });
    return { DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" };
  }

  /**
   * @param {string} program the WebDriver server
   * @param {Record<string, unknown>} capabilities
   * @param {Record<string, string>} environment
   */
  async connect(program, capabilities, environment = {}) {
    const port = await findFreePort("127.0.0.1");
    const env = { ...process.env, ...environment };
    this.#processes.push(spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore", env }));
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, START_LIMIT_MS);
    this.driver = await new Builder().disableEnvironmentOverrides().usingServer(url).withCapabilities(capabilities).build();
  }

  async end() {
    try {
      await this.driver?.quit();
    } finally {
      for (const child of this.#processes.reverse()) if (child.kill()) await once(child, "exit");
    }
  }
}
