// A made-up archive of daily puzzles, and players at a chosen time and place.
import { execFileSync } from "node:child_process";
import { PUZZLES } from "./puzzles.js";
import { CLI } from "./server.js";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"];
/** That of every puzzle in the archive. */
export const SOLUTION = PUZZLES.easy.solution;

/** 25 February to 20 March 2026. Each puzzle lacks two digits, so that it is soon solved. */
function archive() {
  const dates = Array.from({ length: 24 }, (_, day) => new Date(Date.UTC(2026, 1, 25 + day)).toISOString().slice(0, 10));
  const line = (day, level) => [...SOLUTION].map((digit, cell) => (cell === day || cell === 70 + level ? "." : digit)).join("");
  const input = dates.flatMap((_, day) => LEVELS.map((_, level) => line(day, level))).join("\n");
  const codes = execFileSync(CLI, ["convert", "--to", "link"], { input, encoding: "utf8" }).match(/(?<=\/p\/)\S+/g);
  return dates.map((date) => ({ date, puzzles: LEVELS.map((level) => ({ level, code: codes.shift() })) }));
}

/** A player at this moment and place, whose server has that archive. A new one has no past. */
export async function playerAt(newPlayer, time, timezoneId, options) {
  const player = await newPlayer({ timezoneId, ...options });
  const days = archive();
  await player.page.clock.setFixedTime(time);
  await player.page.context().route("**/api/v1/daily?*", (route) => {
    if (player.isOffline) return route.abort();
    const { from, to } = Object.fromEntries(new URL(route.request().url()).searchParams);
    return route.fulfill({ json: { first: days[0].date, days: days.filter(({ date }) => from <= date && date <= to) } });
  });
  return player;
}
