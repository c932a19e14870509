//! The shipped positions of the rare techniques, and their disguises.
//!
//! A line of `stock.txt` is a technique, the code of a puzzle, the code of the position as if all
//! its digits were givens, and `no-single` if easier techniques apply there too.

use super::Setting;
use crate::grid::{Candidate, Cell, Digit, Grid, Puzzle};
use crate::logic::Technique;
use crate::solve::Random;

/// The example `drill_stock` writes it.
const STOCK: &str = include_str!("stock.txt");
const NO_SINGLE: &str = "no-single";

/// The positions shipped for a technique. There are none for one that is quick to find.
pub fn stock(technique: Technique) -> Vec<(Grid, Setting)> {
    let read = |line: &str| {
        let mut words = line.split(' ');
        words.next().filter(|&id| id == technique.id())?;
        let mut code = || Puzzle::from_code(words.next()?).ok();
        let (puzzle, reached) = (code()?, code()?);
        let mut grid = puzzle.grid();
        let solved = reached.clues().filter(|entry| puzzle.given(entry.cell).is_none());
        solved.for_each(|entry| grid.place(entry.cell, entry.digit));
        reached.removed().iter().for_each(|gone| grid.set_candidate(gone.cell, gone.digit, false));
        let is_mixed = words.next() == Some(NO_SINGLE);
        Some((grid, if is_mixed { Setting::NoSingle } else { Setting::NothingEasier }))
    };
    STOCK.lines().filter_map(read).collect()
}

/// The line that ships a position.
pub fn stock_line(technique: Technique, grid: &Grid, setting: Setting) -> String {
    let reached = puzzle_of(grid, grid.filled()).with_removed(grid.removed());
    let line = format!("{technique} {} {}", givens(grid).code(), reached.code());
    if setting == Setting::NoSingle { format!("{line} {NO_SINGLE}") } else { line }
}

pub(super) fn givens(grid: &Grid) -> Puzzle {
    puzzle_of(grid, grid.filled().filter(|entry| grid.is_given(entry.cell)))
}

fn puzzle_of(grid: &Grid, clues: impl Iterator<Item = Candidate>) -> Puzzle {
    let mut puzzle = Puzzle::empty(grid.size());
    clues.for_each(|clue| puzzle.set_given(clue.cell, Some(clue.digit)));
    puzzle
}

/// The same position with its digits, lines and bands in another order, and perhaps mirrored.
/// Its boxes must be square.
pub(super) fn shuffled(grid: &Grid, random: &mut Random) -> Grid {
    let size = grid.size();
    let mut lines = || -> Vec<usize> {
        let band = size.box_rows();
        let bands = random.shuffled(0..band).into_iter();
        bands.flat_map(|index| random.shuffled(index * band..(index + 1) * band)).collect()
    };
    let (rows, cols) = (lines(), lines());
    let digits: Vec<Digit> = random.shuffled(size.digits().iter());
    let is_mirrored = random.below(2) == 1;
    let moved = |Candidate { cell, digit }: Candidate| {
        let (row, col) = (rows[cell.row()], cols[cell.col()]);
        let cell = if is_mirrored { Cell::new(col, row) } else { Cell::new(row, col) };
        (cell, digits[digit.index()])
    };
    let mut copy = Grid::empty(size);
    for entry in grid.filled() {
        let (cell, digit) = moved(entry);
        if grid.is_given(entry.cell) { copy.give(cell, digit) } else { copy.place(cell, digit) }
    }
    for (cell, digit) in grid.removed().into_iter().map(moved) {
        copy.set_candidate(cell, digit, false);
    }
    copy
}
