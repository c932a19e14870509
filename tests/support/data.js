// Outside collections, which are not in the repository.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const REPOSITORY = fileURLToPath(new URL("../../", import.meta.url));

/** The folder of outside data. */
export const DATA = resolve(REPOSITORY, process.env.NONET_DATA ?? "../shared/data");

/** The arguments of `test.skip` for a journey that reads outside data. A full run fails without it. */
export const WITHOUT_DATA = /** @type {const} */ ([!existsSync(DATA) && !process.env.NONET_FULL_TESTS, "needs ../shared/data"]);
