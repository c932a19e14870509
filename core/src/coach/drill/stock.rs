//! The shipped positions of the rare techniques.
//!
//! A line of `stock.txt` is a technique, the code of a puzzle, the code of the position as if all
//! its digits were givens, and `no-single` if easier techniques apply there too.

use super::Setting;
use crate::grid::{Grid, Puzzle};
use crate::logic::Technique;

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
    let reached =
        Puzzle::of_clues(grid.rules().clone(), grid.filled()).with_removed(grid.removed());
    let line = format!("{technique} {} {}", grid.givens().code(), reached.code());
    if setting == Setting::NoSingle { format!("{line} {NO_SINGLE}") } else { line }
}
