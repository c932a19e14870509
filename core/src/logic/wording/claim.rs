//! Claims and suppositions in words.

use nonet_messages::t;

use super::lists::any_digit;
use crate::grid::{Cell, CellSet, DigitSet, Symbols};
use crate::logic::{Branch, Claim};
use crate::words::{all_of, one_of};

impl Branch {
    /// The sentence that starts the walk: `Suppose r1c2 is not 5.`
    pub fn opening(&self, symbols: Symbols) -> String {
        t!(link_suppose, claim = self.suppose.clause(symbols))
    }
}

impl Claim {
    /// The claim as a sentence: `r1c2 is 5.`, or `r1c2 and r1c3 are not 5.`
    pub fn text(&self, symbols: Symbols) -> String {
        t!(step_statement, clause = self.clause(symbols))
    }

    /// The claim as a clause, with no capital or full stop.
    pub(super) fn clause(&self, symbols: Symbols) -> String {
        let cells = self.cells();
        let set: DigitSet = self.candidates.iter().map(|c| c.digit).collect();
        let digits = any_digit(set, symbols);
        match (cells.as_slice(), self.holds) {
            ([], true) => t!(link_claim_impossible).to_owned(),
            ([], false) => t!(link_claim_nothing).to_owned(),
            ([cell], true) => t!(link_claim_cell_is, cell, digits),
            ([cell], false) => t!(link_claim_cell_is_not, cell, digits),
            (_, true) if set.len() == 1 => {
                t!(link_claim_one_is, cells = one_of(cells), digit = digits)
            }
            (_, false) if set.len() == 1 => {
                t!(link_claim_none_is, cells = all_of(cells), digit = digits)
            }
            (_, holds) => {
                let clauses = cells.into_iter().map(|cell| {
                    let own = self.candidates.iter().filter(|c| c.cell == cell);
                    Self { candidates: own.copied().collect(), holds }.clause(symbols)
                });
                if holds { one_of(clauses) } else { all_of(clauses) }
            }
        }
    }

    /// The cells of its candidates, in row order.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let cells: CellSet = self.candidates.iter().map(|c| c.cell).collect();
        cells.iter().collect()
    }
}
