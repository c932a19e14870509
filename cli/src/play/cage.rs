//! What the console says about cages, and other rules that are broken.

use nonet_core::grid::{Cell, Digit, DigitSet, Grid, Rule, RuleKind};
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

/// A warning, if some cage can no longer make its total, or another rule is broken.
pub fn broken_rule(grid: &Grid) -> Option<String> {
    let breach = grid.breaches().into_iter().next()?;
    Some(match (breach.rule.kind(), breach.rule.number()) {
        (RuleKind::Cage, Some(total)) => {
            t!(play_broken_total, cell = breach.rule.cells()[0], total)
        }
        _ => breach.to_string(),
    })
}
