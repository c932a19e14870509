// Answering drills.

/** Writes the digit of the last empty cell of a house. */
export async function markFullHouse(player) {
  const line = await player.line();
  const places = [(cell) => cell % 9, (cell) => Math.floor(cell / 9), (cell) => Math.floor(cell / 27) * 3 + (Math.floor(cell / 3) % 3)];
  const houses = places.flatMap((place) => [...Array(9).keys()].map((house) => [...line].flatMap((_, cell) => (place(cell) === house ? [cell] : []))));
  const house = houses.find((cells) => cells.filter((cell) => line[cell] === ".").length === 1);
  await player.cells.nth(house.find((cell) => line[cell] === ".")).click();
  await player.press([..."123456789"].find((digit) => !house.some((cell) => line[cell] === digit)));
}
