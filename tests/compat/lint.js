// Checks every style sheet against frontend/browsers.json, and that the texts which name those
// browsers agree with it. journeys/old-browsers.spec.js checks the files that the build makes.
import { readFileSync, readdirSync } from "node:fs";
import { styleProblems } from "./styles.js";
import { IN_WORDS } from "./support.js";

const ROOT = new URL("../../", import.meta.url);

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

/** @param {string} folder */
const sheetsIn = (folder) =>
  readdirSync(new URL(folder, ROOT), { recursive: true }).filter((name) => name.endsWith(".css")).map((name) => folder + name);

const problems = ["style/", "frontend/", "server/src/"].flatMap(sheetsIn).flatMap((path) =>
  styleProblems(read(path)).map(({ line, name, reason }) => `${path}:${line}: ${name} ${reason}`),
);
for (const path of ["README.md", "locales/en/server/page.ftl"]) {
  if (!read(path).replace(/\s+/g, " ").includes(IN_WORDS)) problems.push(`${path}: it does not say "${IN_WORDS}"`);
}
problems.forEach((problem) => console.error(problem));
process.exitCode = problems.length > 0 ? 1 : 0;
