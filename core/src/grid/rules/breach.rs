//! Rules that the digits on a grid break.

use std::fmt;

use nonet_messages::t;

use super::{Constraint, Layout, Rule, RuleKind};
use crate::grid::{Cell, CellSet, DigitSet, Grid, Size};
use crate::words::paragraph;

/// A place where the digits break a rule, otherwise than by a repeat. It prints as whole sentences,
/// which say where and state the rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    /// What is broken.
    pub rule: Rule,
    /// The cells whose digits cannot keep it.
    pub cells: CellSet,
    size: Size,
}

impl Grid {
    /// One for each broken mark, and one for each edge at which a rule of the whole grid is broken.
    pub fn breaches(&self) -> Vec<Breach> {
        let (mut all, size) = (Vec::<Breach>::new(), self.size());
        for (rule, constraint) in self.rules().constraints() {
            let cells = rule.broken_by(constraint, self);
            match all.last_mut() {
                _ if cells.is_empty() => {}
                Some(last) if last.rule == *rule && !rule.cells().is_empty() => last.cells |= cells,
                _ => all.push(Breach { rule: rule.clone(), cells, size }),
            }
        }
        all
    }
}

impl Rule {
    /// The cells in which the digits on the grid break it, otherwise than by a repeat. It is broken as
    /// soon as no digits in its empty cells could keep it.
    pub fn broken_cells(&self, grid: &Grid) -> CellSet {
        let constraints = self.constraints(grid.rules());
        constraints.iter().fold(CellSet::EMPTY, |all, it| all | self.broken_by(it, grid))
    }

    /// Whether it has [broken cells](Self::broken_cells).
    pub fn is_broken(&self, grid: &Grid) -> bool {
        !self.broken_cells(grid).is_empty()
    }

    /// The cells of one of its constraints, if the digits break that.
    pub(in crate::grid) fn broken_by(&self, constraint: &Constraint, grid: &Grid) -> CellSet {
        let options = |&cell: &Cell| grid.value(cell).map_or(grid.size().digits(), DigitSet::of);
        let is_broken = match self.kind() {
            RuleKind::Cage => self.misses_total(grid),
            _ => !constraint.narrow(&mut constraint.cells.iter().map(options).collect::<Vec<_>>()),
        };
        if is_broken { constraint.cells.iter().copied().collect() } else { CellSet::EMPTY }
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rule, kind) = (self.rule.noun(), self.rule.kind());
        let place = match (kind.layout(), self.rule.cells()) {
            (Layout::Grid, _) | (_, []) => {
                let mut cells = self.cells.iter().map(Cell::in_words);
                let [first, second] = [(); 2].map(|()| cells.next().unwrap_or_default());
                t!(rule_broken_unmarked, first, second)
            }
            (Layout::Edge, [first, second]) => {
                t!(rule_broken_edge, rule, first = first.in_words(), second = second.in_words())
            }
            (Layout::Side | Layout::Slant, [first, ..]) => {
                t!(rule_broken_clue, rule, total = self.rule.amount(), cell = first.in_words())
            }
            (_, [first, ..]) => t!(rule_broken, rule, cell = first.in_words()),
        };
        f.write_str(&paragraph([place, self.rule.statement(self.size)]))
    }
}
