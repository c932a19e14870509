//! A simple backtracking solver, to check the product against. It branches on the cell, or the digit
//! of a house, that has the fewest choices. Puzzles with [`Rules`](crate::rules::Rules) go to [`solutions_under`].

mod constraints;
mod variant;

pub use variant::{solutions_under, unique_solution_under};

const ALPHABET: &[u8] = b"123456789ABCDEFGHIJKLMNOP";

/// Up to `limit` solutions of a line, as lines.
pub fn solutions(line: &str, limit: usize) -> Vec<String> {
    let side = line.len().isqrt();
    let houses = houses(side);
    let mut peers = vec![Vec::new(); line.len()];
    for house in &houses {
        for &cell in house {
            peers[cell].extend(house.iter().filter(|&&other| other != cell));
        }
    }
    let layout = Layout { side, houses, peers };
    let mut board =
        Board { values: vec![None; line.len()], options: vec![(1 << side) - 1; line.len()] };
    for (cell, symbol) in line.bytes().enumerate() {
        if let Some(digit) = ALPHABET.iter().position(|&known| known == symbol) {
            if !board.allows(cell, digit) {
                return Vec::new();
            }
            board.put(&layout, cell, digit);
        }
    }
    let mut found = Vec::new();
    search(&layout, board, limit, &mut found);
    found
}

/// The solution of a line, if it has exactly one.
pub fn unique_solution(line: &str) -> Option<String> {
    let mut found = solutions(line, 2);
    if found.len() == 1 { found.pop() } else { None }
}

/// The cell indexes of every row, then every column, then every box.
pub fn houses(side: usize) -> Vec<Vec<usize>> {
    let box_rows = (1..=side.isqrt()).rfind(|rows| side.is_multiple_of(*rows)).unwrap_or(1);
    let box_cols = side / box_rows;
    let mut houses = vec![Vec::new(); 3 * side];
    for cell in 0..side * side {
        let (row, col) = (cell / side, cell % side);
        houses[row].push(cell);
        houses[side + col].push(cell);
        houses[2 * side + row / box_rows * box_rows + col / box_cols].push(cell);
    }
    houses
}

struct Layout {
    side: usize,
    houses: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
}

#[derive(Clone)]
struct Board {
    values: Vec<Option<usize>>,
    options: Vec<u32>,
}

impl Board {
    fn allows(&self, cell: usize, digit: usize) -> bool {
        self.options[cell] >> digit & 1 == 1
    }

    fn put(&mut self, layout: &Layout, cell: usize, digit: usize) {
        self.values[cell] = Some(digit);
        self.options[cell] = 1 << digit;
        layout.peers[cell].iter().for_each(|&peer| self.options[peer] &= !(1 << digit));
    }

    /// The fewest ways to fill one cell or to place one digit in a house; `None` when full.
    fn fewest_choices(&self, layout: &Layout) -> Option<Vec<(usize, usize)>> {
        let empty = (0..self.values.len()).filter(|&cell| self.values[cell].is_none());
        let cell = empty.min_by_key(|&cell| self.options[cell].count_ones())?;
        let mut best: Vec<(usize, usize)> =
            (0..layout.side).filter(|&d| self.allows(cell, d)).map(|d| (cell, d)).collect();
        for house in &layout.houses {
            for digit in 0..layout.side {
                if best.len() <= 1 {
                    return Some(best);
                }
                let places = house.iter().filter(|&&cell| self.allows(cell, digit));
                let is_placed = places.clone().any(|&cell| self.values[cell].is_some());
                if !is_placed && places.clone().count() < best.len() {
                    best = places.map(|&cell| (cell, digit)).collect();
                }
            }
        }
        Some(best)
    }
}

fn search(layout: &Layout, board: Board, limit: usize, found: &mut Vec<String>) {
    let Some(ways) = board.fewest_choices(layout) else {
        found.push(board.values.iter().flatten().map(|&d| char::from(ALPHABET[d])).collect());
        return;
    };
    for (cell, digit) in ways {
        if found.len() < limit {
            let mut next = board.clone();
            next.put(layout, cell, digit);
            search(layout, next, limit, found);
        }
    }
}
