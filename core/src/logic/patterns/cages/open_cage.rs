//! A cage that has a total and some empty cells.

use crate::grid::{Candidate, Cell, CellSet, DigitSet, House, Rule, RuleKind};
use crate::logic::fillings::{Options, Sum, combinations, join, options_of, placements};
use crate::logic::patterns::masks::cells_at;
use crate::logic::{Area, AreaRole, HouseRole, Position, Role, Step};

/// More combinations than this are counted, and not listed in a step.
const MOST_LISTED: usize = 12;

#[derive(Clone, Copy)]
pub(in crate::logic) struct OpenCage<'a> {
    pub rule: &'a Rule,
    pub house: House,
    /// A mask over the cage's cells.
    pub empty: u32,
    /// What the empty cells must add to.
    pub left: i32,
}

/// A set of digits for a cage's empty cells, and where each of them can go.
pub(super) struct Combination {
    pub digits: DigitSet,
    pub options: Options,
}

impl Combination {
    /// The digits that each of these has.
    pub(super) fn in_all(all: &[Self]) -> DigitSet {
        all.iter().map(|it| it.digits).reduce(|all, own| all & own).unwrap_or_default()
    }
}

impl<'a> OpenCage<'a> {
    pub(in crate::logic) fn all(position: &'a Position) -> impl Iterator<Item = Self> {
        position.rules().cages().iter().enumerate().filter_map(|(index, rule)| {
            let is_empty = |&cell: &Cell| u32::from(position.value(cell).is_none());
            let empty = rule.cells().iter().rev().fold(0, |mask, cell| mask << 1 | is_empty(cell));
            let house = House::of_rule(RuleKind::Cage, index);
            Some(Self { rule, house, empty, left: left_of(position, rule).filter(|_| empty != 0)? })
        })
    }

    /// How many empty cells it has.
    pub(super) fn len(&self) -> usize {
        self.empty.count_ones() as usize
    }

    pub(super) fn cells<'p>(
        &self,
        position: &'p Position,
    ) -> impl Iterator<Item = Cell> + Clone + use<'p> {
        cells_at(position, self.house, self.empty)
    }

    pub(super) fn cell_set(&self, position: &Position) -> CellSet {
        self.cells(position).collect()
    }

    pub(in crate::logic) fn sum(&self, position: &Position) -> Sum {
        let cells: Vec<Cell> = self.cells(position).collect();
        Sum::new(position.size(), position.geometry(), &cells, &[], self.left)
    }

    pub(super) fn options(&self, position: &Position) -> Options {
        options_of(self.cells(position).map(|cell| position.candidates(cell)))
    }

    /// The sets that make the total, and can be shared out among the candidates.
    pub(super) fn combinations(&self, position: &Position, work: &mut u64) -> Vec<Combination> {
        let options = self.options(position);
        let sets = combinations(position.size(), self.len(), self.left).iter();
        sets.filter_map(|&digits| {
            Some(Combination { digits, options: placements(digits, &options, work)? })
        })
        .collect()
    }

    /// The candidates that none of these combinations uses.
    pub(super) fn unused_by<'c>(
        &self,
        kept: impl IntoIterator<Item = &'c Combination>,
        position: &Position,
    ) -> Vec<Candidate> {
        let mut used = Options::default();
        kept.into_iter().for_each(|combination| join(&mut used, &combination.options));
        position.candidates_outside(self.cells(position), &used)
    }

    /// The step with this cage, and the digits in it, as evidence.
    pub(in crate::logic) fn shown_in(&self, step: Step, position: &Position) -> Step {
        self.shown_with(step, [], position)
    }

    /// The same, and it lists these combinations unless there are many.
    pub(super) fn shown_with(
        &self,
        mut step: Step,
        listed: impl IntoIterator<Item = DigitSet>,
        position: &Position,
    ) -> Step {
        let mut area = Area::of_cage(AreaRole::Cage, self.rule);
        area.combinations = listed.into_iter().collect();
        if area.combinations.len() > MOST_LISTED {
            area.combinations.clear();
        }
        step.areas.push(area);
        let placed = position.placed_among(self.rule.cells().iter().copied());
        step.within(HouseRole::Cover, [self.house]).showing(Role::Placed, placed)
    }
}

/// What the cage's empty cells must add to, if it has a total.
pub(in crate::logic) fn left_of(position: &Position, cage: &Rule) -> Option<i32> {
    let placed = cage.cells().iter().filter_map(|&cell| position.value(cell));
    Some(i32::from(cage.number()?) - placed.map(|digit| digit.get() as i32).sum::<i32>())
}
