//! What the console says about cages.

use nonet_core::grid::{Cell, Digit, DigitSet, Grid, Rule};
use nonet_core::words::with_commas;
use nonet_messages::t;

/// A line for each cage of the cell, with the sets of digits that it can still hold.
pub fn combinations(grid: &Grid, cell: Cell) -> Result<String, String> {
    let line = |cage: &Rule| {
        let Some(total) = cage.number() else { return t!(play_cage_without_total).to_owned() };
        let (count, sets) = (cage.cells().len(), cage.combinations(grid));
        let symbols = |set: &DigitSet| String::from_iter(set.iter().map(Digit::symbol));
        match sets.is_empty() {
            true => t!(play_cage_no_combination, total, count),
            false => t!(
                play_cage_combinations,
                total,
                count,
                sets = with_commas(sets.iter().map(symbols))
            ),
        }
    };
    let lines: Vec<String> = grid.rules().cages_at(cell).map(line).collect();
    if lines.is_empty() { Err(t!(play_no_cage, cell)) } else { Ok(lines.join("\n")) }
}

/// A warning, if some cage can no longer make its total.
pub fn broken_total(grid: &Grid) -> Option<String> {
    let (cage, total) = grid.broken_rules().find_map(|rule| Some((rule, rule.number()?)))?;
    Some(t!(play_broken_total, cell = cage.cells()[0], total))
}
