//! A puzzle's rules as the searches need them: houses, peers and constraints.

use std::ops::{Deref, DerefMut};

use super::agenda::Agenda;
use super::bits::{CellList, Cells, MAX_CELLS};
use super::board_rules::BoardRules;
use super::cage::Cage;
use super::constraint::Constraint;

pub(super) struct Model {
    rules: BoardRules,
    /// The constraints, by the word of an [`Agenda`] that stands for them.
    pub(super) constraints: [Vec<Constraint>; Agenda::WORDS],
    /// For each cell, the constraints to revise when it loses a digit.
    pub(super) watchers: Box<[Agenda; MAX_CELLS]>,
}

impl Model {
    /// `houses` begins with the rows, the columns, and the boxes or regions.
    pub(super) fn new(side: usize, houses: Vec<Cells>, cages: &[(Cells, Option<i32>)]) -> Self {
        let mut model = Self {
            rules: BoardRules::new(side, houses, cages),
            constraints: Default::default(),
            watchers: Box::new([Agenda::EMPTY; MAX_CELLS]),
        };
        for index in 0..model.houses.len() {
            model.add(Constraint::House(CellList::of(model.houses[index])));
        }
        for (cells, total) in model.totals.clone() {
            model.add(Constraint::Cage(Cage::new(&model, cells, total)));
        }
        model
    }

    pub(super) fn add(&mut self, constraint: Constraint) {
        let word = match constraint {
            Constraint::Cage(_) | Constraint::Partners(_)
                if self.constraints[Agenda::CAGES].len() < 64 =>
            {
                Agenda::CAGES
            }
            Constraint::Cage(_) | Constraint::Partners(_) => Agenda::MORE_CAGES,
            Constraint::House(_) => Agenda::HOUSES,
            _ => Agenda::OTHERS,
        };
        for &cell in constraint.cells() {
            self.watchers[usize::from(cell)].insert(word, self.constraints[word].len());
        }
        self.constraints[word].push(constraint);
    }

    /// Whether the rules only say which cells differ, so that renaming the digits of a solution
    /// gives another.
    pub(super) fn ignores_values(&self) -> bool {
        self.constraints.iter().flatten().all(|each| matches!(each, Constraint::House(_)))
    }
}

impl Deref for Model {
    type Target = BoardRules;

    #[inline]
    fn deref(&self) -> &BoardRules {
        &self.rules
    }
}

impl DerefMut for Model {
    fn deref_mut(&mut self) -> &mut BoardRules {
        &mut self.rules
    }
}
