// A real nonet-server on loopback, with a database file of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const built = (name) => fileURLToPath(new URL(`../../target/debug/${name}`, import.meta.url));
const SERVER = process.env.NONET_SERVER_BIN ?? built("nonet-server");
export const CLI = process.env.NONET_CLI_BIN ?? built("nonet");

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "nonet-"));
  #database = join(this.#folder, "nonet.db");
  #backup = join(this.#folder, "backup.db");
  #address = "127.0.0.1:0";
  #process;
  /** The program, and more flags, for the next start. */
  program = SERVER;
  flags = [];

  get url() {
    return `http://${this.#address}`;
  }

  /** Starts it, on the same port and database as before if it has run already. */
  async start() {
    const flags = ["--listen", this.#address, "--database", this.#database, "--no-stock", ...this.flags];
    this.#process = spawn(this.program, flags, { stdio: ["ignore", "pipe", "ignore"] });
    const exited = once(this.#process, "exit").then(() => [""]);
    const [line] = await Promise.race([once(this.#process.stdout, "data"), exited]);
    const address = /127\.0\.0\.1:\d+/.exec(String(line));
    if (!address) throw new Error("the server did not start");
    this.#address = address[0];
    return this;
  }

  async stop() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  backUp() {
    execFileSync(SERVER, ["backup", "--database", this.#database, this.#backup], { stdio: "ignore" });
    return this.#backup;
  }

  /** Goes back to a backup, as docs/operating.md says to. */
  async restore(backup = this.#backup) {
    await this.stop();
    for (const ending of ["-wal", "-shm"]) rmSync(this.#database + ending, { force: true });
    copyFileSync(backup, this.#database);
    await this.start();
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }
}
