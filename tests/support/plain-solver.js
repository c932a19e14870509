// A plain solver for 9×9 lines, to check the page against something that shares no code with it.

const box = (index) => Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3);
const INDICES = [...Array(81).keys()];
const PEERS = INDICES.map((a) =>
  INDICES.filter((b) => a !== b && (a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || box(a) === box(b))),
);

/** Up to `limit` solutions of a line whose givens do not clash. */
export function solutions(line, limit = 2) {
  const cells = [...line];
  const found = [];
  const search = () => {
    const [fewest] = INDICES.filter((index) => cells[index] === ".")
      .map((index) => ({ index, digits: [..."123456789"].filter((d) => PEERS[index].every((p) => cells[p] !== d)) }))
      .sort((a, b) => a.digits.length - b.digits.length);
    if (!fewest) return found.push(cells.join(""));
    for (const digit of fewest.digits) {
      cells[fewest.index] = digit;
      if (found.length < limit) search();
    }
    cells[fewest.index] = ".";
  };
  search();
  return found;
}

/** The line with one cell changed. */
export const withCell = (line, index, symbol) => line.slice(0, index) + symbol + line.slice(index + 1);

/** The indices of the givens. */
export const clues = (line) => [...line].flatMap((symbol, index) => (symbol === "." ? [] : [index]));

/** The indices of the clues that a proper puzzle can do without. */
export const redundant = (line) => clues(line).filter((index) => solutions(withCell(line, index, ".")).length === 1);

const half = (row, col, last) => [last - row, last - col];
const quarter = (row, col, last) => [col, last - row];
const across = (row, col, last) => [row, last - col];
const down = (row, col, last) => [last - row, col];
const diagonal = (row, col) => [col, row];
const anti = (row, col, last) => [last - col, last - row];

/** Each symmetry's label, and the moves that generate it. */
export const SYMMETRIES = {
  None: [],
  "Half turn": [half],
  "Quarter turn": [quarter],
  "Left-right mirror": [across],
  "Top-bottom mirror": [down],
  "Both mirrors": [across, down],
  Diagonal: [diagonal],
  "Anti-diagonal": [anti],
  "Both diagonals": [diagonal, anti],
  Full: [quarter, across],
};

/** The labels of the symmetries that the pattern of clues has, at any size. */
export function symmetries(line) {
  const side = Math.sqrt(line.length);
  const keeps = (move) =>
    clues(line).every((index) => {
      const [row, col] = move(Math.floor(index / side), index % side, side - 1);
      return line[row * side + col] !== ".";
    });
  return Object.keys(SYMMETRIES).filter((label) => SYMMETRIES[label].every(keeps));
}
