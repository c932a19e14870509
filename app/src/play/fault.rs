//! Says which of a puzzle's own rules the digits break. A cage has its card for that, and a repeat in a
//! row, a column or a box needs no words.

use nonet_core::game::Play;
use nonet_core::grid::{Cell, CellSet, Clash, RuleKind};
use nonet_messages::t;

#[derive(Clone, PartialEq)]
pub struct Fault {
    pub text: String,
    /// Whether it takes in the cell that was asked about.
    pub is_at_cell: bool,
}

/// One at this cell, or else the first anywhere.
pub fn nearest(play: &Play, cell: Cell) -> Option<Fault> {
    let grid = &play.grid();
    let is_worded = |kind| !matches!(kind, RuleKind::Cage | RuleKind::Region);
    let is_by_rule = |Clash { house, cells: [first, second], .. }: &Clash| {
        house.rule().is_some_and(is_worded)
            && grid.geometry().shared_house(*first, *second) == Some(*house)
    };
    let breaches = grid.breaches().into_iter().filter(|breach| is_worded(breach.rule.kind()));
    let clashes = (grid.clashes().filter(is_by_rule))
        .map(|clash| (CellSet::from_iter(clash.cells), t!(rules_clash, clash)));
    let barred = play.puzzle.removed().iter().filter(|&&gone| grid.holds(gone)).map(|gone| {
        (CellSet::of(gone.cell), t!(rules_not_given_candidate, cell = gone.cell.in_words()))
    });
    let all =
        breaches.map(|breach| (breach.cells, breach.to_string())).chain(clashes).chain(barred);
    all.map(|(cells, text)| Fault { text, is_at_cell: cells.contains(cell) })
        .min_by_key(|fault| !fault.is_at_cell)
}
