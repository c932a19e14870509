// A real nginx on loopback, with the `location` block that the manual gives.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { expect } from "./player.js";

const MANUAL = new URL("../../docs/operating.md", import.meta.url);
/** Debian keeps it off an ordinary user's path. */
const env = { PATH: `${process.env.PATH}:/usr/sbin` };

export const HAS_NGINX = spawnSync("nginx", ["-v"], { env }).status === 0;

export class Nginx {
  #folder = mkdtempSync(join(tmpdir(), "nonet-nginx-"));
  #process;
  url = "";

  async start(server) {
    const port = await findFreePort("127.0.0.1");
    const location = readFileSync(MANUAL, "utf8").split("```nginx\n")[1].split("```")[0].replace("http://127.0.0.1:3000", server.url);
    const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
    const site = `server { listen 127.0.0.1:${port}; location / { return 404; } ${location} }`;
    const settings = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${folders.join(" ")} ${site} }`;
    writeFileSync(join(this.#folder, "nginx.conf"), settings);
    this.#process = spawn("nginx", ["-p", this.#folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "ignore" });
    this.url = `http://127.0.0.1:${port}`;
    await expect.poll(() => fetch(this.url).then(({ status }) => status, String)).toBe(404);
    return this;
  }

  async stop() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
