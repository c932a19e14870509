//! How far a game has come: what a digit completes, and whether only a trivial end is left.

use super::{Change, Play};
use crate::grid::{Candidate, Cell, DigitSet, Grid};

/// The end of a game is the last third of the cells to fill.
const ENDING_SHARE: usize = 3;

impl Play {
    /// The cells of the houses that are complete with this cell's digit, and of the
    /// digit itself if it is now placed everywhere. A group with a clash in it is not complete. The
    /// solution plays no part, so that this gives nothing away.
    pub fn completed_at(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let (grid, size) = (self.grid(), self.puzzle.size());
        let Some(digit) = grid.value(cell) else { return Vec::new() };
        let geometry = grid.geometry();
        let houses = geometry.houses_of(cell).map(|house| geometry.house_cells(house).to_vec());
        let same = size.cells().filter(|&other| grid.holds(other.with(digit))).collect();
        let fits = |&cell: &Cell| {
            grid.value(cell).is_some_and(|digit| grid.clashing_peer(cell.with(digit)).is_none())
        };
        let is_complete = |cells: &Vec<Cell>| cells.len() == size.get() && cells.iter().all(fits);
        houses.chain([same]).filter(is_complete).collect()
    }

    /// The digits that finish the game, each a single in its turn, if nothing harder is left.
    ///
    /// It is `None` until most of the cells are filled. Singles are all there is to an easy puzzle,
    /// and most of a harder one, so without that a few moves would stand for a whole solve.
    pub fn trivial_ending(&self) -> Option<Vec<Change>> {
        let size = self.puzzle.size();
        let to_fill = size.cell_count() - self.puzzle.clue_count();
        let left = size.cells().filter(|&cell| self.value(cell).is_none()).count();
        if left * ENDING_SHARE > to_fill || self.excluded_digit().is_some() {
            return None;
        }
        let singles = singles_to_solution(self.grid()).filter(|singles| !singles.is_empty())?;
        let enter = |&Candidate { cell, digit }: &Candidate| self.enter(&[cell], Some(digit));
        Some(singles.iter().flat_map(enter).collect())
    }
}

/// The page asks after each move, so this does without the ladder and its searches.
fn singles_to_solution(mut grid: Grid) -> Option<Vec<Candidate>> {
    let (rules, mut singles) = (grid.rules().clone(), Vec::new());
    loop {
        let found_before = singles.len();
        for &house in rules.geometry().houses() {
            let cells = rules.geometry().house_cells(house);
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in cells {
                twice |= once & grid.candidates(cell);
                once |= grid.candidates(cell);
            }
            for &cell in cells {
                let left = grid.candidates(cell);
                if let Some(digit) = left.single().or((left - twice).first()) {
                    grid.place(cell, digit);
                    singles.push(cell.with(digit));
                }
            }
        }
        if singles.len() == found_before {
            return grid.is_solved().then_some(singles);
        }
    }
}
