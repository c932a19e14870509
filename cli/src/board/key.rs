//! The lines under a board that state its rules.

use console::style;
use nonet_core::draw::unclear_cages;
use nonet_core::grid::{Rules, Variant};
use nonet_core::words::with_commas;
use nonet_messages::t;

/// It is empty for a classic puzzle.
pub fn of(rules: &Rules) -> String {
    let stated = rules.variants().into_iter().map(|variant| {
        let (name, rule) = (variant.name(), variant.summary());
        match variant {
            Variant::Killer => t!(board_rule_with_cages, name, rule),
            _ => t!(board_rule, name, rule),
        }
    });
    let listed =
        unclear_cages(rules).map(|cage| match (cage.number(), with_commas(cage.cells())) {
            (Some(total), cells) => t!(board_cage, total, cells),
            (None, cells) => t!(board_cage_without_total, cells),
        });
    let letters = rules.letter_values().map(str::to_owned);
    stated.chain(letters).chain(listed).map(|line| format!("{}\n", style(line).dim())).collect()
}
