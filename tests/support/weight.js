// What a new device must fetch before its first move, and the most that it may.
import { expect } from "@playwright/test";

/** The target for playing is 270 kB. The rest is room for another version of the compiler. */
export const BUDGET = { toShow: 14_000, toPlay: 275_000 };

/** Makes a move over a link that carries only the files which the HTML names, and weighs them. */
export async function weighFirstLoad(player, link, address, language = "en") {
  const html = await (await fetch(`${link.url}/games?lang=${language}`)).text();
  const named = html.match(/(?<=")\/assets\/\w+\/[^"]+/g);
  link.packs = (path) => named.includes(path);
  link.breaks = (path) => path.startsWith("/assets/") && !named.includes(path);
  // Packing takes seconds, which the browser need not wait through.
  for (const path of named) await (await fetch(link.url + path)).arrayBuffer();
  link.carried = [];
  await player.open(address);
  const empty = player.cells.nth((await player.line()).indexOf("."));
  await empty.click();
  await player.press("1");
  await expect(empty).toHaveAttribute("data-value", "1");

  const files = link.carried.filter(({ bytes }) => bytes > 0);
  const weigh = (some) => some.reduce((sum, file) => sum + file.bytes, 0);
  const blocksPaint = ({ type }) => /html|css/.test(type);
  return { files, toShow: weigh(files.filter(blocksPaint)), toPlay: weigh(files) };
}
