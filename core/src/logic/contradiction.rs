//! The three ways in which a position can be seen to have no solution.

use serde::{Deserialize, Serialize};

use super::Position;
use crate::grid::{Cell, Clash, Digit, DigitSet, House, RuleKind};
use crate::solve::Outcome;

/// A rule that a position breaks, or can no longer keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contradiction {
    /// A house holds a digit twice.
    Clash(Clash),
    /// An empty cell has no candidate.
    EmptyCell(Cell),
    /// A house lacks a digit, and has no cell for it. For a cage, which is not
    /// [whole](House::is_whole), it means that the total can no longer be made, and the digit is 1.
    /// So it does for any other rule, which may have no cells in the geometry.
    NoPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
}

impl Position {
    /// The plainest sign that the position has no solution, if it shows one.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let empty_cell = || self.empty_cells().find(|&cell| self.candidates(cell).is_empty());
        let no_place = |&house| {
            let cells = self.geometry().house_cells(house).iter();
            let possible = cells.fold(DigitSet::EMPTY, |digits, &cell| {
                digits | self.value(cell).map_or(self.candidates(cell), DigitSet::of)
            });
            let digit = (self.size().digits() - possible).first()?;
            Some(Contradiction::NoPlace { house, digit })
        };
        let broken_cage = || {
            let index = self.rules().cages().iter().position(|cage| cage.is_broken(self))?;
            let house = House::of_rule(RuleKind::Cage, index);
            Some(Contradiction::NoPlace { house, digit: Digit::from_index(0) })
        };
        let broken_rule = || {
            let rules = Some(self.rules()).filter(|rules| rules.has_demands())?;
            let (rule, _) = rules.constraints().find(|(_, constraint)| {
                let digits =
                    constraint.cells.iter().map(|&cell| self.value(cell).map(DigitSet::of));
                digits.clone().all(|digit| digit.is_some())
                    && !constraint.narrow(&mut digits.flatten().collect::<Vec<DigitSet>>())
            })?;
            let index = rules.of_kind(rule.kind()).iter().position(|other| other == rule)?;
            let house = House::of_rule(rule.kind(), index);
            Some(Contradiction::NoPlace { house, digit: Digit::from_index(0) })
        };
        (self.clashes().next().map(Contradiction::Clash))
            .or_else(|| empty_cell().map(Contradiction::EmptyCell))
            .or_else(|| self.geometry().houses().iter().find_map(no_place))
            .or_else(broken_cage)
            .or_else(broken_rule)
    }

    /// How solving ends here, unless there is more to do.
    pub(crate) fn ending(&self) -> Option<Outcome> {
        match self.contradiction() {
            Some(_) => Some(Outcome::Unsolvable),
            None => self.is_full().then_some(Outcome::Solved),
        }
    }
}
