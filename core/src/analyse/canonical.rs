//! One form for all the disguises of a 9×9 puzzle.
//!
//! It is the least of their lines, where a blank is below any digit and digits are numbered as they
//! first appear. The search builds the line a cell at a time, and leaves a branch at the first cell
//! that is above the least line so far. Columns that are still blank have no order yet, which keeps
//! the branches few.

use std::array;

use crate::grid::{Digit, Puzzle, Size};

/// The same puzzle for two classic 9×9 puzzles exactly when one is a disguise of the other: with its
/// digits renamed, its rows and columns reordered within their bands and stacks, those reordered, and
/// perhaps transposed. `None` for another size, with rules, or with candidates removed from the start.
///
/// ```
/// use nonet_core::analyse::canonical;
///
/// let one_clue = |at: usize, digit| format!("{}{digit}{}", ".".repeat(at), ".".repeat(80 - at));
/// let form = canonical(&one_clue(13, 7).parse()?).expect("it is classic and 9×9");
/// assert_eq!(form.to_string(), one_clue(80, 1));
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
pub fn canonical(puzzle: &Puzzle) -> Option<Puzzle> {
    if puzzle.size() != Size::NINE || !puzzle.rules().is_classic() || !puzzle.removed().is_empty() {
        return None;
    }
    let value = |row: usize, col: usize| puzzle.values()[9 * row + col].map_or(0, Digit::get) as u8;
    let grids: [Rows; 2] = [
        array::from_fn(|row| array::from_fn(|col| value(row, col))),
        array::from_fn(|row| array::from_fn(|col| value(col, row))),
    ];
    // The emptiest rows are tried first, since they soon give a line that few others can match.
    let mut starts: [(usize, usize); 18] = array::from_fn(|at| (at / 9, at % 9));
    starts.sort_by_key(|&(grid, row)| grids[grid][row].iter().filter(|&&it| it > 0).count());
    let mut search = LeastLineSearch { rows: grids[0], least: [0; 81], known: 0 };
    for (grid, row) in starts {
        search.rows = grids[grid];
        search.take_row(Disguise::START, row, 0);
    }
    Puzzle::from_values(search.least.iter().map(|&label| Digit::new(label.into())).collect())
}

/// Digits, with 0 for a blank.
type Rows = [[u8; 9]; 9];

/// A disguise, as far as it is chosen.
#[derive(Clone, Copy)]
struct Disguise {
    stacks: [Stack; 3],
    /// What each digit is renamed to, or 0 if it has not appeared.
    labels: [u8; 10],
    label_count: u8,
    /// A bit for each row that has its place.
    used_rows: u16,
    row: u8,
}

#[derive(Clone, Copy)]
struct Stack {
    columns: [u8; 3],
    /// So many of its first columns are blank down to the row in hand, and so many down to the one before.
    blank: u8,
    blank_before: u8,
}

impl Disguise {
    const START: Self = {
        const fn stack(first: u8) -> Stack {
            Stack { columns: [first, first + 1, first + 2], blank: 3, blank_before: 3 }
        }
        let stacks = [stack(0), stack(3), stack(6)];
        Self { stacks, labels: [0; 10], label_count: 0, used_rows: 0, row: 0 }
    };
}

struct LeastLineSearch {
    rows: Rows,
    /// The least line so far, of which the first `known` cells are set.
    least: [u8; 81],
    known: usize,
}

impl LeastLineSearch {
    /// Puts a row next, with its blanks as far left as the rows above allow.
    fn take_row(&mut self, mut disguise: Disguise, row: usize, at: usize) {
        let is_twin = |other: usize| {
            disguise.used_rows & 1 << other == 0 && self.rows[other] == self.rows[row]
        };
        if (row / 3 * 3..row).any(is_twin) {
            return;
        }
        (disguise.row, disguise.used_rows) = (row as u8, disguise.used_rows | 1 << row);
        for stack in &mut disguise.stacks {
            (stack.blank_before, stack.blank) = (stack.blank, 0);
            for place in 0..usize::from(stack.blank_before) {
                if self.rows[row][usize::from(stack.columns[place])] == 0 {
                    stack.columns.swap(stack.blank.into(), place);
                    stack.blank += 1;
                }
            }
        }
        let unordered = disguise.stacks.iter().take_while(|it| it.blank_before == 3).count();
        if unordered > 1 {
            disguise.stacks[..unordered].sort_unstable_by_key(|stack| 3 - stack.blank);
        }
        self.take_stacks(disguise, at);
    }

    /// Tries each stack that can start at this cell.
    fn take_stacks(&mut self, disguise: Disguise, at: usize) {
        let place = at % 9 / 3;
        let Stack { blank, blank_before, .. } = disguise.stacks[place];
        self.take_cells(disguise, at);
        for other in place + 1..3 {
            let rival = disguise.stacks[other];
            if blank < 3 && (blank_before, rival.blank_before, rival.blank) == (3, 3, blank) {
                let mut swapped = disguise;
                swapped.stacks.swap(place, other);
                self.take_cells(swapped, at);
            }
        }
    }

    /// Tries each order of the stack's columns that the rows above leave open.
    fn take_cells(&mut self, disguise: Disguise, at: usize) {
        const SHUFFLES: [[usize; 3]; 6] =
            [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let place = at % 9 / 3;
        let Stack { columns, blank, blank_before } = disguise.stacks[place];
        let orders: &[[usize; 3]] = match (blank, blank_before) {
            (0, 3) => &SHUFFLES,
            (0, 2) => &SHUFFLES[..2],
            (1, 3) => &[[0, 1, 2], [0, 2, 1]],
            _ => &SHUFFLES[..1],
        };
        for order in orders {
            let mut next = disguise;
            next.stacks[place].columns = order.map(|within| columns[within]);
            if (0..3).all(|within| self.is_least(&mut next, columns[order[within]], at + within)) {
                self.go_on(next, at + 3);
            }
        }
    }

    /// Names the column's digit, and says whether the line is still the least with it at this cell.
    fn is_least(&mut self, disguise: &mut Disguise, column: u8, at: usize) -> bool {
        let digit = usize::from(self.rows[usize::from(disguise.row)][usize::from(column)]);
        if digit > 0 && disguise.labels[digit] == 0 {
            disguise.label_count += 1;
            disguise.labels[digit] = disguise.label_count;
        }
        if at >= self.known || disguise.labels[digit] < self.least[at] {
            (self.least[at], self.known) = (disguise.labels[digit], at + 1);
        }
        disguise.labels[digit] == self.least[at]
    }

    fn go_on(&mut self, disguise: Disguise, at: usize) {
        if !at.is_multiple_of(9) {
            return self.take_stacks(disguise, at);
        }
        let band = usize::from(disguise.row) / 3 * 3;
        let rows = if at.is_multiple_of(27) { 0..9 } else { band..band + 3 };
        for row in rows.filter(|row| disguise.used_rows & 1 << row == 0) {
            self.take_row(disguise, row, at);
        }
    }
}
